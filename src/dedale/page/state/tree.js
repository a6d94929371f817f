/** The tree on show, and how it is looked at. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { worldKind } from "../language.js";
import { stopBefore } from "../replay/stops.js";
import { hasBoard } from "../tree/boards.js";
import { clock } from "./clock.js";
import { isComparing } from "./display.js";
import { isWatching } from "./place.js";

/** @typedef {"board" | "tree" | "both"} Picture */
export const PICTURES = ["board", "tree", "both"];

/** Where a puzzle stands, after the moves that were played by hand. @typedef {{picture: string[], label: string, statement: string, isSolved: boolean, moves: string[]}} Position */
export const position = signal(/** @type {Position | null} */ (null));

/** Null leaves it to the run. */
export const chosenPicture = signal(/** @type {Picture | null} */ (null));
/** The keys of the folds that the learner has opened. */
export const unfoldedNodes = signal(/** @type {string[]} */ ([]));
export const showsMarks = signal(false);
/** The event of the tree from which a long run is asked to have its lines. */
export const linesFrom = signal(0);

/** Until the next run has come, the pictures of the last one keep their places. */
export const lastTrace = signal(/** @type {import("../replay/trace.js").Trace | null} */ (null));

export const tree = computed(
  () => (clock.cursors.length === 1 && clock.cursors[0].trace.tree) || null,
);
/** On a maze or a graph, Predict is played on the board alone. */
const framing = computed(() => {
  const trace = clock.cursors.at(0)?.trace ?? lastTrace.value;
  const isOnBoard = trace?.world.kind === "grid" || trace?.world.kind === "graph";
  return isComparing.value || (clock.held.value && isOnBoard) ? null : trace;
});
const isPuzzle = computed(() => worldKind.value === "puzzle" && !isComparing.value);
/** Whether the run has a tree, and no maze or graph. Its board, if it has one, is then the tree's own. */
export const isBare = computed(
  () => isPuzzle.value || (Boolean(framing.value?.tree) && framing.value?.world.kind === "nowhere"),
);

/** The tree of one of our own searches is only made once it is wanted. */
export const hasBoth = computed(() => {
  if (isPuzzle.value) return true;
  const known = framing.value?.tree;
  if (known) return !isBare.value || hasBoard(known);
  return !isWatching.value && !boot.film && !clock.held.value;
});

/** @type {import("@preact/signals-core").ReadonlySignal<Picture>} */
export const picture = computed(() => {
  if (!framing.value?.tree && !isPuzzle.value) return "board";
  if (!hasBoth.value) return "tree";
  return chosenPicture.value ?? (isBare.value ? "both" : "board");
});

/** @param {import("../replay/cursor.js").Cursor} cursor @returns {import("../tree/tree.js").Moment} */
export function momentOf({ trace, position, finished }) {
  const first = position ? stopBefore(trace, clock.stepSize, position) : 0;
  return { first, position, isFinished: finished };
}
