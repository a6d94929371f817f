/** Seeks in a trace, either way. It is the twin of trace/cursor.py. */

import { NONE } from "../maze.js";
import { beginsStep, Op, WIDTH } from "./trace.js";

export const State = { FREE: 0, WAITING: 1, VISITED: 2, DEAD_END: 3, PATH: 4 };

/**
 * The search as it stood after `position` rows.
 * Each row remembers the value it replaced, so undoing it costs no more than doing it.
 */
export class Cursor {
  position = 0;
  visited = 0;
  discovered = 0;
  backtracks = 0;
  waiting = 0;
  /** The rows at which the frontier grew larger than ever. @type {number[]} */
  #peaks = [];
  #replaced;

  /** @param {import("./trace.js").Trace} trace */
  constructor(trace) {
    const cells = trace.maze.costs.length;
    this.trace = trace;
    this.length = trace.rows.length / WIDTH;
    this.states = new Uint8Array(cells);
    this.parents = new Int32Array(cells).fill(NONE);
    this.latestSeats = new Int32Array(cells).fill(NONE);
    /** Steps from the start; true once a cell is visited. */
    this.distances = new Int32Array(cells);
    const { discovered, max_frontier } = trace.counters;
    /** The cell in each seat, or NONE. */
    this.seats = new Int32Array(Math.max(discovered, max_frontier, trace.numbers.length / 3)).fill(
      NONE,
    );
    this.#replaced = new Int32Array(this.length);
  }

  /** @param {number} position */
  seek(position) {
    while (this.position < position) this.#do(this.position++);
    while (this.position > position) this.#undo(--this.position);
  }

  get finished() {
    return this.position === this.length;
  }

  /** @returns {Record<string, number>} */
  counters() {
    const { visited, discovered, backtracks } = this;
    return { visited, discovered, backtracks, max_frontier: this.#peaks.length };
  }

  /** The first seats that are taken, in the order they will be left. @param {number} most */
  frontier(most = Infinity) {
    const { frontier } = this.trace;
    const wanted = Math.min(most, this.waiting);
    const step = frontier === "stack" || frontier === "calls" ? -1 : 1;
    const seats = [];
    for (let seat = step > 0 ? 0 : this.waiting - 1; seats.length < wanted; seat += step) {
      if (this.seats[seat] !== NONE) seats.push(seat);
    }
    return seats;
  }

  /** @param {number} seat */
  isOutdated(seat) {
    return this.latestSeats[this.seats[seat]] !== seat;
  }

  /** The row that began the step under way; NONE until a cell is examined. */
  stepStart() {
    let index = this.position - 1;
    while (index >= 0 && !beginsStep(this.trace.rows[index * WIDTH])) index--;
    return index;
  }

  /** The cell under the halo. */
  examined() {
    const index = this.stepStart();
    return index === NONE ? NONE : this.trace.rows[index * WIDTH + 2];
  }

  /** Whether the cell of a JOIN row that is done was already waiting. @param {number} index */
  joinedAgain(index) {
    return this.#replaced[index] !== NONE;
  }

  /** The cells from this one back to the start. @param {number} cell */
  parentChain(cell) {
    const chain = [];
    for (let link = cell; link !== NONE; link = this.parents[link]) chain.push(link);
    return chain;
  }

  /** @param {number} index */
  #do(index) {
    const { rows } = this.trace;
    const op = rows[index * WIDTH];
    const cell = rows[index * WIDTH + 2];
    const other = rows[index * WIDTH + 3];
    if (op === Op.JOIN || op === Op.ENTER) {
      this.#replaced[index] = this.latestSeats[cell];
      if (this.latestSeats[cell] === NONE) this.discovered++;
      this.latestSeats[cell] = other;
      this.seats[other] = cell;
      this.states[cell] = State.WAITING;
      if (++this.waiting > this.#peaks.length) this.#peaks.push(index);
    } else if (op === Op.VISIT || op === Op.DROP || op === Op.RETREAT) {
      this.seats[other] = NONE;
      this.waiting--;
    }
    if (op === Op.ENTER) this.parents[cell] = other ? this.seats[other - 1] : NONE;
    if (op === Op.VISIT || op === Op.ENTER) {
      const parent = this.parents[cell];
      this.distances[cell] = parent === NONE ? 0 : this.distances[parent] + 1;
      this.states[cell] = State.VISITED;
      this.visited++;
    } else if (op === Op.RETREAT) {
      this.states[cell] = State.DEAD_END;
      this.backtracks++;
    } else if (op === Op.LINK) {
      this.#replaced[index] = this.parents[cell];
      this.parents[cell] = other;
    } else if (op === Op.TRACE) this.states[cell] = State.PATH;
    else if (op === Op.END) this.#paintCalls(State.PATH);
  }

  /** @param {number} index */
  #undo(index) {
    const { rows } = this.trace;
    const op = rows[index * WIDTH];
    const cell = rows[index * WIDTH + 2];
    const other = rows[index * WIDTH + 3];
    if (op === Op.VISIT || op === Op.ENTER) {
      this.states[cell] = State.WAITING;
      this.visited--;
    } else if (op === Op.RETREAT) {
      this.states[cell] = State.VISITED;
      this.backtracks--;
    } else if (op === Op.LINK) this.parents[cell] = this.#replaced[index];
    else if (op === Op.TRACE) this.states[cell] = State.VISITED;
    else if (op === Op.END) this.#paintCalls(State.VISITED);
    if (op === Op.ENTER) this.parents[cell] = NONE;
    if (op === Op.JOIN || op === Op.ENTER) {
      this.seats[other] = NONE;
      this.waiting--;
      this.latestSeats[cell] = this.#replaced[index];
      if (this.latestSeats[cell] === NONE) {
        this.states[cell] = State.FREE;
        this.discovered--;
      }
      if (this.#peaks.at(-1) === index) this.#peaks.pop();
    } else if (op === Op.VISIT || op === Op.DROP || op === Op.RETREAT) {
      this.seats[other] = cell;
      this.waiting++;
    }
  }

  /** Backtracking traces nothing back: at the end, its call stack is the path. @param {number} state */
  #paintCalls(state) {
    if (this.trace.frontier === "calls")
      for (const cell of this.trace.path) this.states[cell] = state;
  }
}
