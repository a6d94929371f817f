/** Edits that remake the whole maze: clearing it and resizing it. */

import { FLOOR, NONE, rowAndColumn, WALL } from "../maze.js";

/** @typedef {import("../maze.js").Maze} Maze */

/** @param {Maze} maze @returns {Maze} */
export function cleared(maze) {
  const { length } = maze.costs;
  return {
    ...maze,
    costs: new Uint8Array(length).fill(FLOOR),
    thinWalls: maze.thinWalls && new Uint8Array(length),
  };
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
