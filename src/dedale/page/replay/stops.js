/** The positions at which a replay stops, going by cells, by lines or by events. */

import { NONE } from "../maze.js";
import { programStops } from "./program.js";
import { beginsStep, Op, rowAt, seatNumbers, WIDTH } from "./trace.js";

/** @typedef {import("./trace.js").Trace} Trace */
/** @typedef {"cell" | "line" | "event"} Grain */

const FINDERS = { cell: cellStops, line: lineStops, event: eventStops };
/** @type {WeakMap<Trace, Partial<Record<Grain, number[]>>>} */
const known = new WeakMap();

/** Rising, from 0, the untouched board, to the end. @param {Trace} trace @param {Grain} grain */
export function stopsOf(trace, grain) {
  const stops = known.get(trace) ?? {};
  known.set(trace, stops);
  const find = () =>
    trace.program ? programStops(trace, trace.program, grain) : FINDERS[grain](trace);
  stops[grain] ??= [0, ...find(), trace.rows.length / WIDTH];
  return stops[grain];
}

/** The number of the last stop at or before a position. @param {number[]} stops @param {number} position */
export function stepAt(stops, position) {
  let [low, high] = [0, stops.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (stops[middle] <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** After the last thing that each step does. @param {Trace} trace @returns {number[]} */
function cellStops({ rows }) {
  const stops = [];
  let done = 0;
  for (let index = 0; index * WIDTH < rows.length; index++) {
    const op = rows[index * WIDTH];
    if (done && beginsStep(op)) stops.push(done);
    if (op < Op.LINE) done = index + 1;
  }
  return stops;
}

/** After each line and what it did; tracing the path back still goes cell by cell. @param {Trace} trace @returns {number[]} */
function lineStops({ rows, lineSentences }) {
  const stops = [];
  for (let index = 1; index * WIDTH < rows.length; index++) {
    const op = rows[index * WIDTH];
    const before = rows[(index - 1) * WIDTH];
    const tracing = op === Op.TRACE && before === Op.TRACE;
    const returning = op === Op.END && lineSentences[before - Op.LINE] !== "effect";
    if (op >= Op.LINE || tracing || returning) stops.push(index);
  }
  return stops;
}

/**
 * On reaching the goal; and, where cells come out by a number, before that number rises
 * (the end of a ring, in BFS); else at each dead end.
 * @param {Trace} trace @returns {number[]}
 */
function eventStops(trace) {
  const stops = stopsOf(trace, "cell");
  const distances = new Int32Array(trace.maze.costs.length);
  const events = [];
  let [level, previousOp] = [Infinity, NONE];
  for (let step = 1; step < stops.length; step++) {
    const rows = [];
    for (let index = stops[step - 1]; index < stops[step]; index++) rows.push(rowAt(trace, index));
    const { op, cell, other } = rows.find((row) => row.op < Op.LINE) ?? rows[0];
    for (const row of rows) if (row.op === Op.LINK) distances[row.cell] = distances[row.other] + 1;
    if (trace.label && op === Op.VISIT) {
      const number = seatNumbers(trace, other)[trace.label] ?? distances[cell];
      if (number > level) events.push(stops[step - 1]);
      level = number;
    }
    const stuck = op === Op.VISIT && !rows.some((row) => row.op === Op.JOIN);
    const deadEnd = !trace.label && (stuck || (op === Op.RETREAT && previousOp === Op.ENTER));
    const arrived = (op === Op.VISIT || op === Op.ENTER) && cell === trace.maze.goal;
    if (deadEnd || arrived) events.push(stops[step]);
    previousOp = op;
  }
  return events;
}
