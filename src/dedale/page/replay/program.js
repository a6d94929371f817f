/** Seeks in the trace of a learner's program. See learner/watching/trace.py and replay.py. */

import { NONE } from "../maze.js";
import { Cursor, State } from "./cursor.js";
import { WIDTH } from "./trace.js";

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string[]} texts
 * @property {{name: string, kind: string, peak: number, colour: string}[]} containers
 * @property {number[]} layers
 * @property {number} frontier
 * @property {string} mood
 * @property {number} errorLine
 * @property {Record<string, string>[]} outcome
 */
/** @typedef {import("./trace.js").Trace} Trace */

export const Act = { LINE: 0, ADD: 1, REMOVE: 2, READ: 3, PRINT: 4, END: 5 };
export const CALLS = 0;
export const GRID = 1;
const OPS = 8;

/** @param {Trace} trace @param {number} index */
export function actAt({ rows }, index) {
  const at = index * WIDTH;
  return {
    act: rows[at] % OPS,
    container: Math.floor(rows[at] / OPS),
    text: rows[at + 1],
    cell: rows[at + 2],
    other: rows[at + 3],
  };
}

/** A step is a cell that leaves the frontier, or a recursive call that begins or ends. @param {ReturnType<typeof actAt>} row @param {number} frontier */
function beginsStep({ act, container, cell }, frontier) {
  if (container !== frontier || (act !== Act.ADD && act !== Act.REMOVE)) return false;
  return container === CALLS ? cell !== NONE : act === Act.REMOVE;
}

/**
 * Where a replay stops, but for the two ends. Events are the lines that change a container or print.
 * @param {Trace} trace @param {Program} program @param {import("./stops.js").Grain} grain
 */
export function programStops(trace, program, grain) {
  const length = trace.rows.length / WIDTH;
  /** Before, or after, each line that has such a row. @param {(row: ReturnType<typeof actAt>) => boolean} wanted */
  function around(wanted, after = false) {
    const stops = [];
    let [line, found] = [0, false];
    for (let index = 0; index < length; index++) {
      const row = actAt(trace, index);
      if (row.act === Act.LINE || (row.container === CALLS && row.act === Act.ADD)) {
        if (found) stops.push(after ? index : line);
        [line, found] = [index, false];
      }
      found ||= wanted(row);
    }
    return found && !after ? [...stops, line] : stops;
  }
  /** @param {ReturnType<typeof actAt>} row */
  const adds = ({ act, container }) => act === Act.ADD && container !== CALLS;
  const finders = {
    line: () => around(() => true),
    event: () =>
      around(
        (row) => adds(row) || row.act === Act.PRINT || beginsStep(row, program.frontier),
        true,
      ),
    cell: () =>
      [around((row) => beginsStep(row, program.frontier)), around(adds)].find(
        (stops) => stops.length,
      ) ?? [],
  };
  return [...finders[grain](), length - 1].filter((stop) => stop > 0);
}

export class ProgramCursor extends Cursor {
  lines = 0;
  /** The rows that printed. @type {number[]} */
  prints = [];
  cellsRead = 0;

  /** @param {Trace} trace @param {Program} program */
  constructor(trace, program) {
    super({ ...trace, counters: { discovered: 0, max_frontier: 0 } });
    this.trace = trace;
    this.program = program;
    const cells = trace.maze.costs.length;
    /** Each container's entries, as the rows that hold their text and cell. @type {number[][]} */
    this.entries = program.containers.map(() => []);
    this.counts = program.containers.map(() => new Int32Array(cells));
    this.reads = new Int32Array(cells);
    this.seek(this.length);
    this.totals = { lines: this.lines, cellsRead: this.cellsRead };
    this.seek(0);
  }

  /** @param {number} position */
  seek(position) {
    while (this.position < position) this.#apply(this.position++, 1);
    while (this.position > position) this.#apply(--this.position, -1);
  }

  /** @param {number} index @param {number} way 1 to do the row, -1 to undo it */
  #apply(index, way) {
    const { act, container, cell, other } = actAt(this.trace, index);
    if (act === Act.LINE) this.lines += way;
    else if (act === Act.READ) {
      this.reads[cell] += way;
      if (this.reads[cell] === (way > 0 ? 1 : 0)) this.cellsRead += way;
    } else if (act === Act.PRINT) {
      if (way > 0) this.prints.push(index);
      else this.prints.pop();
    } else if (act === Act.END) {
      for (const step of this.trace.path) this.states[step] = way > 0 ? State.PATH : State.FREE;
    } else {
      const joins = (act === Act.ADD) === way > 0;
      this.entries[container].splice(other, joins ? 0 : 1, ...(joins ? [index] : []));
      if (cell !== NONE) this.counts[container][cell] += joins ? 1 : -1;
    }
  }

  /** The containers that hold a cell, from the one whose colour it takes. @param {number} cell */
  holders(cell) {
    const { frontier, layers } = this.program;
    return [frontier, ...layers.filter((layer) => layer !== frontier)].filter(
      (layer) => this.counts[layer][cell],
    );
  }

  /** @param {number} container */
  colourOf(container) {
    return container === this.program.frontier
      ? "waiting"
      : this.program.containers[container].colour;
  }

  /** The latest row that is done and passes a test. @param {(row: ReturnType<typeof actAt>) => boolean} test */
  latest(test) {
    for (let index = this.position - 1; index >= 0; index--) {
      const row = actAt(this.trace, index);
      if (test(row)) return row;
    }
    return null;
  }

  examined() {
    return this.finished
      ? NONE
      : (this.latest((row) => beginsStep(row, this.program.frontier))?.cell ?? NONE);
  }
}
