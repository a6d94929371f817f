/** Edits of the whole maze: clearing it, resizing it, finding it a goal. */

import { cellAt, FLOOR, NONE, rowAndColumn, thinWallsAround, WALL } from "../maze.js";

/** @typedef {import("../maze.js").Maze} Maze */

const SHIFTS = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };

/** @param {Maze} maze @returns {Maze} */
export function cleared(maze) {
  const { length } = maze.costs;
  return {
    ...maze,
    costs: new Uint8Array(length).fill(FLOOR),
    thinWalls: maze.thinWalls && new Uint8Array(length),
  };
}

/** A maze with no goal gets the free cell that is furthest from its start. @param {Maze} maze @returns {Maze} */
export function withFarGoal(maze) {
  const { costs, start } = maze;
  if (maze.goal !== NONE || start === NONE) return maze;
  const reached = new Set([start]);
  for (const cell of reached) {
    const [row, col] = rowAndColumn(maze, cell);
    for (const [side, [down, right]] of Object.entries(SHIFTS)) {
      const near = cellAt(maze, row + down, col + right);
      const isOpen = near !== NONE && costs[near] !== WALL;
      if (isOpen && !thinWallsAround(maze, cell).includes(side)) reached.add(near);
    }
  }
  const anyFree = costs.findLastIndex((cost, cell) => cost !== WALL && cell !== start);
  return { ...maze, goal: reached.size > 1 ? [...reached][reached.size - 1] : anyFree };
}

/**
 * Keeps the top left of the drawing. An end that would be cut off comes to the new edge.
 * @param {Maze} maze @param {number} rows @param {number} cols @returns {Maze}
 */
export function resized(maze, rows, cols) {
  /** @param {Uint8Array} values @param {number} padding */
  const copy = (values, padding) => {
    const result = new Uint8Array(rows * cols).fill(padding);
    for (let row = 0; row < Math.min(rows, maze.rows); row++) {
      result.set(
        values.subarray(row * maze.cols, row * maze.cols + Math.min(cols, maze.cols)),
        row * cols,
      );
    }
    return result;
  };
  const costs = copy(maze.costs, FLOOR);
  let [start, goal] = [maze.start, maze.goal].map((end) => {
    const [row, col] = rowAndColumn(maze, end);
    return end === NONE ? NONE : Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
  });
  if (start === goal && start !== NONE) start += start % cols ? -1 : 1;
  for (const end of [start, goal]) if (costs[end] === WALL) costs[end] = FLOOR;
  return { rows, cols, costs, thinWalls: maze.thinWalls && copy(maze.thinWalls, 0), start, goal };
}

/** @param {Maze} maze @param {boolean} hasThem @returns {Maze} */
export function withThinWalls(maze, hasThem) {
  return { ...maze, thinWalls: hasThem ? new Uint8Array(maze.costs.length) : null };
}
