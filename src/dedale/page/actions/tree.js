/** Moves about a tree. */

import { clock } from "../state/clock.js";
import { momentOf, tree, unfoldedNodes } from "../state/tree.js";
import { NO_POSITION } from "../tree/tree.js";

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
