/** Finds which node a search takes next, and explains from its frontier why it is not another. */

import { hasSentence } from "../language.js";
import { NONE } from "../maze.js";
import { stepAt, stopsOf } from "./stops.js";
import { ADD, frontierKind, numbersOf, rowAt } from "./trace.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */

/** The row at which the next node is visited; NONE if no more are. @param {Cursor} cursor */
export function nextVisit({ trace, position }) {
  for (let index = position; index < trace.length; index++) {
    const { op, container } = rowAt(trace, index);
    if (op === ADD && container === trace.roles.visited) return index;
  }
  return NONE;
}

/** Going by nodes. With no visit left, it is the next step. @param {Cursor} cursor */
export function stepPastNextVisit(cursor) {
  const row = Math.max(nextVisit(cursor), cursor.position);
  return stepAt(stopsOf(cursor.trace, "cell"), row) + 1;
}

/**
 * @param {Cursor} cursor @param {number} pick @param {string} order the neighbours' order, in words
 * @returns {import("../language.js").Sentence[]}
 */
export function whyNot(cursor, pick, order) {
  const { trace, waiting } = cursor;
  const { world, label } = trace;
  const [kind, role, visit] = [frontierKind(trace), cursor.role(pick), nextVisit(cursor)];
  // Just before its visit, a node leaves the frontier; or in a recursion, is given its parent.
  const before = rowAt(trace, visit - 1);
  const values = { cell: world.name(pick), right: world.name(before.node), order };
  const answer = {
    key: `predict.next_${kind}`,
    values: { ...values, from: world.name(before.value) },
  };
  /** @param {string} key @param {Record<string, number | string>} [more] */
  const because = (key, more) => [{ key, values: { ...values, ...more } }, answer];

  if (hasSentence(`${trace.search}.next`))
    return ["predict.not_yet", `${trace.search}.next`].map((key) => ({ key, values }));
  if (world.ground(pick) === "wall") return because("predict.wall");
  if (role === "dead_ends") return because("predict.dead_end");
  if (role === "visited" || role === "finished") return because("predict.visited");
  if (kind === "calls") return because("predict.not_yet");
  if (!role) return because("predict.undiscovered");
  const place = waiting.indexOf(cursor.entryOf("frontier", pick));
  if (kind === "queue") return because("predict.behind_queue", { ahead: place });
  if (kind === "stack" || !label)
    return because("predict.behind_stack", { ahead: waiting.length - 1 - place });
  const [mine, best] = [cursor.numbers(pick), numbersOf(trace, before)];
  if (mine[label] !== best[label])
    return because("predict.higher", { label, mine: mine[label], best: best[label] });
  if (mine.h !== best.h)
    return because("predict.higher_h", { f: mine.f, mine: mine.h, best: best.h });
  return because("predict.younger");
}
