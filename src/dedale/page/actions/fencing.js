/** Strokes among thin walls: along the lines between cells, or through the cells and across them. */

import { cellsBetween } from "../edits/line.js";
import { cellAt, DOWN_WALL, NONE, RIGHT_WALL } from "../maze.js";
import { grid } from "../state/run.js";
import { change } from "./boards.js";

/** @typedef {import("../board/pointer.js").Point} Point */
/** A thin wall, as the row and column of the cell that holds it, and its bit. @typedef {number[]} Wall */

/** How near a line, in cells, a press must be to follow it. */
const NEAR = 0.28;

/**
 * The first wall that a stroke meets decides whether it builds or erases.
 * @param {Point} from @param {boolean} erasing whatever it meets
 * @returns {(to: Point) => void}
 */
export function fencing(from, erasing) {
  const [offRow, offCol] = [from.row, from.col].map((at) => Math.abs(at - Math.round(at)));
  const follows = Math.min(offRow, offCol) < NEAR;
  /** @type {boolean | null} */
  let building = erasing ? false : null;

  /** @param {Wall[]} walls */
  function apply(walls) {
    const { maze } = grid.value;
    const thinWalls = maze.thinWalls?.slice() ?? new Uint8Array();
    for (const [row, col, bit] of walls) {
      const cell = cellAt(maze, row, col);
      const beyond = bit === RIGHT_WALL ? cellAt(maze, row, col + 1) : cellAt(maze, row + 1, col);
      if (cell === NONE || beyond === NONE) continue;
      building ??= !(thinWalls[cell] & bit);
      thinWalls[cell] = building ? thinWalls[cell] | bit : thinWalls[cell] & ~bit;
    }
    if (thinWalls.some((value, cell) => value !== maze.thinWalls?.[cell]))
      change({ maze: { ...maze, thinWalls } });
  }

  // At a corner it is too soon to tell which wall is meant.
  if (follows && Math.max(offRow, offCol) >= NEAR / 2) {
    const upright = [Math.floor(from.row), Math.round(from.col) - 1, RIGHT_WALL];
    apply([
      offCol < offRow ? upright : [Math.round(from.row) - 1, Math.floor(from.col), DOWN_WALL],
    ]);
  }
  return (to) => {
    /** Corners are the cells of a grid moved by half a cell. @param {Point} point */
    const shifted = ({ row, col }) => (follows ? { row: row + 0.5, col: col + 0.5 } : { row, col });
    const line = cellsBetween(shifted(from), shifted(to));
    from = to;
    apply(line.slice(1).map((next, i) => (follows ? along : across)(line[i], next)));
  };
}

/** The wall between two cells. @param {number[]} one @param {number[]} other @returns {Wall} */
function across([row, col], [nextRow, nextCol]) {
  return [Math.min(row, nextRow), Math.min(col, nextCol), row === nextRow ? RIGHT_WALL : DOWN_WALL];
}

/** The wall from one corner to the next. @param {number[]} one @param {number[]} other @returns {Wall} */
function along([row, col], [nextRow, nextCol]) {
  return row === nextRow
    ? [row - 1, Math.min(col, nextCol), DOWN_WALL]
    : [Math.min(row, nextRow), col - 1, RIGHT_WALL];
}
