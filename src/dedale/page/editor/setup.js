/** What the learner has set up: the maze, the searches and how they move. */

import { boot } from "../boot.js";
import { fromPlain, toPlain } from "../maze.js";
import { Signal } from "../signal.js";

/**
 * @typedef {object} Setup
 * @property {import("../maze.js").Maze} maze
 * @property {string[]} searches several, when they are compared
 * @property {boolean} diagonal
 * @property {string} order
 */
/** @typedef {Omit<Setup, "maze"> & {maze: import("../maze.js").PlainMaze}} PlainSetup */

/** @type {Signal<Setup>} */
export const setup = new Signal({ ...boot.opening, maze: fromPlain(openingMaze()) });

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
  return { ...from, maze: toPlain(from.maze) };
}

/** @param {PlainSetup} plain @returns {Setup} */
export function revivedSetup(plain) {
  return { ...plain, maze: fromPlain(plain.maze) };
}

/** The names of what the boards show: the searches, or the learner's program. */
export function onShow() {
  return boot.watching ? ["program"] : setup.value.searches;
}
