/** Reads the tree of a run, and says how it stands at a position. trace/tree.py explains it. */

import { NONE } from "../maze.js";
import { fromBase64 } from "../python/files.js";
import { countUpTo } from "../sorted.js";
import { readTable } from "./table.js";

const NODE_WIDTH = 7;
export const NO_POSITION = 2 ** 31 - 1;
export const FATES = ["finished", "undone", "raised", "cached", "dropped", "cut_off"];

/** @typedef {{labels: string[], lefts: number[], rights: number[]}} WalkedTree */
/**
 * @typedef {object} PlainTree
 * @property {"calls" | "states"} kind
 * @property {string} name empty for one of our own searches
 * @property {string[]} texts
 * @property {Record<string, string[] | undefined>} parameters
 * @property {number[]} hidden
 * @property {[position: number, node: number, text: string][]} prints
 * @property {import("./table.js").PlainTable | null} table
 * @property {WalkedTree | null} walked
 * @property {string[]} picture
 * @property {string} reasons
 * @property {number} found
 * @property {number} meeting
 * @property {number} culprit
 */
/** Where a replay stands: its step covers the rows from `first` to `position`. @typedef {{first: number, position: number, isFinished: boolean}} Moment */

export class Tree {
  /** @param {PlainTree} plain @param {Int32Array} numbers its nodes @param {number} length of the trace, in rows */
  constructor(plain, numbers, length) {
    const size = numbers.length / NODE_WIDTH;
    this.size = size;
    const column = (/** @type {number} */ place) =>
      new Int32Array(size).map((_, node) => numbers[node * NODE_WIDTH + place]);
    this.parents = column(0);
    this.labels = column(1);
    this.opened = column(2);
    this.closed = column(3);
    this.answers = column(4);
    this.fates = column(5);
    this.vertices = column(6);
    this.plain = plain;
    this.reasons = new Int32Array(fromBase64(plain.reasons).buffer);
    this.isOfCalls = plain.kind === "calls";
    this.table = plain.table && readTable(plain.table);
    /** The prints of each node, by their places among all the prints. @type {Map<number, number[]>} */
    this.printsOf = new Map();
    for (const [place, [, node]] of plain.prints.entries())
      this.printsOf.set(node, [...(this.printsOf.get(node) ?? []).slice(0, 9), place]);

    this.depths = new Int32Array(this.size);
    /** The greatest depth, once each node is opened. */
    this.deepest = new Int32Array(this.size);
    for (let node = 0; node < this.size; node++) {
      this.depths[node] = (this.depths[this.parents[node]] ?? 0) + 1;
      this.deepest[node] = Math.max(this.deepest[node - 1] ?? 0, this.depths[node]);
    }
    // The roots are the children of one more node, which comes last.
    this.firstChild = new Int32Array(this.size + 1).fill(NONE);
    this.nextSibling = new Int32Array(this.size);
    this.descendants = new Int32Array(this.size + 1);
    /** The position at which each subtree has all its nodes. */
    this.grown = new Int32Array(this.size + 1);
    this.grown.set(this.opened);
    for (let node = this.size - 1; node >= 0; node--) {
      const parent = this.parents[node] === NONE ? this.size : this.parents[node];
      [this.nextSibling[node], this.firstChild[parent]] = [this.firstChild[parent], node];
      this.descendants[parent] += this.descendants[node] + 1;
      this.grown[parent] = Math.max(this.grown[parent], this.grown[node]);
    }
    const [events, eventNodes] = eventsOf(this.opened, this.closed, length);
    this.events = events;
    this.eventNodes = eventNodes;
    /** The positions at which a choice is undone, or an entry is taken. */
    this.counted = this.closed
      .filter((at, node) => at !== NO_POSITION && this.fate(node) === this.#countedFate)
      .sort();
  }

  get #countedFate() {
    return this.isOfCalls ? "undone" : "finished";
  }

  /** @param {number} node */
  fate(node) {
    return FATES[this.fates[node]];
  }

  /** Whether it has the same nodes, with the same labels and answers. @param {Tree} other */
  isLike(other) {
    const wordsOf = (/** @type {Tree} */ { plain, labels, answers }, /** @type {number} */ node) =>
      `${plain.texts[labels[node]]} ${plain.texts[answers[node]]}`;
    const isSame = (/** @type {number} */ parent, /** @type {number} */ node) =>
      parent === other.parents[node] && wordsOf(this, node) === wordsOf(other, node);
    return this.size === other.size && this.parents.every(isSame);
  }

  /** Those that are opened by then. NONE has the roots. @param {number} node */
  children(node, position = NO_POSITION) {
    const children = [];
    let child = this.firstChild[node === NONE ? this.size : node];
    for (; child !== NONE && this.opened[child] <= position; child = this.nextSibling[child])
      children.push(child);
    return children;
  }

  /** From a root down to that node. @param {number} node */
  path(node) {
    const path = [];
    for (let link = node; link !== NONE; link = this.parents[link]) path.push(link);
    return path.reverse();
  }

  /** The entry that is being visited once that event is past. @param {number} event */
  visitedAt(event) {
    for (; event >= 0; event--) {
      const node = this.eventNodes[event];
      if (this.closed[node] !== this.events[event]) return this.parents[node];
      if (this.fate(node) !== "dropped") return node;
    }
    return NONE;
  }

  /** The node under the halo: the call that runs or has just returned, or the entry being visited. @param {Moment} moment */
  focus({ first, position, isFinished }) {
    if (isFinished && this.plain.found !== NONE) return this.plain.found;
    const event = countUpTo(this.events, position) - 1;
    if (event < 0) return NONE;
    if (!this.isOfCalls) return isFinished ? NONE : this.visitedAt(event);
    let node = this.eventNodes[event];
    if (isFinished ? this.fate(node) === "raised" : this.events[event] > first) return node;
    while (node !== NONE && this.closed[node] <= position) node = this.parents[node];
    return node;
  }

  /** This gives each node's look: its fate, or else `path`, `found` or `waiting`. @param {Moment} moment */
  looks(moment) {
    const path = new Set(this.path(this.focus(moment)));
    const hasFound = moment.isFinished && this.plain.found !== NONE;
    for (const node of hasFound ? this.path(this.plain.meeting) : []) path.add(node);
    return (/** @type {number} */ node) => {
      const isClosed = this.closed[node] <= moment.position;
      if (path.has(node) && hasFound) return "found";
      if (path.has(node) && !(isClosed && this.isOfCalls)) return "path";
      return isClosed ? this.fate(node) : "waiting";
    };
  }

  /** @param {number} position */
  counters(position) {
    const count = countUpTo(this.opened, position);
    return {
      count,
      closed: countUpTo(this.counted, position),
      depth: this.deepest[count - 1] ?? 0,
    };
  }

  /** If an inner call begins there, where it returns; or going back, the reverse. @param {number} position @param {number} way */
  acrossSubtree(position, way) {
    const node = this.eventNodes[countUpTo(this.events, position) - 1];
    const [from, to] = way > 0 ? [this.opened, this.closed] : [this.closed, this.opened];
    const leaps =
      from[node] === position && to[node] !== NO_POSITION && this.parents[node] !== NONE;
    return leaps ? to[node] : undefined;
  }

  /** A step opens or closes one call; or it takes an entry, and adds all that it leads to. */
  stops() {
    if (this.isOfCalls) return [...this.events];
    const isLast = (/** @type {number} */ event) =>
      event + 1 === this.events.length || this.visitedAt(event + 1) !== this.visitedAt(event);
    return [...this.events.filter((_, event) => isLast(event))];
  }
}

/** The positions at which something happens, rising, and the node that it happens to. @param {Int32Array} opened @param {Int32Array} closed @param {number} length */
function eventsOf(opened, closed, length) {
  const nodes = new Int32Array(length + 1).fill(NONE);
  for (let node = 0; node < opened.length; node++) {
    nodes[opened[node]] = node;
    if (closed[node] !== NO_POSITION) nodes[closed[node]] = node;
  }
  const positions = nodes.map((node, position) => (node === NONE ? NONE : position));
  return [positions, nodes].map((numbers) => numbers.filter((number) => number !== NONE));
}
