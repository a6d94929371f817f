/** What a search runs on. A node is a number; its name and its place are the world's business. */

import { say } from "./language.js";
import { fromPlain, hasMud, rowAndColumn, thinWallsAround, WALL } from "./maze.js";

/** @typedef {Grid} World */

/** @param {{maze: import("./maze.js").PlainMaze, diagonal: boolean}} plain @returns {World} */
export function worldOf({ maze, diagonal }) {
  return new Grid(fromPlain(maze), diagonal);
}

export class Grid {
  /** @param {import("./maze.js").Maze} maze */
  constructor(maze, diagonal = false) {
    this.maze = maze;
    this.diagonal = diagonal;
    this.size = maze.costs.length;
    this.start = maze.start;
    this.goal = maze.goal;
  }

  /** @param {number} node */
  name(node) {
    return `(${this.place(node).join(", ")})`;
  }

  /** Its row and its column on the board. @param {number} node */
  place(node) {
    return rowAndColumn(this.maze, node);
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

  /** @param {number} node @returns {import("./language.js").Sentence[]} */
  describe(node) {
    const sides = thinWallsAround(this.maze, node).map((letter) => say(`direction.${letter}`));
    const cost = this.maze.costs[node];
    return [
      ...(sides.length ? [{ key: "cell.thin_walls", values: { sides } }] : []),
      ...(cost > 1 ? [{ key: "cell.cost", values: { cost } }] : []),
    ];
  }
}
