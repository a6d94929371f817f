/** Finds which cell a search takes next, and explains from its frontier why it is not another. */

import { NONE, nameOf, WALL } from "../maze.js";
import { State } from "./cursor.js";
import { Op, rowAt, seatNumbers } from "./trace.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */

/** The row at which the next cell is examined; NONE if no more are. @param {Cursor} cursor */
export function nextVisit({ trace, position, length }) {
  for (let index = position; index < length; index++) {
    const { op } = rowAt(trace, index);
    if (op === Op.VISIT || op === Op.ENTER) return index;
  }
  return NONE;
}

/**
 * @param {Cursor} cursor @param {number} pick @param {string} order the neighbours' order, in words
 * @returns {import("../language.js").Sentence[]}
 */
export function whyNot(cursor, pick, order) {
  const { trace, states } = cursor;
  const { maze } = trace;
  const { cell: right, other: rightSeat } = rowAt(trace, nextVisit(cursor));
  const values = { cell: nameOf(maze, pick), right: nameOf(maze, right), order };
  const from = nameOf(maze, cursor.seats[rightSeat - 1]);
  const answer = { key: `predict.next_${trace.frontier}`, values: { ...values, from } };
  /** @param {string} key @param {Record<string, number | string>} [more] */
  const because = (key, more) => [{ key, values: { ...values, ...more } }, answer];

  if (maze.costs[pick] === WALL) return because("predict.wall");
  if (states[pick] === State.DEAD_END) return because("predict.dead_end");
  if (states[pick] === State.VISITED) return because("predict.visited");
  if (trace.frontier === "calls") return because("predict.not_yet");
  if (states[pick] === State.FREE) return because("predict.undiscovered");
  const seat = cursor.latestSeats[pick];
  if (trace.frontier !== "priority")
    return because(`predict.behind_${trace.frontier}`, { ahead: cursor.frontier().indexOf(seat) });
  const [mine, best] = [seatNumbers(trace, seat), seatNumbers(trace, rightSeat)];
  const label = trace.label ?? "";
  if (mine[label] !== best[label])
    return because("predict.higher", { label, mine: mine[label], best: best[label] });
  if (mine.h !== best.h)
    return because("predict.higher_h", { f: mine.f, mine: mine.h, best: best.h });
  return because("predict.younger");
}
