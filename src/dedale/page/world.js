/** What a search runs on. A node is a number; its name and its place are the world's business. */

import { framed } from "./graph.js";
import { fromPlain } from "./maze.js";
import { Grid } from "./world/grid.js";
import { Network } from "./world/network.js";

/** @typedef {Grid | Network} World */

/**
 * @param {{maze: import("./maze.js").PlainMaze, diagonal: boolean} | {graph: import("./graph.js").PlainGraph}} plain
 * @returns {World}
 */
export function worldOf(plain) {
  return "graph" in plain
    ? new Network(framed(plain.graph))
    : new Grid(fromPlain(plain.maze), plain.diagonal);
}
