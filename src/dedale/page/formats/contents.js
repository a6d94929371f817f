/** What a draft holds, and whether any of it is the person's own work. */

import { isUnbegun } from "../state/exercises.js";
import { digest, isTrial } from "./draft.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** @type {WeakMap<Draft, string>} */
const fingerprints = new WeakMap();

/** Two drafts are identical if this is, whatever their names and their progress. @param {Draft} draft */
export function workIn({ source, typed, rules, exercise, board, isAuthored }) {
  // The board of one of ours may change with a release.
  const setting = typeof exercise === "string" ? [] : [rules, board];
  return JSON.stringify([source, typed, exercise, isAuthored, ...setting]);
}

/** Whether it holds only what the page or an exercise began it with. @param {Draft} draft */
export function isStarter(draft) {
  if (!draft.exercise) return draft.id === "first" && !draft.changed;
  return !draft.isAuthored && !draft.typed && isUnbegun(draft);
}

/** @param {Draft} draft */
export function fingerprintOf(draft) {
  const known = fingerprints.get(draft) ?? digest(`${draft.passed} ${workIn(draft)}`);
  fingerprints.set(draft, known);
  return known;
}

/** A file or a link that was only opened is none: it can be opened again. @param {Draft} draft */
export function isOwnWork(draft) {
  if (isTrial(draft)) return false;
  return draft.passed || (draft.changed > 0 && !isStarter(draft));
}
