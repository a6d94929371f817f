/** The puzzle on show, and the moves that were played on it by hand. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { given } from "./boards.js";

/** It is null on a grid or a graph. Its settings go by their names. */
export const puzzle = computed(() => {
  const drawing = given.value;
  if (drawing.kind !== "puzzle") return null;
  const [name, ...values] = drawing.puzzle.split(":");
  const { usual, hasStates } = boot.puzzles[name];
  const pairs = Object.entries(usual).map(([setting, value], at) => [setting, values[at] ?? value]);
  /** @type {Record<string, string>} */
  const settings = Object.fromEntries(pairs);
  return { name, settings, hasStates, pruning: drawing.pruning };
});

/** The name of a puzzle that has its own listing, in place of our searches. */
export const ownListing = computed(() =>
  puzzle.value?.hasStates === false ? puzzle.value.name : null,
);

/** Each is its place among the moves that were offered. */
export const played = signal(/** @type {number[]} */ ([]));
