/** Reads the table that a recursion writes to, and says what it holds at a position. */

import { NONE } from "../maze.js";
import { fromBase64 } from "../python/files.js";
import { countUpTo } from "../sorted.js";

const WRITE_WIDTH = 5;
export const MAX_COLUMNS = 100;

/** @typedef {{name: string, is_flat: boolean, writes: string, box_side: number}} PlainTable */
/** @typedef {{position: number, cell: number, text: number, owner: number, restores: number}} Write */
/** @typedef {ReturnType<typeof readTable>} Table */

/** @param {PlainTable} plain */
export function readTable({ name, is_flat: isFlat, writes, box_side: boxSide }) {
  const numbers = new Int32Array(fromBase64(writes).buffer);
  const positions = numbers.filter((_, at) => at % WRITE_WIDTH === 0);
  /** The places of each cell's writes. @type {Map<number, number[]>} */
  const cells = new Map();
  const texts = new Set();
  for (let place = 0; place < positions.length; place++) {
    const cell = numbers[place * WRITE_WIDTH + 1];
    if (!cells.has(cell)) cells.set(cell, []);
    cells.get(cell)?.push(place);
    texts.add(numbers[place * WRITE_WIDTH + 2]);
  }
  texts.delete(NONE);
  const rows = Math.max(...[...cells.keys()].map((cell) => Math.floor(cell / MAX_COLUMNS))) + 1;
  const cols = Math.max(...[...cells.keys()].map((cell) => cell % MAX_COLUMNS)) + 1;

  /** @param {number} place @returns {Write} */
  function write(place) {
    const [position, cell, text, owner, restores] = numbers.subarray(place * WRITE_WIDTH);
    return { position, cell, text, owner, restores };
  }

  /** The latest write of each cell that is there at that position. @param {number} position */
  function at(position) {
    const last = countUpTo(positions, position) - 1;
    const latest = [...cells.values()].map((places) => places[countUpTo(places, last) - 1]);
    const known = latest.filter((place) => place !== undefined).map(write);
    return known.filter(({ text }) => text !== NONE).sort((a, b) => a.cell - b.cell);
  }

  /** The writes of a step, in order. The first values are none of them. @param {number} first @param {number} position */
  function between(first, position) {
    const [from, to] = [first, position].map((end) => countUpTo(positions, end));
    return Array.from({ length: to - from }, (_, place) => write(from + place));
  }

  return {
    name,
    isFlat,
    boxSide,
    rows,
    cols,
    texts: /** @type {number[]} */ ([...texts]),
    at,
    between,
  };
}
