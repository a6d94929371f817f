/** A maze or a graph, with the settings that a search follows on it. An edit makes a new one. */

import { framed, unframed } from "./graph.js";
import { fromPlain, NONE, toPlain } from "./maze.js";
import { Grid } from "./world/grid.js";
import { Network } from "./world/network.js";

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
/** @typedef {GridDrawing | GraphDrawing} Drawing */
/** @typedef {Drawing["kind"]} Kind */
/** @typedef {Partial<Omit<GridDrawing, "kind"> & Omit<GraphDrawing, "kind">>} Parts */
/** @typedef {Omit<Parts, "maze" | "graph">} Settings */
/** @typedef {{maze: import("./maze.js").PlainMaze} | {graph: import("./graph.js").PlainGraph}} Content */

/** @param {Content & Settings} plain @returns {Drawing} */
export function drawingOf(plain) {
  const { push = "reversed", alphabetical = false } = plain;
  if ("graph" in plain) return { kind: "graph", graph: framed(plain.graph), alphabetical, push };
  const { diagonal = false, order = "RDLU", all = false } = plain;
  return { kind: "grid", maze: fromPlain(plain.maze), diagonal, order, all, push };
}

/** @param {Content} content @returns {Kind} */
export function kindOf(content) {
  return "graph" in content ? "graph" : "grid";
}

/** @param {Drawing} drawing @returns {Content} */
export function contentOf(drawing) {
  if (drawing.kind === "graph") return { graph: unframed(drawing.graph) };
  return { maze: toPlain(drawing.maze) };
}

/** @param {Drawing} drawing @returns {Settings} */
export function settingsOf(drawing) {
  if (drawing.kind === "graph") return { alphabetical: drawing.alphabetical, push: drawing.push };
  const { diagonal, order, all, push, maze } = drawing;
  return { diagonal, order, all: all && maze.goal === NONE, push };
}

/** For the engine, and for links. @param {Drawing} drawing */
export function plainOf(drawing) {
  return { ...contentOf(drawing), ...settingsOf(drawing) };
}

/** @param {Drawing} drawing */
export function worldIn(drawing) {
  return drawing.kind === "graph" ? new Network(drawing.graph) : new Grid(drawing.maze);
}
