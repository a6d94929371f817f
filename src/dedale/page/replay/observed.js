/** Reads what was observed of a learner's run. trace/observed.py explains it. */

import { NONE } from "../maze.js";
import { rowAt, textOf } from "./trace.js";

/** @typedef {import("./trace.js").Trace} Trace */
/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {{key: string, label: Record<string, string>, chosen: boolean}} Option */

/**
 * @typedef {object} Observed
 * @property {Record<string, number>} files
 * @property {boolean} own_data
 * @property {string[]} values
 * @property {boolean} has_start
 * @property {boolean} has_uncalled
 * @property {Record<string, string>[]} inferred
 * @property {Record<string, Option[] | undefined>} options
 * @property {number[]} blamed
 * @property {string} error
 * @property {number[]} faulty_step
 */

/**
 * @typedef {object} Variable
 * @property {number} entry
 * @property {string} scope a module's file, or a depth among the calls
 * @property {string} name
 * @property {string} value or the type of a container
 * @property {number} node
 * @property {number} container that holds its entries, or NONE
 */

/** A program in which none was recognised can only go by lines. @param {Trace} trace */
export function hasSearch({ observed, containers, frontier }) {
  return !observed || containers[frontier].peak > 0;
}

/** A learner's run may leave a container empty, or have no frontier of its own. @param {Trace} trace @param {number} container */
export function isShown({ observed, containers, frontier, used }, container) {
  return (
    !observed ||
    (used.has(container) && (container !== frontier || containers[frontier].name !== ""))
  );
}

/** Whether the run ends on something to mend. @param {Trace} trace */
export function hasError({ observed, failed }) {
  return observed !== null && (failed || observed.blamed.length > 0);
}

/** The file that holds a line of the source, or else the first. @param {Trace} trace @param {number} line */
export function fileOf({ observed, source }, line) {
  const files = Object.entries(observed?.files ?? {}).sort((a, b) => a[1] - b[1]);
  const next = Math.max(1, files.filter(([, start]) => start <= line).length);
  const [name, start] = files[next - 1] ?? ["", 0];
  return { name, start, end: files[next]?.[1] ?? source.length };
}

/** The texts of a container's entries. @param {Cursor} cursor @param {number[]} entries */
export function textsOf({ trace }, entries) {
  return entries.map((entry) => trace.texts[rowAt(trace, entry).value]);
}

/** @param {Cursor} cursor @returns {Variable[]} */
export function variablesOf({ trace, entries }) {
  return entries[trace.roles.variables].map((entry) => {
    const row = rowAt(trace, entry);
    const [scope, name, value, container] = textOf(trace, row);
    return { entry, scope, name, value, node: row.node, container: Number(container || NONE) };
  });
}

/** What the learner's grid holds there now; empty if that is not known. @param {Cursor} cursor @param {number} cell */
export function valueAt(cursor, cell) {
  const { observed, texts } = cursor.trace;
  if (!observed?.values.length) return "";
  const written = cursor.value("written", cell);
  return written === NONE ? observed.values[cell] : texts[written].split("\t")[1];
}

/** @param {Trace} trace */
export function faultyLines(trace) {
  if (!hasError(trace)) return [];
  const blamed = trace.observed?.blamed ?? [];
  const last = trace.length ? lineAt(trace, trace.length - 1) : null;
  return blamed.length || last === null ? blamed : [last];
}

/** Null if it is in some other file than the program's own. @param {Trace} trace @param {number} row */
export function lineAt(trace, row) {
  const { line } = rowAt(trace, row);
  return line !== NONE && fileOf(trace, line).start === 0 ? line : null;
}
