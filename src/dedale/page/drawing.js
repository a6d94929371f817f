/** A maze, a graph or a puzzle, with the settings that a search follows on it. An edit makes a new one. */

import { framed, unframed } from "./graph.js";
import { fromPlain, NONE, toPlain } from "./maze.js";
import { Grid } from "./world/grid.js";
import { Network } from "./world/network.js";
import { PuzzleWorld } from "./world/puzzle.js";

/**
 * @typedef {object} GridDrawing
 * @property {"grid"} kind
 * @property {import("./maze.js").Maze} maze
 * @property {boolean} diagonal
 * @property {string} order of a cell's neighbours
 * @property {boolean} all whether a maze with no goal is meant to have none
 * @property {string} push "reversed" or "listed"
 */
/** @typedef {{kind: "graph", graph: import("./graph.js").Graph, alphabetical: boolean, push: string}} GraphDrawing */
/** Its `puzzle` is a name and settings, as in "jugs:5:3:4". @typedef {{kind: "puzzle", puzzle: string, pruning: boolean, push: string}} PuzzleDrawing */
/** @typedef {GridDrawing | GraphDrawing | PuzzleDrawing} Drawing */
/** @typedef {Drawing["kind"]} Kind */
/** @typedef {Partial<Omit<GridDrawing, "kind"> & Omit<GraphDrawing, "kind"> & Omit<PuzzleDrawing, "kind">>} Parts */
/** @typedef {Omit<Parts, "maze" | "graph" | "puzzle">} Settings */
/** @typedef {{maze: import("./maze.js").PlainMaze} | {graph: import("./graph.js").PlainGraph}} Content */

/** @typedef {Content | {puzzle: string}} AnyContent */

/** @param {AnyContent & Settings} plain @returns {Drawing} */
export function drawingOf(plain) {
  const { push = "reversed", alphabetical = false } = plain;
  if ("puzzle" in plain)
    return { kind: "puzzle", puzzle: plain.puzzle, pruning: plain.pruning ?? true, push };
  if ("graph" in plain) return { kind: "graph", graph: framed(plain.graph), alphabetical, push };
  const { diagonal = false, order = "RDLU", all = false } = plain;
  return { kind: "grid", maze: fromPlain(plain.maze), diagonal, order, all, push };
}

/** @param {Content} content @returns {Kind} */
export function kindOf(content) {
  return "graph" in content ? "graph" : "grid";
}

/** @param {GridDrawing | GraphDrawing} drawing @returns {Content} */
export function contentOf(drawing) {
  if (drawing.kind === "graph") return { graph: unframed(drawing.graph) };
  return { maze: toPlain(drawing.maze) };
}

/** @param {Drawing} drawing @returns {Settings} */
export function settingsOf(drawing) {
  if (drawing.kind === "puzzle") return { pruning: drawing.pruning, push: drawing.push };
  if (drawing.kind === "graph") return { alphabetical: drawing.alphabetical, push: drawing.push };
  const { diagonal, order, all, push, maze } = drawing;
  return { diagonal, order, all: all && maze.goal === NONE, push };
}

/** For the engine, and for links. @param {Drawing} drawing */
export function plainOf(drawing) {
  const content = drawing.kind === "puzzle" ? { puzzle: drawing.puzzle } : contentOf(drawing);
  return { ...content, ...settingsOf(drawing) };
}

/** @param {Drawing} drawing */
export function worldIn(drawing) {
  if (drawing.kind === "puzzle") return new PuzzleWorld();
  return drawing.kind === "graph" ? new Network(drawing.graph) : new Grid(drawing.maze);
}
