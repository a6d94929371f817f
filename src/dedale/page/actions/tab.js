/** Keeps, for a reload, what the address lacks: the drawings out of sight, the undos, the score. */

import { boot } from "../boot.js";
import { boards, timelines, typedGraph } from "../state/boards.js";
import { clock } from "../state/clock.js";
import { chosenLesson } from "../state/display.js";
import { game } from "../state/game.js";
import { viewing } from "../state/links.js";
import { givenWorld, wantsOwnData } from "../state/run.js";
import { fetchStored, forget, store } from "../storage.js";
import { goTo } from "./places.js";
import { view } from "./viewing.js";

/** Its number goes up when its form changes; the address then serves instead. */
const STORED = "tab 1";
const MAX_KEPT_NODES = 600_000;

/** @type {Record<string, import("@preact/signals-core").Signal>} */
const KEPT = { boards, chosenLesson, game, held: clock.held, typedGraph, wantsOwnData };

/** JSON has no bytes. @param {string} _ @param {any} value */
function withoutBytes(_, value) {
  return value instanceof Uint8Array
    ? { bytes: new TextDecoder().decode(value.map((n) => n + 48)) }
    : value;
}

/** @param {string} _ @param {any} value */
function withBytes(_, value) {
  return value?.bytes ? new TextEncoder().encode(value.bytes).map((n) => n - 48) : value;
}

function stash() {
  const values = Object.entries(KEPT).map(([name, { value }]) => [name, value]);
  const kept = { ...Object.fromEntries(values), file: boot.watching?.file, viewing: viewing.value };
  // If the browser has no room for so many undos, fewer are tried.
  let depth = Math.min(400, Math.ceil(MAX_KEPT_NODES / (givenWorld.value.size + 1)));
  for (; depth >= 1; depth = Math.floor(depth / 2)) {
    const text = JSON.stringify({ ...kept, timelines: latestSteps(depth - 1) }, withoutBytes);
    if (store("sessionStorage", STORED, text)) return;
  }
}

/** @param {number} count */
function latestSteps(count) {
  const newest = (/** @type {object[]} */ steps) => steps.slice(Math.max(0, steps.length - count));
  const owners = Object.entries(timelines.value);
  return Object.fromEntries(
    owners.map(([owner, { past, future }]) => [
      owner,
      { past: newest(past), future: newest(future) },
    ]),
  );
}

/** Returns whether the tab is back as it was. A browser may discard a hidden tab without a word. */
export function keepTab() {
  addEventListener("pagehide", stash);
  addEventListener("visibilitychange", () =>
    document.hidden ? stash() : forget("sessionStorage", STORED),
  );
  return restore();
}

/** A new link opens over the drawings that were kept. With no link, the page starts afresh. */
function restore() {
  const kept = JSON.parse(fetchStored("sessionStorage", STORED) ?? "null", withBytes);
  forget("sessionStorage", STORED);
  if (!kept || kept.file !== boot.watching?.file || !(history.state || location.hash)) return false;
  boards.value = kept.boards;
  timelines.value = kept.timelines;
  if (!history.state) return false;
  goTo(history.state.space, history.state.draftId);
  for (const [name, signal] of Object.entries(KEPT)) signal.value = kept[name];
  wantsOwnData.value &&= Boolean(boot.watching);
  view(kept.viewing);
  return true;
}
