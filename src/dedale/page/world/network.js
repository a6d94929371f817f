/** A graph as a world. */

import { geometryOf } from "../board/graph/geometry.js";
import { distanceToPill } from "../board/graph/shapes.js";
import { edgesOf } from "../graph.js";
import { formatValue, say } from "../language.js";
import { NONE } from "../maze.js";

/** A finger is not precise, in pixels. */
const REACH = 6;

export class Network {
  kind = /** @type {const} */ ("graph");

  /** @param {import("../graph.js").Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.size = graph.names.length;
    this.start = graph.start;
    this.goal = graph.goal;
    this.frame = graph.frame;
  }

  /** @param {number} node */
  name(node) {
    return this.graph.names[node] ?? "";
  }

  /** Its row and its column on the board, which need not be whole. @param {number} node */
  place(node) {
    const [x, y] = this.graph.positions[node];
    return [y, x];
  }

  /** @param {import("../board/pointer.js").Point} point @param {number} pitch */
  nodeAt({ row, col }, pitch) {
    const { pills } = geometryOf(this.graph, pitch);
    const distances = pills.map((pill) => distanceToPill(pill, [col * pitch, row * pitch]));
    const nearest = Math.min(...distances);
    return nearest <= REACH ? distances.indexOf(nearest) : NONE;
  }

  /** The nearest vertex on that side; or with a leap, the next in the list. @param {number} node @param {number[]} arrow @param {boolean} leaps */
  towards(node, [down, right], leaps) {
    if (leaps) return (node + down + right + this.size) % this.size;
    const [row, col] = this.place(node);
    const detours = this.graph.positions.map(([x, y]) => {
      const ahead = (y - row) * down + (x - col) * right;
      const aside = Math.abs((y - row) * right + (x - col) * down);
      return ahead > 0.01 ? ahead + 2 * aside : Infinity;
    });
    const least = Math.min(...detours);
    return least === Infinity ? node : detours.indexOf(least);
  }

  /** @param {import("../world.js").World} other */
  hasNodesOf(other) {
    return other.kind === "graph" && other.graph.names === this.graph.names;
  }

  /** @param {import("../world.js").World} other */
  hasFrameOf(other) {
    return other.frame === this.frame;
  }

  freeNodes() {
    return this.size;
  }

  /** @param {string} title */
  label(title) {
    const key = this.graph.directed ? "page.directed_board" : "page.undirected_board";
    return say(key, { title, vertices: this.size, edges: edgesOf(this.graph).length });
  }

  ground() {
    return "free";
  }

  grounds() {
    return ["free"];
  }

  /** @param {number} node @returns {import("../language.js").Sentence[]} */
  describe(node) {
    const names = this.graph.arcs[node].map(([near, weight]) =>
      this.graph.weighted ? `${this.name(near)} (${formatValue(weight)})` : this.name(near),
    );
    return [names.length ? { key: "cell.neighbours", values: { names } } : { key: "cell.alone" }];
  }
}
