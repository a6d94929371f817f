/** The tree on show, and how it is looked at. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { stopBefore } from "../replay/stops.js";
import { hasBoard } from "../tree/boards.js";
import { clock } from "./clock.js";

/** @typedef {"board" | "tree" | "both"} Picture */
export const PICTURES = ["board", "tree", "both"];

/** Null leaves it to the run. */
export const chosenPicture = signal(/** @type {Picture | null} */ (null));
/** The keys of the folds that the learner has opened. */
export const unfoldedNodes = signal(/** @type {string[]} */ ([]));
export const showsMarks = signal(false);
/** The event of the tree from which a long run is asked to have its lines. */
export const linesFrom = signal(0);

const trace = computed(() => (clock.cursors.length === 1 ? clock.cursors[0].trace : null));
export const tree = computed(() => trace.value?.tree ?? null);
/** Whether the run has a maze or a graph. If not, its board is the tree's own. */
export const hasWorld = computed(() => trace.value?.world.kind !== "nowhere");

/** The tree of one of our own searches is only made once it is wanted. */
export const hasBoth = computed(() => {
  if (!tree.value) return Boolean(trace.value && !trace.value.observed && !boot.film);
  return hasWorld.value || hasBoard(tree.value);
});

/** @type {import("@preact/signals-core").ReadonlySignal<Picture>} */
export const picture = computed(() => {
  if (!tree.value) return "board";
  if (!hasBoth.value) return "tree";
  return chosenPicture.value ?? (hasWorld.value ? "board" : "both");
});

/** @param {import("../replay/cursor.js").Cursor} cursor @returns {import("../tree/tree.js").Moment} */
export function momentOf({ trace, position, finished }) {
  const first = position ? stopBefore(trace, clock.stepSize, position) : 0;
  return { first, position, isFinished: finished };
}
