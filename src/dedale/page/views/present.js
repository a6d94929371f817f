/** Present: the board, the sentence and the panels that the teacher picks, on the whole screen. */

import { effect } from "@preact/signals-core";
import { back, forward } from "../actions/playback.js";
import { byId, isTypedIn, on, onClick } from "../dom.js";
import { dialog, magnification, picked, presenting } from "../state/display.js";
import { buttons, data, mode, switches } from "./bind.js";
import { isCompact } from "./compact.js";

/** The size of the board's own small text, which is magnified to match the panels'. */
const BOARD_TEXT = 13;
/** What a clicker sends. @type {Record<string, () => void>} */
const CLICKER = { PageUp: back, PageDown: forward };

function enter() {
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

function magnify() {
  const text = Number.parseFloat(getComputedStyle(byId("projection")).fontSize);
  magnification.value = presenting.value ? text / BOARD_TEXT : 1;
}

/** @param {string} panel @param {boolean} wanted */
function pick(panel, wanted) {
  const others = picked.value.filter((one) => one !== panel);
  picked.value = wanted ? [...others, panel] : others;
}

onClick("present", enter);
onClick("present-leave", leave);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
on(window, "resize", () => (isCompact.value ? leave() : magnify()));
on(window, "keydown", (event) => {
  if (!presenting.value || dialog.value) return;
  if (event.key === "Escape") leave();
  if (!(event.key in CLICKER) || isTypedIn(event.target)) return;
  event.preventDefault();
  CLICKER[event.key]();
});
mode("presenting", () => presenting.value);
effect(magnify);

const isPicked = (/** @type {string} */ panel) => picked.value.includes(panel);
switches("#picks button", isPicked, (panel) => pick(panel, !isPicked(panel)));
data("projection", "picked", () => picked.value.join(" "));
// The tabs are picks too: pressing the one that is on show puts it away.
for (const button of buttons("#tabs > button")) {
  onClick(button, () => {
    const isOnShow = byId("counters-panel").dataset.tab === button.value;
    if (presenting.value) pick("tab", !(isOnShow && isPicked("tab")));
  });
}
