/** A maze as the page holds it. It is never changed: an edit makes a new one. */

export const NONE = -1;
export const WALL = 0;
export const FLOOR = 1;
/** The bits of a cell's thin walls. Those on its left and above belong to its neighbours. */
export const RIGHT_WALL = 1;
export const DOWN_WALL = 2;
/** The orders in which a cell's neighbours can be taken. */
export const ORDERS = permutations("RDLU");

/** @param {string} letters @returns {string[]} */
function permutations(letters) {
  if (!letters) return [""];
  const after = (/** @type {string} */ first) => permutations(letters.replace(first, ""));
  return [...letters].flatMap((first) => after(first).map((rest) => first + rest));
}

/**
 * Cells go by their index, row * cols + column.
 * @typedef {object} Maze
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} costs
 * @property {Uint8Array | null} thinWalls
 * @property {number} start
 * @property {number} goal
 */

/**
 * The form of maze/plain.py.
 * @typedef {object} PlainMaze
 * @property {number} rows
 * @property {number} cols
 * @property {string} costs
 * @property {string | null} thinWalls
 * @property {number[] | null} start
 * @property {number[] | null} goal
 */

const ZERO = "0".charCodeAt(0);
/** @param {string} digits */
export const fromDigits = (digits) => new TextEncoder().encode(digits).map((code) => code - ZERO);
/** @param {Uint8Array} values */
export const toDigits = (values) => new TextDecoder().decode(values.map((value) => value + ZERO));

/** @param {PlainMaze} plain @returns {Maze} */
export function fromPlain({ rows, cols, costs, thinWalls, start, goal }) {
  /** @param {number[] | null} cell */
  const index = (cell) => (cell ? cell[0] * cols + cell[1] : NONE);
  return {
    rows,
    cols,
    costs: fromDigits(costs),
    thinWalls: thinWalls ? fromDigits(thinWalls) : null,
    start: index(start),
    goal: index(goal),
  };
}

/** @param {Maze} maze @returns {PlainMaze} */
export function toPlain(maze) {
  return {
    rows: maze.rows,
    cols: maze.cols,
    costs: toDigits(maze.costs),
    thinWalls: maze.thinWalls && toDigits(maze.thinWalls),
    start: maze.start === NONE ? null : rowAndColumn(maze, maze.start),
    goal: maze.goal === NONE ? null : rowAndColumn(maze, maze.goal),
  };
}

/** @param {Maze} maze @param {number} cell */
export function rowAndColumn({ cols }, cell) {
  return [Math.floor(cell / cols), cell % cols];
}

/** The cell at a row and a column; NONE off the grid. @param {Maze} maze @param {number} row @param {number} col */
export function cellAt({ rows, cols }, row, col) {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
}

/** @param {Maze} one @param {Maze} other */
export function sameSize(one, other) {
  return one.rows === other.rows && one.cols === other.cols;
}

/** The cell that holds a point given in fractions of cells. @param {Maze} maze @param {{row: number, col: number}} point */
export function cellUnder(maze, { row, col }) {
  return cellAt(maze, Math.floor(row), Math.floor(col));
}

/** @type {WeakMap<Maze, boolean>} */
const muddy = new WeakMap();

/** @param {Maze} maze */
export function hasMud(maze) {
  if (!muddy.has(maze))
    muddy.set(
      maze,
      maze.costs.some((cost) => cost > 1),
    );
  return muddy.get(maze);
}

/** The sides of a cell that have a thin wall, among R, D, L and U. @param {Maze} maze @param {number} cell */
export function thinWallsAround({ thinWalls, cols }, cell) {
  if (!thinWalls) return [];
  const left = cell % cols ? thinWalls[cell - 1] : 0;
  const walls = [
    thinWalls[cell] & RIGHT_WALL,
    thinWalls[cell] & DOWN_WALL,
    left & RIGHT_WALL,
    thinWalls[cell - cols] & DOWN_WALL,
  ];
  return [..."RDLU"].filter((_, side) => walls[side]);
}
