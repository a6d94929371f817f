/** Seeks in a trace, either way. It is the twin of trace/cursor.py. */

import { NONE } from "../maze.js";
import { beginsStep, goesByTree } from "./stops.js";
import { ADD, LINE, latestMark, MARK, numbersOf, REMOVE, rowAt, SET, WIDTH } from "./trace.js";

/** Their nodes are not kept track of: a deep recursion has thousands of them. */
const UNCOUNTED = ["contents", "variables", "calls", "ended"];
/** What a node counts as, once it has joined a container with that role. See trace/counters.py. @type {Record<string, string | undefined>} */
const COUNTED_AS = {
  frontier: "discovered",
  trail: "discovered",
  visited: "visited",
  dead_ends: "backtracks",
  finished: "backtracks",
  abandoned: "backtracks",
};
const NOTHING = new Int32Array();

/**
 * The containers as they stood after `position` rows. An entry is the number of its row.
 * Each row remembers what it displaced, so undoing it costs no more than doing it.
 */
export class Cursor {
  position = 0;
  lines = 0;
  /** The rows at which the frontier grew larger than ever. @type {number[]} */
  #peaks = [];
  /** The rows that began a step. @type {number[]} */
  #stepStarts = [];
  /** How many times each node has joined a counter's containers. @type {Record<string, Int32Array>} */
  #joins = {};
  /** How many nodes ever have. @type {Record<string, number>} */
  #met = { visited: 0, discovered: 0, backtracks: 0 };
  #counterOf;
  #displaced;
  #latestBefore;

  /** @param {import("./trace.js").Trace} trace */
  constructor(trace) {
    const { containers, world, length } = trace;
    this.trace = trace;
    /** @type {number[][]} */
    this.entries = containers.map(() => []);
    const sizes = containers.map(({ role }) => (UNCOUNTED.includes(role) ? 0 : world.size));
    this.counts = sizes.map((size) => (size ? new Int32Array(size) : NOTHING));
    /** In each container, each node's latest entry. */
    this.latest = sizes.map((size) => (size ? new Int32Array(size).fill(NONE) : NOTHING));
    this.#counterOf = containers.map(({ role }) => COUNTED_AS[role]);
    for (const counter in this.#met) this.#joins[counter] = new Int32Array(world.size);
    this.#displaced = new Int32Array(length);
    this.#latestBefore = new Int32Array(length);
  }

  /** @param {number} position */
  seek(position) {
    const { rows } = this.trace;
    // A tree's rows change nothing here, and there may be hundreds of thousands of them.
    for (let index = this.position; index < position; index++)
      if (rows[index * WIDTH] < MARK) this.#do(index);
    for (let index = this.position - 1; index >= position; index--)
      if (rows[index * WIDTH] < MARK) this.#undo(index);
    this.position = position;
  }

  get finished() {
    return this.position === this.trace.length;
  }

  /** Of frontiers that take turns, it is the one whose turn it is. */
  get frontier() {
    const latest = this.trace.rows[this.stepStart * WIDTH + 2];
    return this.trace.other_frontiers.includes(latest) ? latest : this.trace.frontier;
  }

  get waiting() {
    return this.entries[this.frontier];
  }

  countWaiting() {
    let count = this.entries[this.trace.frontier].length;
    for (const other of this.trace.other_frontiers) count += this.entries[other].length;
    return count;
  }

  /** The row that began the step under way; NONE before the first. */
  get stepStart() {
    return this.#stepStarts.at(-1) ?? NONE;
  }

  /** @returns {Record<string, number>} */
  counters() {
    const others = { max_frontier: this.#peaks.length, lines: this.lines };
    const ofTree = this.trace.observed && this.trace.tree?.counters(this.position);
    return { ...this.#met, ...others, ...this.declaredNumbers(), ...ofTree };
  }

  /** The latest value of each comes first among its entries. @returns {Record<string, number>} */
  declaredNumbers() {
    const numbers = this.trace.containers.flatMap(({ role, name }, container) => {
      const latest = role === "number" ? this.entries[container].at(0) : null;
      if (latest === null) return [];
      return [[name, latest === undefined ? 0 : rowAt(this.trace, latest).value]];
    });
    return Object.fromEntries(numbers);
  }

  /** The container whose colour the node takes, or NONE. @param {number} node */
  holder(node) {
    for (const container of this.trace.layers) if (this.counts[container][node]) return container;
    return NONE;
  }

  /** The role of that container. @param {number} node @returns {string | undefined} */
  role(node) {
    return this.trace.containers[this.holder(node)]?.role;
  }

  /** @param {string} role @param {number} node */
  entryOf(role, node) {
    return this.latest[this.trace.roles[role]]?.[node] ?? NONE;
  }

  /** A node's parent, or its distance among our own visited; NONE if it has none. @param {string} role @param {number} node */
  value(role, node) {
    const entry = this.entryOf(role, node);
    const isHeld = entry !== NONE && this.counts[this.trace.roles[role]][node] > 0;
    return isHeld ? rowAt(this.trace, entry).value : NONE;
  }

  /** The first node to be finished has rank 1. One that is not finished has NONE. @param {number} node */
  rank(node) {
    if (this.role(node) !== "finished") return NONE;
    return rowAt(this.trace, this.latest[this.holder(node)][node]).value;
  }

  /** @param {number} node */
  numbers(node) {
    const entry = this.entryOf("frontier", node);
    return entry === NONE ? {} : numbersOf(this.trace, rowAt(this.trace, entry));
  }

  /** Whether its node has joined the frontier again since, where that outdates an entry. @param {number} entry */
  isOutdated(entry) {
    if (!this.trace.containers[this.trace.frontier].outdates) return false;
    return this.entryOf("frontier", rowAt(this.trace, entry).node) > entry;
  }

  /** The node under the halo. */
  examined(byLine = false) {
    if (this.finished || !this.position) return NONE;
    const { op, container, node, value } = rowAt(this.trace, this.position - 1);
    if (op === LINE && node !== NONE) return node;
    if (byLine && container === this.trace.roles.back_arcs) return value;
    return this.stepStart === NONE ? NONE : rowAt(this.trace, this.stepStart).node;
  }

  /** Going by nodes, it is the latest line of the call that the step is about. @param {import("./stops.js").StepSize} size */
  litLine(size) {
    const { trace, position, stepStart, waiting } = this;
    if (!position) return NONE;
    const mark = goesByTree(trace, size) && !this.finished ? latestMark(trace, position) : NONE;
    if (mark !== NONE) return rowAt(trace, mark).place;
    let first = stepStart === NONE ? waiting.reduce((a, b) => Math.max(a, b), NONE) : stepStart;
    if (size !== "cell" || this.finished || first === NONE) first = position - 1;
    let [line, depth] = [rowAt(trace, first).line, 0];
    for (let index = first + 1; index < position && depth >= 0; index++) {
      const row = rowAt(trace, index);
      const isCall = row.container === trace.roles.calls;
      if (isCall && row.op === ADD) depth++;
      if (depth === 0) line = row.line;
      if (isCall && row.op === REMOVE) depth--;
    }
    return line;
  }

  /** The nodes from this one back to the start. @param {number} node */
  parentChain(node) {
    const chain = [];
    for (let link = node; link !== NONE; link = this.value("parents", link)) chain.push(link);
    return chain;
  }

  /** @param {number} index */
  #do(index) {
    const row = rowAt(this.trace, index);
    const { op, container, place } = row;
    const node = this.#counted(row);
    if (op === LINE) this.lines++;
    if (op === ADD) this.#count(container, node, 1);
    if (op === ADD) this.#put(container, place, node, index);
    if (op === REMOVE) this.#displaced[index] = this.#take(container, place, node);
    if (op === SET) {
      this.#displaced[index] = this.entries[container][place];
      this.entries[container][place] = index;
    }
    if ((op === ADD || op === SET) && node !== NONE) {
      this.#latestBefore[index] = this.latest[container][node];
      this.latest[container][node] = index;
    }
    if (this.countWaiting() > this.#peaks.length) this.#peaks.push(index);
    if (beginsStep(this.trace, row)) this.#stepStarts.push(index);
  }

  /** @param {number} index */
  #undo(index) {
    const row = rowAt(this.trace, index);
    const { op, container, place } = row;
    const node = this.#counted(row);
    if (op === LINE) this.lines--;
    if (op === ADD) this.#count(container, node, -1);
    if (op === ADD) this.#take(container, place, node);
    if (op === REMOVE) this.#put(container, place, node, this.#displaced[index]);
    if (op === SET) this.entries[container][place] = this.#displaced[index];
    if ((op === ADD || op === SET) && node !== NONE) {
      this.latest[container][node] = this.#latestBefore[index];
    }
    if (this.#peaks.at(-1) === index) this.#peaks.pop();
    if (this.#stepStarts.at(-1) === index) this.#stepStarts.pop();
  }

  /** Each node counts once, however often it is met. @param {number} container @param {number} node @param {number} change */
  #count(container, node, change) {
    const counter = this.#counterOf[container];
    if (!counter || node === NONE) return;
    const joins = this.#joins[counter];
    if (this.trace.counts_repeats && counter === "visited") this.#met[counter] += change;
    else this.#met[counter] += Math.sign(joins[node] + change) - Math.sign(joins[node]);
    joins[node] += change;
  }

  /** The row's node, if its container keeps track of it. @param {import("./trace.js").Row} row */
  #counted({ container, node }) {
    return container === NONE || this.counts[container] === NOTHING ? NONE : node;
  }

  /** At either end, `splice` is several times slower. @param {number} container @param {number} place @param {number} node @param {number} entry */
  #put(container, place, node, entry) {
    const entries = this.entries[container];
    if (place === entries.length) entries.push(entry);
    else if (place === 0) entries.unshift(entry);
    else entries.splice(place, 0, entry);
    if (node !== NONE) this.counts[container][node]++;
  }

  /** @param {number} container @param {number} place @param {number} node */
  #take(container, place, node) {
    const entries = this.entries[container];
    const entry = entries[place];
    if (place === entries.length - 1) entries.pop();
    else if (place === 0) entries.shift();
    else entries.splice(place, 1);
    if (node !== NONE) this.counts[container][node]--;
    return entry;
  }
}
