/** The tool in hand, and the boards and the tools that a watched program can be given. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { isWatching } from "./place.js";
import { isBoardless } from "./playing.js";
import { isOnOwnData, shown, world } from "./run.js";

/** @typedef {import("../engine.js").Abilities} Abilities */

const ALL = { grid: true, graph: true, mud: true, thin: true };

/** Null until the engine has answered. */
export const abilities = signal(/** @type {Abilities | null} */ (boot.watching ? null : ALL));
/** For each kind of world. */
export const chosenTools = signal({ grid: "wall", graph: "move", puzzle: "" });
export const mudCost = signal(5);

export const tool = computed(() => {
  const chosen = chosenTools.value[shown.value.kind];
  return chosen === "mud" && !abilities.value?.mud ? "wall" : chosen;
});

/** Whether each `data-needs` of the page is met. @type {import("@preact/signals-core").ReadonlySignal<Record<string, boolean>>} */
export const needs = computed(() => {
  const { kind } = world.value;
  // A program that was called on a board has proved that it can be.
  /** @type {Record<string, boolean>} */
  const can = abilities.value ?? { [kind]: !isOnOwnData.value && kind !== "nowhere" };
  const takesOne = !isBoardless.value;
  const [board, puzzle] = [takesOne && kind !== "puzzle", !isWatching.value];
  if (!boot.watching) return { ...can, board, puzzle, other: takesOne, any: takesOne };
  const other = (can.grid && kind !== "grid") || (can.graph && kind !== "graph");
  return { ...can, board: Boolean(can[kind]), other, any: can.grid || can.graph };
});

/** The key of the sentence that says why the program cannot be given it, if so. @param {import("../drawing.js").Content} content */
export function objection(content) {
  const { grid, graph, mud, thin } = abilities.value ?? ALL;
  if ("graph" in content) return graph ? null : "watch.no_graph";
  if (!grid) return "watch.no_grid";
  if (!mud && /[2-9]/.test(content.maze.costs)) return "watch.no_mud";
  return !thin && content.maze.thinWalls ? "watch.no_thin" : null;
}
