/** What a stroke does to the maze: paints cells, or carries an end. */

import { badgeRadius } from "../board/overlays.js";
import { cellsBetween } from "../edits/line.js";
import { cellAt, cellUnder, FLOOR, NONE, rowAndColumn, WALL } from "../maze.js";
import { grid } from "../state/run.js";
import { mudCost, tool } from "../state/tools.js";
import { change } from "./boards.js";
import { fencing } from "./fencing.js";
import { remember, restore, snapshot } from "./history.js";

/** @typedef {import("../board/pointer.js").Point} Point */
/** @typedef {import("../board/pointer.js").Stroke} Stroke */
/** @typedef {import("../maze.js").Maze} Maze */

const ENDS = /** @type {const} */ (["start", "goal"]);

/** @param {Point} point @param {import("../board/view.js").View} view @returns {Stroke | null} */
export function beginStroke(point, view) {
  const [before, { maze, all }] = [snapshot(), grid.value];
  const missing = ENDS.find((end) => maze[end] === NONE && !(end === "goal" && all));
  const held = missing ?? endAt(maze, point, view);
  if (!held && (tool.value === "hand" || cellUnder(maze, point) === NONE)) return null;
  const move = held
    ? (/** @type {Point} */ to) => placeEnd(held, cellUnder(maze, to))
    : brushing(point);
  if (missing || !held) move(point);
  return { move, end: () => remember(before), cancel: () => restore(before) };
}

/**
 * The end under a point. In a big maze its badge is larger than its cell.
 * Among thin walls only the badge counts: the lines round it can be drawn on.
 * @param {Maze} maze @param {Point} point @param {import("../board/view.js").View} view
 */
function endAt(maze, point, view) {
  const pressed = maze.thinWalls ? NONE : cellUnder(maze, point);
  return ENDS.find((end) => {
    if (maze[end] === NONE) return false;
    const [row, col] = rowAndColumn(maze, maze[end]);
    const away = Math.hypot(row + 0.5 - point.row, col + 0.5 - point.col);
    return maze[end] === pressed || away * view.pitch <= badgeRadius(view);
  });
}

/** Moves an end, unless the cell is a wall or holds an end. @param {"start" | "goal"} end @param {number} cell */
export function placeEnd(end, cell) {
  const { maze } = grid.value;
  if (cell === NONE || maze.costs[cell] === WALL || cell === maze.start || cell === maze.goal)
    return;
  change({ maze: { ...maze, [end]: cell } });
}

/** @param {Point} from @returns {(to: Point) => void} */
function brushing(from) {
  if (!grid.value.maze.thinWalls || tool.value === "mud") return painting(from);
  if (tool.value === "wall") return fencing(from, false);
  const both = [fencing(from, true), painting(from)];
  return (to) => {
    for (const move of both) move(to);
  };
}

/** A stroke that begins on what it would paint erases instead. @param {Point} from */
function painting(from) {
  const paint = { wall: WALL, mud: mudCost.value }[tool.value] ?? FLOOR;
  const cost = grid.value.maze.costs[cellUnder(grid.value.maze, from)] === paint ? FLOOR : paint;
  return (/** @type {Point} */ to) => {
    const { maze } = grid.value;
    const cells = cellsBetween(from, to)
      .map(([row, col]) => cellAt(maze, row, col))
      .filter((cell) => cell !== NONE && maze.costs[cell] !== cost)
      .filter((cell) => cost !== WALL || (cell !== maze.start && cell !== maze.goal));
    from = to;
    if (!cells.length) return;
    const costs = maze.costs.slice();
    for (const cell of cells) costs[cell] = cost;
    change({ maze: { ...maze, costs } });
  };
}
