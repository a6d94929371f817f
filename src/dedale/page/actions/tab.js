/** Keeps, for a reload, what the address lacks: the drawings out of sight, the undos, the score. */

import { boot } from "../boot.js";
import { fromDigits, toDigits } from "../maze.js";
import { boards, given, timelines, typedGraph } from "../state/boards.js";
import { clock } from "../state/clock.js";
import { chosenLesson } from "../state/display.js";
import { game } from "../state/game.js";
import { viewing } from "../state/links.js";
import { wantsOwnData } from "../state/run.js";
import { fetchStored, forget, store } from "../storage.js";
import { showAddressed } from "./boards.js";
import { goTo } from "./places.js";
import { view } from "./viewing.js";

/** Its number goes up when its form changes; the address then serves instead. */
const STORED = "tab 1";
const MAX_CHARACTERS = 1_000_000;

/** @type {Record<string, import("@preact/signals-core").Signal>} */
const KEPT = { boards, chosenLesson, game, held: clock.held, typedGraph, wantsOwnData };

/** JSON has no bytes, and a maze's are all digits. @param {string} _ @param {any} value */
function withoutBytes(_, value) {
  return value instanceof Uint8Array ? { digits: toDigits(value) } : value;
}

/** @param {string} _ @param {any} value */
function withBytes(_, value) {
  return value?.digits ? fromDigits(value.digits) : value;
}

function stash() {
  const values = Object.entries(KEPT).map(([name, { value }]) => [name, value]);
  const kept = { ...Object.fromEntries(values), file: boot.watching?.file, viewing: viewing.value };
  // An undo is about as large as the boards. If the browser has no room, fewer are tried.
  const usual = Math.floor(MAX_CHARACTERS / JSON.stringify(boards.value, withoutBytes).length);
  for (const count of [usual, 1, 0]) {
    const text = JSON.stringify({ ...kept, timelines: latestSteps(count) }, withoutBytes);
    if (store("sessionStorage", STORED, text)) return;
  }
}

/** @param {number} count */
function latestSteps(count) {
  const newest = (/** @type {object[]} */ steps) => steps.slice(Math.max(0, steps.length - count));
  const kept = Object.entries(timelines.value).map(([owner, { past, future }]) => {
    return [owner, { past: newest(past), future: newest(future) }];
  });
  return Object.fromEntries(kept);
}

/** Returns whether the tab is back as it was. A browser may discard a hidden tab without a word. */
export function keepTab() {
  addEventListener("pagehide", stash);
  addEventListener("visibilitychange", () =>
    document.hidden ? stash() : forget("sessionStorage", STORED),
  );
  return restore();
}

/** A new address opens over the drawings that were kept, and so does the page's own opening board. */
function restore() {
  const kept = JSON.parse(fetchStored("sessionStorage", STORED) ?? "null", withBytes);
  forget("sessionStorage", STORED);
  if (!kept || kept.file !== boot.watching?.file) return false;
  const opening = given.value;
  boards.value = kept.boards;
  timelines.value = kept.timelines;
  if (!history.state && !location.hash) showAddressed(opening);
  if (!history.state) return false;
  goTo(history.state.space, history.state.draftId);
  for (const [name, signal] of Object.entries(KEPT)) signal.value = kept[name];
  wantsOwnData.value &&= Boolean(boot.watching);
  view(kept.viewing);
  return true;
}
