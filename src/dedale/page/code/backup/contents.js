/** What a draft holds, and whether any of it is the person's own work. */

import { boot } from "../../boot.js";
import { indexOf } from "../../exercises/ours.js";

/** @typedef {import("../drafts.js").Draft} Draft */

/** Two drafts are identical if this is, whatever their names and their progress. @param {Draft} draft */
export function contentOf({ source, typed, rules, exercise, board, isAuthored }) {
  // The rules and the board of one of ours may change with a release.
  const setting = typeof exercise === "string" ? [] : [rules, board];
  return JSON.stringify([source, typed, exercise, isAuthored, ...setting]);
}

/** Whether it holds only what the page or an exercise began it with. @param {Draft} draft */
export function isStarter({ id, source, typed, exercise, isAuthored, changed }) {
  if (!exercise) return id === "first" && !changed;
  if (isAuthored || typed) return false;
  if (typeof exercise !== "string") return source === exercise.starter;
  const translations = Object.values(boot.exercises[indexOf(exercise)]?.words ?? {});
  return translations.some(({ starter }) => starter === source);
}

/** A file or a link that was only opened is none: it can be opened again. @param {Draft} draft */
export function isOwnWork(draft) {
  return draft.passed || (draft.changed > 0 && !isStarter(draft));
}
