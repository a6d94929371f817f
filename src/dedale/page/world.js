/** What a search runs on. A node is a number; its name and its place are the world's business. */

import { framed } from "./graph.js";
import { fromPlain } from "./maze.js";
import { Grid } from "./world/grid.js";
import { Network } from "./world/network.js";
import { Nowhere } from "./world/nowhere.js";
import { PuzzleWorld } from "./world/puzzle.js";

/** @typedef {Grid | Network | PuzzleWorld | Nowhere} World */

/**
 * @param {{maze: import("./maze.js").PlainMaze, diagonal: boolean} | {graph: import("./graph.js").PlainGraph} | {names: string[], goal?: number} | {}} plain
 * @returns {World}
 */
export function worldOf(plain) {
  if ("names" in plain) return new PuzzleWorld(plain.names, plain.goal);
  if ("graph" in plain) return new Network(framed(plain.graph));
  return "maze" in plain ? new Grid(fromPlain(plain.maze), plain.diagonal) : new Nowhere();
}
