/** Where a replay stops, going by nodes, by lines or by events. trace/stops.py is its twin. */

import { NONE } from "../maze.js";
import { countUpTo } from "../sorted.js";
import { rulesFor } from "./rules.js";
import {
  ADD,
  END,
  hasSearch,
  LEAP,
  LINE,
  lineSentence,
  numbersOf,
  REMOVE,
  roleOf,
  rowAt,
} from "./trace.js";

/** @typedef {import("./trace.js").Trace} Trace */
/** @typedef {import("./trace.js").Row} Row */
/** @typedef {"cell" | "line" | "event" | "subtree"} StepSize */

const FINDERS = { cell: nodeStops, line: lineStops, event: eventStops, subtree: treeStops };
/** @type {WeakMap<Trace, Partial<Record<StepSize, number[]>>>} */
const known = new WeakMap();

/** Rising, from 0, the untouched board, to the end. @param {Trace} trace @param {StepSize} size @returns {number[]} */
export function stopsOf(trace, size) {
  if (size === "cell" && !hasSearch(trace)) return stopsOf(trace, trace.tree ? "subtree" : "line");
  const stops = known.get(trace) ?? {};
  known.set(trace, stops);
  stops[size] ??= [0].concat(FINDERS[size](trace), trace.length);
  return stops[size];
}

/** The number of the last stop at or before a position. @param {number[]} stops @param {number} position */
export function stepAt(stops, position) {
  return Math.max(0, countUpTo(stops, position) - 1);
}

/** Whether steps of that size are the tree's own. @param {Trace} trace @param {StepSize} size */
export function goesByTree(trace, size) {
  return Boolean(trace.tree) && (size === "subtree" || (size === "cell" && !hasSearch(trace)));
}

/** The clock leaps over those of a whole subtree. @param {Trace} trace */
function treeStops({ tree, length }) {
  return tree?.stops().filter((position) => position < length) ?? [];
}

/** The last stop before a position. @param {Trace} trace @param {StepSize} size @param {number} position */
export function stopBefore(trace, size, position) {
  const stops = stopsOf(trace, size);
  return stops[stepAt(stops, position - 1)];
}

/** @param {Trace} trace @param {Row} row */
export function beginsStep(trace, row) {
  const role = roleOf(trace, row);
  if (role === "trail") return row.node !== NONE;
  return role === "path" || role === "number" || (role === "frontier" && row.op === REMOVE);
}

/** Entering a function counts as a line, and so does each node of a path that is traced. @param {Trace} trace @param {Row} row */
function beginsLine({ roles }, { op, container }) {
  return (
    [LINE, END, LEAP].includes(op) ||
    container === roles.path ||
    (container === roles.calls && op === ADD)
  );
}

/**
 * After the last change that precedes the line that begins each step, and the end. What a learner's
 * call does after its last inner call, such as marking a dead end, belongs to its step back.
 * @param {Trace} trace
 */
function nodeStops(trace) {
  const { trail, calls } = trace.roles;
  /** @type {number[]} */
  const stops = [];
  let [changed, beforeLine, afterReturn, returned] = [0, 0, 0, false];
  for (let index = 0; ; index++) {
    const row = rowAt(trace, index);
    const stepsBack = row.container === trail && row.op === REMOVE;
    const isNewLine = !trace.hasLines || beginsLine(trace, row);
    if (isNewLine) beforeLine = changed;
    if (returned && (isNewLine || stepsBack)) [afterReturn, returned] = [changed, false];
    if (row.op === END || beginsStep(trace, row)) {
      const stop = stepsBack && afterReturn ? afterReturn : beforeLine;
      if (stop > (stops.at(-1) ?? 0)) stops.push(stop);
      afterReturn = 0;
    }
    if (row.op === END) return stops;
    if (row.op !== LINE) changed = index + 1;
    returned ||= row.container === calls && row.op === REMOVE;
  }
}

/** @param {Trace} trace */
function lineStops(trace) {
  const stops = [];
  for (let index = 1; rowAt(trace, index - 1).op !== END; index++) {
    const [before, row] = [rowAt(trace, index - 1), rowAt(trace, index)];
    // A `return` with no sentence of its own is one step with what it returns.
    const returns = before.op === LINE && !lineSentence(trace, before);
    const isReturned = returns && ["end", "path"].includes(roleOf(trace, row));
    // Where calls are recorded, a line goes on once the call that it made is over.
    const resumes = "calls" in trace.roles && row.op !== END && row.line !== before.line;
    if (resumes || (beginsLine(trace, row) && !isReturned)) stops.push(index);
  }
  return stops;
}

/**
 * After each row that the rules call an event; and where nodes come out by a number, before that
 * number rises: the end of a ring, in BFS.
 * @param {Trace} trace
 */
function eventStops(trace) {
  const stops = new Set();
  let [level, pending] = [Infinity, false];
  for (let index = 0; ; index++) {
    const row = rowAt(trace, index);
    if (pending && (beginsLine(trace, row) || beginsStep(trace, row))) {
      stops.add(index);
      pending = false;
    }
    if (row.op === END) return [...stops];
    if (trace.label && row.container === trace.roles.visited && row.op === ADD) {
      const number = numbersOf(trace, rowAt(trace, index - 1))[trace.label] ?? row.value;
      if (number > level) stops.add(stopBefore(trace, "cell", index));
      level = number;
    }
    pending ||= rulesFor(trace, index, trace.events_are_lines, "event").length > 0;
  }
}
