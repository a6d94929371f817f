/** Moves about a tree, and asks for the lines of a long run where they are wanted. */

import { effect } from "@preact/signals-core";
import { eventAt, hasLinesAt } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { linesFrom, momentOf, tree, unfoldedNodes } from "../state/tree.js";
import { NO_POSITION } from "../tree/tree.js";

/** So that a few steps back need no other run. programs/watching/session.py allows for it. */
const EVENTS_BEFORE = 10;

/** To a call, and from there to its return; or to where an entry is taken. @param {number} node */
export function goToNode(node) {
  const [shown, [cursor]] = [tree.value, clock.cursors];
  if (!shown) return;
  const [opened, closed] = [shown.opened[node], shown.closed[node]];
  const isThere = shown.focus(momentOf(cursor)) === node && cursor.position < closed;
  clock.pause();
  clock.goToPosition(closed !== NO_POSITION && (isThere || !shown.isOfCalls) ? closed : opened);
}

/** @param {string} key */
export function toggleFold(key) {
  const others = unfoldedNodes.value.filter((other) => other !== key);
  unfoldedNodes.value = unfoldedNodes.value.includes(key) ? others : [...others, key];
}

export function keepLines() {
  effect(() => {
    const cursor = clock.cursors.at(0);
    if (!cursor || clock.stepSize !== "line" || hasLinesAt(cursor.trace, cursor.position)) return;
    linesFrom.value = Math.max(0, eventAt(cursor.trace, cursor.position) - EVENTS_BEFORE);
  });
}
