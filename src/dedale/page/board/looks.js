/** Decides how a cell looks: its colour, the mark that tells it apart without colour, its numbers. */

import { WALL } from "../maze.js";
import { State } from "../replay/cursor.js";
import { ProgramCursor } from "../replay/program.js";
import { seatNumbers } from "../replay/trace.js";

/**
 * What a board shows.
 * @typedef {object} Scene
 * @property {import("../maze.js").Maze} maze
 * @property {import("../replay/cursor.js").Cursor | undefined} cursor
 * @property {boolean} blinking
 * @property {number} halo the cell being examined
 * @property {number[]} near the cells that the step is also about
 * @property {number} pointed the cell under the pointer or the keyboard's cursor
 * @property {boolean} keyboard whether to outline the pointed cell
 */

/** The name of the cell's colour in the theme. @param {Scene} scene @param {number} cell */
export function colourOf({ maze, cursor, blinking }, cell) {
  if (maze.costs[cell] === WALL) return "wall";
  if (cursor instanceof ProgramCursor && !cursor.states[cell]) {
    const [holder] = cursor.holders(cell);
    return holder === undefined ? "free" : cursor.colourOf(holder);
  }
  switch (cursor?.states[cell]) {
    case State.WAITING:
      return "waiting";
    case State.DEAD_END:
      return "deadEnd";
    case State.PATH:
      return blinking ? "visited" : "solution";
    case State.VISITED:
      return cursor.trace.label === "distance" && cursor.distances[cell] % 2 === 0
        ? "visitedPale"
        : "visited";
    default:
      return maze.costs[cell] > 1 ? "mud" : "free";
  }
}

/**
 * The number written on a cell, and for A* the two that it is the sum of.
 * @param {Scene} scene @param {number} cell @returns {number[]}
 */
export function numbersOf({ maze, cursor }, cell) {
  const state = cursor?.states[cell];
  if (!state || !cursor.trace.label || maze.costs[cell] === WALL) return [];
  const { label } = cursor.trace;
  if (label === "distance") return state === State.WAITING ? [] : [cursor.distances[cell]];
  const numbers = seatNumbers(cursor.trace, cursor.latestSeats[cell]);
  return label === "f" ? [numbers.f, numbers.g, numbers.h] : [numbers[label]];
}

/** @param {string} colour @param {boolean} numbered whether numbers take the middle of the cell */
export function markOf(colour, numbered) {
  if (colour === "wall") return "square";
  if (colour === "deadEnd") return "cross";
  if (colour === "waiting") return numbered ? "frame" : "ring";
  return numbered || ["free", "mud", "solution", "halo"].includes(colour) ? "none" : "dot";
}
