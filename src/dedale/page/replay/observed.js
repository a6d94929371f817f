/** Reads what was observed of a learner's run. trace/observed.py explains it. */

import { NONE } from "../maze.js";
import { rowAt, textOf } from "./trace.js";

/** @typedef {import("./trace.js").Trace} Trace */
/** @typedef {import("./cursor.js").Cursor} Cursor */

/**
 * @typedef {object} Variable
 * @property {number} entry
 * @property {string} scope a module's file, or a depth among the calls
 * @property {string} name
 * @property {string} value or the type of a container
 * @property {number} node
 * @property {number} container that holds its entries, or NONE
 */

/** Whether the run ends on something to mend. @param {Trace} trace */
export function hasError({ blamed, failed }) {
  return failed || blamed.length > 0;
}

/** The file that holds a line of the source, or else the first. @param {Trace} trace @param {number} line */
export function fileOf({ files: starts, source }, line) {
  const files = Object.entries(starts).sort((a, b) => a[1] - b[1]);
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
  const { values, texts } = cursor.trace;
  if (!values.length) return "";
  const written = cursor.value("written", cell);
  return written === NONE ? values[cell] : texts[written].split("\t")[1];
}

/** @param {Trace} trace */
export function faultyLines(trace) {
  if (!hasError(trace)) return [];
  const { blamed } = trace;
  const last = ownLine(trace, rowAt(trace, trace.length - 1).line);
  return blamed.length || last === null ? blamed : [last];
}

/** Null if it is in some other file than the program's own. @param {Trace} trace @param {number} line */
export function ownLine(trace, line) {
  return line !== NONE && fileOf(trace, line).start === 0 ? line : null;
}
