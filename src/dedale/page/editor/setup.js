/** What the learner has set up: a maze, a graph, which of them is on the board, and the searches. */

import { boot } from "../boot.js";
import { framed, unframed } from "../graph.js";
import { fromPlain, NONE, toPlain } from "../maze.js";
import { Signal } from "../signal.js";
import { Grid } from "../world/grid.js";
import { Network } from "../world/network.js";

/**
 * @typedef {object} Options
 * @property {boolean} onGraph
 * @property {string[]} searches several, when they are compared
 * @property {"reversed" | "listed"} push
 * @property {boolean} diagonal
 * @property {string} order of a cell's neighbours
 * @property {boolean} all whether a maze with no goal is meant to have none
 * @property {boolean} alphabetical of a vertex's neighbours
 */
/** @typedef {Options & {maze: import("../maze.js").Maze, graph: import("../graph.js").Graph}} Setup */
/** @typedef {Options & {maze: import("../maze.js").PlainMaze, graph: import("../graph.js").PlainGraph}} PlainSetup */

/** @type {Signal<Setup>} */
export const setup = new Signal(revivedSetup({ ...boot.opening, maze: openingMaze() }));

/** A phone opens on a smaller maze, unless one was asked for. */
function openingMaze() {
  const { maze } = boot.opening;
  const usual = JSON.stringify(maze) === JSON.stringify(boot.examples.welcome);
  return usual && (innerWidth < 600 || innerHeight < 480) ? boot.examples.pocket : maze;
}

/** @param {Partial<Setup>} changes */
export function change(changes) {
  setup.set({ ...setup.value, ...changes });
}

/** @returns {PlainSetup} */
export function plainSetup(from = setup.value) {
  return { ...from, maze: toPlain(from.maze), graph: unframed(from.graph) };
}

/** @param {PlainSetup} plain @returns {Setup} */
export function revivedSetup(plain) {
  return { ...plain, maze: fromPlain(plain.maze), graph: framed(plain.graph) };
}

/** Only what bears on the run that is on show: for the engine, and for links. */
export function plainRun() {
  const { onGraph, maze, graph, searches, push, diagonal, order, all, alphabetical } = setup.value;
  if (onGraph) return { graph: unframed(graph), alphabetical, searches, push };
  return { maze: toPlain(maze), diagonal, order, all: all && maze.goal === NONE, searches, push };
}

/** The maze or the graph, whichever is on the board. */
export function onBoard({ onGraph, maze, graph } = setup.value) {
  return onGraph ? graph : maze;
}

export function currentWorld() {
  const { onGraph, maze, graph } = setup.value;
  return onGraph ? new Network(graph) : new Grid(maze);
}

/** The names of what the boards show: the searches, or the learner's program. */
export function onShow() {
  return boot.watching ? ["program"] : setup.value.searches;
}

/** The key of the sentence that says what a run still lacks, if anything. */
export function obstacle() {
  const { onGraph, graph, all } = setup.value;
  const { start, goal } = onBoard();
  const informed = onShow().some((search) => boot.informed.includes(search));
  if (start === NONE) return "page.needs_start";
  if (goal === NONE && !onGraph && !all) return "page.needs_goal";
  if (goal === NONE && informed) return "page.needs_aim";
  return onGraph && informed && graph.estimates.includes(null) ? "page.needs_estimates" : null;
}
