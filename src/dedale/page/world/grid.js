/** A maze as a world. */

import { say } from "../language.js";
import {
  cellAt,
  cellUnder,
  hasMud,
  rowAndColumn,
  sameSize,
  thinWallsAround,
  WALL,
} from "../maze.js";

const LEAP = 10;

export class Grid {
  kind = /** @type {const} */ ("grid");

  /** @param {import("../maze.js").Maze} maze */
  constructor(maze, diagonal = false) {
    this.maze = maze;
    this.diagonal = diagonal;
    this.size = maze.costs.length;
    this.start = maze.start;
    this.goal = maze.goal;
    this.frame = { top: 0, left: 0, rows: maze.rows, cols: maze.cols };
  }

  /** @param {number} node */
  name(node) {
    return `(${this.place(node).join(", ")})`;
  }

  /** Its row and its column on the board. @param {number} node */
  place(node) {
    return rowAndColumn(this.maze, node);
  }

  /** @param {import("../board/pointer.js").Point} point */
  nodeAt(point) {
    return cellUnder(this.maze, point);
  }

  /** Where an arrow key leads. @param {number} node @param {number[]} arrow @param {boolean} leaps */
  towards(node, arrow, leaps) {
    const [row, col] = this.place(node).map((at, axis) => {
      const last = [this.maze.rows, this.maze.cols][axis] - 1;
      return Math.max(0, Math.min(at + arrow[axis] * (leaps ? LEAP : 1), last));
    });
    return cellAt(this.maze, row, col);
  }

  /** Whether a node's number means the same in both. @param {import("../world.js").World} other */
  hasNodesOf(other) {
    return other.kind === "grid" && sameSize(this.maze, other.maze);
  }

  /** @param {import("../world.js").World} other */
  hasFrameOf(other) {
    return this.hasNodesOf(other);
  }

  /** How many nodes a search could visit. */
  freeNodes() {
    return this.maze.costs.reduce((count, cost) => count + Number(cost !== WALL), 0);
  }

  /** For a screen reader. @param {string} title */
  label(title) {
    return say("page.board", { title, rows: this.maze.rows, cols: this.maze.cols });
  }

  /** The node's colour before any search. @param {number} node */
  ground(node) {
    const cost = this.maze.costs[node];
    return cost === WALL ? "wall" : cost > 1 ? "mud" : "free";
  }

  /** The grounds that a legend must explain. */
  grounds() {
    const hasBlocks = !this.maze.thinWalls || this.maze.costs.includes(WALL);
    return [...(hasBlocks ? ["wall"] : []), "free", ...(hasMud(this.maze) ? ["mud"] : [])];
  }

  /** @param {number} node @returns {import("../language.js").Sentence[]} */
  describe(node) {
    const sides = thinWallsAround(this.maze, node).map((letter) => say(`direction.${letter}`));
    const cost = this.maze.costs[node];
    return [
      ...(sides.length ? [{ key: "cell.thin_walls", values: { sides } }] : []),
      ...(cost > 1 ? [{ key: "cell.cost", values: { cost } }] : []),
    ];
  }
}
