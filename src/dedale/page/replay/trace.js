/** Reads the byte form of traces, which trace/packing.py writes. */

import { fromPlain } from "../maze.js";

const VERSION = 1;
export const WIDTH = 4;
/** See trace/trace.py. */
export const Op = {
  JOIN: 0,
  VISIT: 1,
  DROP: 2,
  LINK: 3,
  ENTER: 4,
  RETREAT: 5,
  TRACE: 6,
  END: 7,
  LINE: 8,
};

/**
 * @typedef {object} Trace
 * @property {import("../maze.js").Maze} maze
 * @property {import("./program.js").Program} [program] for a learner's, whose rows are its own
 * @property {boolean} diagonal
 * @property {string} search
 * @property {"queue" | "stack" | "calls" | "priority"} frontier
 * @property {"distance" | "g" | "h" | "f" | null} label
 * @property {string[]} source
 * @property {number[]} path
 * @property {number | null} cost
 * @property {number} lowestCost of any path
 * @property {number | null} fewestSteps of any path, when searches are compared
 * @property {Record<string, number>} counters
 * @property {Int32Array} rows
 * @property {Int32Array} numbers
 * @property {string[]} lineSentences
 */

/** @param {ArrayBuffer} packed @returns {Promise<Trace[]>} */
export async function unpack(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer();
  const length = new DataView(buffer).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  if (header.version !== VERSION) throw new Error(`trace version ${header.version}`);
  const { diagonal, lowestCost, fewestSteps, lineSentences } = header;
  const shared = { maze: fromPlain(header.maze), diagonal, lowestCost, fewestSteps, lineSentences };
  let offset = 4 + length;
  return header.traces.map((/** @type {{sizes: number[]}} */ trace) => {
    const [rows, numbers] = trace.sizes.map((size) => {
      offset += 4 * size;
      return new Int32Array(buffer, offset - 4 * size, size);
    });
    return { ...trace, ...shared, rows, numbers };
  });
}

/** @param {Trace} trace @param {number} index */
export function rowAt({ rows }, index) {
  const at = index * WIDTH;
  return { op: rows[at], line: rows[at + 1], cell: rows[at + 2], other: rows[at + 3] };
}

/** @param {Trace} trace */
export function hasLines(trace) {
  return Boolean(trace.program) || trace.rows[0] >= Op.LINE;
}

/** Whether a row of this op begins a step, when going a cell at a time. @param {number} op */
export function beginsStep(op) {
  return op !== Op.JOIN && op !== Op.LINK && op < Op.LINE;
}

/**
 * An entry's g, h and f; nothing outside a priority queue.
 * @param {Trace} trace @param {number} seat @returns {Record<string, number>}
 */
export function seatNumbers({ numbers }, seat) {
  if (!numbers.length) return {};
  return {
    g: numbers[3 * seat] / 100,
    h: numbers[3 * seat + 1] / 100,
    f: numbers[3 * seat + 2] / 100,
  };
}
