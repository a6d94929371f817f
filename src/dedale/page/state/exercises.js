/** Our own exercises, as drafts. */

import { boot } from "../boot.js";
import { NO_RULES, newDraft } from "../formats/draft.js";
import { language } from "../language.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").Words} Words */

/**
 * @typedef {object} Exercise
 * @property {string} id
 * @property {string} task
 * @property {boolean} shortest
 * @property {string[]} promises
 * @property {import("../drawing.js").Content} board
 * @property {Record<string, Words>} words by language
 */

/** @param {unknown} id */
export function oursNamed(id) {
  return boot.exercises.find((exercise) => exercise.id === id);
}

/** @param {Draft} draft @returns {Words | null} */
export function wordsOf({ exercise }) {
  if (typeof exercise !== "string") return exercise;
  return oursNamed(exercise)?.words[language.value] ?? null;
}

/** @param {Exercise} exercise */
export function starterOf({ id, words }) {
  const { title, starter } = words[language.value];
  return asToday(newDraft({ id: `exercise ${id}`, name: title, source: starter, exercise: id }));
}

/** Whether its code is still a starter, in any language. @param {Draft} draft */
export function isUnbegun({ exercise, source }) {
  if (typeof exercise !== "string") return source === exercise?.starter;
  return Object.values(oursNamed(exercise)?.words ?? {}).some(({ starter }) => starter === source);
}

/**
 * The rules and the board of one of ours are this release's, whatever was stored or sent.
 * An untouched starter is in the page's language.
 * @param {Draft} draft @returns {Draft}
 */
export function asToday(draft) {
  const ours = oursNamed(draft.exercise);
  if (!ours) return draft;
  const { task, shortest, promises, board, words } = ours;
  const source = isUnbegun(draft) ? words[language.value].starter : draft.source;
  return { ...draft, source, board, rules: { ...NO_RULES, task, shortest, promises } };
}
