/** A puzzle as a world. Its board is a tree, so its states have names and no places. */

import { NONE } from "../maze.js";

export class PuzzleWorld {
  kind = /** @type {const} */ ("puzzle");
  start = 0;
  frame = { top: 0, left: 0, rows: 3, cols: 4 };

  /** Until a search has run, no state has a number. @param {string[]} names */
  constructor(names = [], goal = 1) {
    this.names = names;
    this.size = names.length;
    this.goal = goal;
  }

  /** @param {number} node */
  name = (node) => this.names[node] ?? "";
  place = () => [0, 0];
  nodeAt = () => NONE;
  towards = () => NONE;
  /** @param {{kind: string}} other */
  hasNodesOf = (other) => other.kind === this.kind;
  hasFrameOf = this.hasNodesOf;
  freeNodes = () => this.size;
  /** @param {string} title */
  label = (title) => title;
  ground = () => "free";
  grounds = () => [];
  describe = () => [];
}
