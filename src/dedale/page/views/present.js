/** Present: the board, the sentence and the panels that the teacher picks, on the whole screen. */

import { computed, untracked } from "@preact/signals-core";
import { back, forward } from "../actions/playback.js";
import { stage } from "../board/stage.js";
import { byId, isTypedIn, on, onClick, setText } from "../dom.js";
import { language, say } from "../language.js";
import { clock } from "../state/clock.js";
import * as display from "../state/display.js";
import { buttons, mode, switches } from "./bind.js";
import { isCompact } from "./compact.js";
import { fitPanels, legibleSize, releasePanels } from "./fitting.js";

const { chosenLesson, chosenTab, dialog, fitted, magnification, picked, presenting, windowSize } =
  display;

/** The size of the board's own small text, which is magnified to match the panels'. */
const BOARD_TEXT = 13;
/** What a clicker sends. @type {Record<string, () => void>} */
const CLICKER = { PageUp: back, PageDown: forward };

const firstTrace = computed(() => clock.cursors.at(0)?.trace);
/** A new list whenever the panels may need another share of the screen. */
const demands = computed(() => {
  const signals = [presenting, windowSize, picked, chosenTab, language, chosenLesson, firstTrace];
  return [...signals, clock.held, clock.chosenStepSize].map(({ value }) => value);
});
/** @type {unknown} */
let fittedTo = null;

function enter() {
  if (firstTrace.value && stage.world.kind === "nowhere" && !firstTrace.value.tree)
    pick("tab", true);
  presenting.value = true;
  queueMicrotask(() => byId("projection").focus());
  // If the browser refuses, as in a notebook, the window is filled all the same.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function leave() {
  if (!presenting.value) return;
  presenting.value = false;
  queueMicrotask(() => byId("present").focus());
  if (document.fullscreenElement) document.exitFullscreen();
}

/**
 * Fits the panels to the screen, if anything that they depend on has changed.
 * @param {() => void} drawEnd draws them at their fullest
 */
export function shareOutScreen(drawEnd) {
  if (!presenting.value || fittedTo === demands.value) return;
  fittedTo = demands.value;
  const isProgram = Boolean(firstTrace.value?.observed);
  const picks = clock.cursors.length > 1 ? [] : picked.value;
  untracked(drawEnd);
  fitted.value = fitPanels(picks, (shown) => showPanels(picks, shown), isProgram);
}

/** @param {string[]} picks @param {string[]} shown */
function showPanels(picks, shown) {
  const tab = byId("tabs").querySelector("[aria-pressed=true]")?.textContent ?? "";
  const leftOut = picks.filter((panel) => !shown.includes(panel));
  const names = leftOut.map((panel) => (panel === "tab" ? tab : say(`present.${panel}`)));
  byId("projection").dataset.picked = shown.join(" ");
  setText(byId("left-out"), names.length ? say("present.left_out", { names }) : "");
}

/** @param {string} panel @param {boolean} wanted */
function pick(panel, wanted) {
  const others = picked.value.filter((name) => name !== panel);
  picked.value = wanted ? [...others, panel] : others;
}

onClick("present", enter);
onClick("present-leave", leave);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
on(window, "resize", () => {
  windowSize.value = `${innerWidth} × ${innerHeight}`;
});
isCompact.subscribe((is) => is && leave());
on(window, "keydown", (event) => {
  if (!presenting.value || dialog.value) return;
  if (event.key === "Escape") leave();
  if (!(event.key in CLICKER) || isTypedIn(event.target)) return;
  event.preventDefault();
  CLICKER[event.key]();
});
mode("presenting", () => presenting.value);
demands.subscribe(() => {
  magnification.value = presenting.value ? legibleSize() / BOARD_TEXT : 1;
  if (!presenting.value) releasePanels();
});

// A panel that was left out for lack of room comes first once it is pressed.
const isPicked = (/** @type {string} */ panel) => fitted.value.includes(panel);
switches("#picks button", isPicked, (panel) => pick(panel, !isPicked(panel)));
// The tabs are picks too: pressing the one that is on show puts it away.
for (const button of buttons("#tabs > button")) {
  onClick(button, () => {
    const isOnShow = byId("counters-panel").dataset.tab === button.value;
    if (presenting.value) pick("tab", !(isOnShow && isPicked("tab")));
  });
}
