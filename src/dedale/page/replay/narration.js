/** Names the sentences of a step. Going by cells, it is the twin of trace/narration.py. */

import { hasMud, NONE, nameOf } from "../maze.js";
import { Op, rowAt, seatNumbers } from "./trace.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("../language.js").Sentence} Sentence */

/** What just happened, and why. @param {Cursor} cursor @returns {Sentence[]} */
export function narrate(cursor) {
  const { trace } = cursor;
  const { maze, search } = trace;
  const first = cursor.stepStart();
  if (first === NONE) {
    const values = { start: nameOf(maze, maze.start), goal: nameOf(maze, maze.goal) };
    return [{ key: cursor.waiting ? `${search}.seed` : "step.ready", values }];
  }
  const { op, cell, other } = rowAt(trace, first);
  if (op === Op.END) return outcome(trace);
  const parent = cursor.parents[cell];
  const about = {
    cell: nameOf(maze, cell),
    parent: nameOf(maze, parent),
    distance: cursor.distances[cell],
  };
  if (op === Op.TRACE)
    return [{ key: parent === NONE ? "step.trace_start" : "step.trace", values: about }];
  if (op === Op.RETREAT) {
    const key = hasChild(cursor, cell) ? "backtracking.exhausted" : "backtracking.dead_end";
    const why = { key, values: about };
    return parent === NONE ? [why] : [why, { key: "backtracking.retreat", values: about }];
  }
  const values = { ...about, ...seatNumbers(trace, other) };
  if (op === Op.DROP) return [{ key: `${search}.drop`, values }];
  const visit = { key: `${search}.visit`, values };
  if (cell === maze.goal) return [visit, { key: "step.goal" }];
  return op === Op.ENTER ? [visit] : [visit, ...arrivals(cursor, first)];
}

/** What the line that just ran did. @param {Cursor} cursor @returns {Sentence[]} */
export function narrateLine(cursor) {
  if (!cursor.position) return narrate(cursor);
  const { trace } = cursor;
  const { op, cell, other } = rowAt(trace, cursor.position - 1);
  const values = { cell: nameOf(trace.maze, cell), near: nameOf(trace.maze, other) };
  if (op >= Op.LINE) return [{ key: `line.${trace.lineSentences[op - Op.LINE]}`, values }];
  if (op === Op.LINK) return [{ key: "line.link", values }];
  if (op === Op.DROP) return [{ key: "line.pop", values }];
  if (op === Op.VISIT || op === Op.ENTER) return narrate(cursor).slice(0, 1);
  if (op === Op.JOIN && cursor.visited) return arrivals(cursor, cursor.position - 1);
  return narrate(cursor);
}

/** What makes this step an event. @param {Cursor} cursor @returns {Sentence[]} */
export function narrateEvent(cursor) {
  const { trace } = cursor;
  const first = cursor.stepStart();
  if (first === NONE || !trace.label) return narrate(cursor);
  const { op, cell } = rowAt(trace, first);
  if (op === Op.END || cell === trace.maze.goal) return narrate(cursor);
  const next = cursor.frontier().find((seat) => !cursor.isOutdated(seat)) ?? 0;
  const values = {
    cell: nameOf(trace.maze, cell),
    distance: cursor.distances[cell],
    ...seatNumbers(trace, next),
  };
  return [{ key: `${trace.search}.event`, values }];
}

/** How the step feels: it colours the sentence. @param {Cursor} cursor */
export function mood(cursor) {
  const first = cursor.stepStart();
  if (first === NONE) return "exploring";
  const { op, cell } = rowAt(cursor.trace, first);
  if (op === Op.END) return cursor.trace.path.length ? "found" : "retreating";
  if (op === Op.RETREAT || op === Op.DROP) return "retreating";
  return op === Op.TRACE || cell === cursor.trace.maze.goal ? "found" : "exploring";
}

/** Which neighbours have joined the frontier since a row. @param {Cursor} cursor @param {number} first */
function arrivals(cursor, first) {
  const { trace } = cursor;
  /** @type {Record<string, string[]>} */
  const groups = { join: [], again: [] };
  for (let index = first; index < cursor.position; index++) {
    const { op, cell } = rowAt(trace, index);
    if (op === Op.JOIN)
      groups[cursor.joinedAgain(index) ? "again" : "join"].push(nameOf(trace.maze, cell));
  }
  const sentences = Object.entries(groups)
    .filter(([, cells]) => cells.length)
    .map(([what, cells]) => ({ key: `${trace.search}.${what}`, values: { cells } }));
  return sentences.length
    ? sentences
    : [{ key: trace.label ? "step.nothing_new" : "step.dead_end" }];
}

/** @param {Cursor} cursor @param {number} cell */
function hasChild({ parents, trace }, cell) {
  const { cols } = trace.maze;
  return [-cols, 0, cols].some((down) =>
    [-1, 0, 1].some((right) => parents[cell + down + right] === cell),
  );
}

/** @param {import("./trace.js").Trace} trace @returns {Sentence[]} */
function outcome({ maze, diagonal, path, cost, lowestCost, counters }) {
  if (cost === null) return [{ key: "step.no_path", values: { visited: counters.visited } }];
  const values = { steps: path.length - 1, cost, lowest: lowestCost };
  const plain = !diagonal && !hasMud(maze);
  if (cost !== lowestCost)
    return [
      { key: "step.found", values },
      { key: plain ? "step.not_shortest" : "step.not_cheapest", values },
    ];
  return [{ key: cost === values.steps ? "step.found" : "step.found_cost", values }];
}
