/** A search turn by turn, as courses put it in a table. */

import { NONE } from "../maze.js";
import { Cursor } from "./cursor.js";
import { stopsOf } from "./stops.js";
import { ADD, frontierKind, rowAt } from "./trace.js";

/**
 * @typedef {object} Turn
 * @property {number} step going by nodes
 * @property {number} end the position at which it is over
 * @property {number} taken the node that left the frontier, or whose call began or ended; NONE at first
 * @property {"seed" | "visit" | "drop" | "return"} fate
 * @property {number[]} added
 * @property {number[]} waiting the frontier afterwards, from its bottom or its front
 * @property {Map<number, {value: number, parent: number, settled: boolean}>} known in a priority queue
 * @property {number} next the node that will be chosen, in a priority queue
 */

/** @param {import("./trace.js").Trace} trace */
export function turnsOf(trace) {
  const cursor = new Cursor(trace);
  const stops = stopsOf(trace, "cell");
  const ranked = frontierKind(trace) === "priority";
  /** @type {Turn[]} */
  const turns = [];
  for (let step = 1; step < stops.length - 1; step++) {
    const visitsBefore = cursor.counters().visited;
    cursor.seek(stops[step]);
    if (cursor.entries[trace.roles.path].length) break;
    const taken = cursor.examined();
    const visits = cursor.counters().visited > visitsBefore;
    const leaving = "trail" in trace.roles ? "return" : "drop";
    const fate = taken === NONE ? "seed" : visits ? "visit" : leaving;
    if (ranked && fate === "drop") continue;
    const rows = Array.from({ length: stops[step] - stops[step - 1] }, (_, i) =>
      rowAt(trace, stops[step - 1] + i),
    );
    const added = rows.filter(
      (row) => row.op === ADD && [trace.frontier, ...trace.other_frontiers].includes(row.container),
    );
    const next = cursor.waiting.find((entry) => !cursor.isOutdated(entry));
    const isOver = next === undefined || (visits && taken === trace.world.goal);
    turns.push({
      step,
      end: stops[step],
      taken,
      fate,
      added: added.map(({ node }) => node),
      waiting: cursor.waiting.map((entry) => rowAt(trace, entry).node),
      known: ranked ? knownOf(cursor) : new Map(),
      next: isOver ? NONE : rowAt(trace, next).node,
    });
  }
  return turns;
}

/** @param {Cursor} cursor */
function knownOf(cursor) {
  const { world, label } = cursor.trace;
  /** @type {Turn["known"]} */
  const known = new Map();
  for (let node = 0; node < world.size; node++) {
    const value = cursor.numbers(node)[label ?? ""];
    const settled = cursor.entryOf("visited", node) !== NONE;
    if (value !== undefined)
      known.set(node, { value, parent: cursor.value("parents", node), settled });
  }
  return known;
}
