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
export const setup = new Signal({ ...boot.opening, maze: fromPlain(boot.opening.maze) });

/** @param {Partial<Setup>} changes */
export function change(changes) {
  setup.set({ ...setup.value, ...changes });
}

/** @returns {PlainSetup} */
export function plainSetup() {
  return { ...setup.value, maze: toPlain(setup.value.maze) };
}
