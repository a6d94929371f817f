/** The exercise of a draft: one of ours, or a teacher's. */

import { boot } from "../boot.js";
import { digest, NO_RULES, newDraft } from "../formats/draft.js";
import { language } from "../language.js";
import { areSame } from "../same.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").Words} Words */
/** @typedef {{id: string, chapter: string, board: import("../drawing.js").Content | null, words: Record<string, Words>}} Ours */
/** What a draft needs to be in an exercise. @typedef {Pick<Draft, "exercise" | "board"> & Partial<Pick<Draft, "rules">>} Setting */

/** @param {unknown} id */
export function oursNamed(id) {
  return boot.exercises.find((exercise) => exercise.id === id);
}

/** @param {Setting} setting @returns {Words | null} */
export function wordsOf({ exercise }) {
  if (typeof exercise !== "string") return exercise;
  return oursNamed(exercise)?.words[language.value] ?? null;
}

/** @param {Draft["exercise"]} exercise */
export function handoutIn(exercise) {
  return exercise && typeof exercise !== "string" && "functions" in exercise ? exercise : null;
}

/** A saved .py file names its exercise by this. @param {Draft["exercise"]} exercise */
export function keyOf(exercise) {
  if (typeof exercise === "string") return exercise;
  return handoutIn(exercise)?.id ?? digest(JSON.stringify(exercise));
}

/**
 * Its key outlasts a change of wording. If the teacher has mended its code instead, its title and
 * its functions tell.
 * @param {Draft["exercise"]} one @param {Draft["exercise"]} other
 */
export function areOneExercise(one, other) {
  if (!one || !other) return false;
  if (typeof one === "string" || typeof other === "string") return one === other;
  const [names, otherNames] = [one, other].map((each) => namesIn(each.starter));
  return keyOf(one) === keyOf(other) || (one.title === other.title && areSame(names, otherNames));
}

/** Of the functions that some code defines. @param {string} source */
export function namesIn(source) {
  return [...source.matchAll(/^\s*def +([^\W_][^\s(]*)/gm)].map(([, name]) => name);
}

/** @param {Setting} setting */
export function starterOf(setting) {
  const { title = "", starter = "" } = wordsOf(setting) ?? {};
  const id = `${typeof setting.exercise === "string" ? "exercise" : "set"} ${keyOf(setting.exercise)}`;
  return asToday(newDraft({ id, name: title, source: starter, ...setting }));
}

/** @param {Ours} ours */
export function starterOfOurs({ id, board }) {
  return starterOf({ exercise: id, board });
}

/** In each language. @param {Draft["exercise"]} exercise */
export function startersOf(exercise) {
  if (typeof exercise !== "string") return exercise ? [exercise.starter] : [];
  return Object.values(oursNamed(exercise)?.words ?? {}).map(({ starter }) => starter);
}

/** Whether its code is still a starter. @param {Draft} draft */
export function isUnbegun({ exercise, source }) {
  return startersOf(exercise).includes(source);
}

/**
 * The board of one of ours is this release's, whatever was stored or sent.
 * An untouched starter is in the page's language.
 * @param {Draft} draft @returns {Draft}
 */
export function asToday(draft) {
  const ours = oursNamed(draft.exercise);
  if (!ours) return draft;
  const source = isUnbegun(draft) ? ours.words[language.value].starter : draft.source;
  return { ...draft, source, board: ours.board };
}

/** How the engine is told of its exercise. With none, its call is guessed. @param {Draft} draft @returns {object | null} */
export function declarationOf(draft) {
  const { exercise, rules, board, source, name, isAuthored } = draft;
  if (typeof exercise === "string") return { name: exercise, language: language.value };
  if (handoutIn(exercise)) return { handout: exercise };
  if (exercise)
    return { former: isAuthored ? { ...exercise, starter: source } : exercise, rules, board };
  return isAuthored ? { file: source, title: name } : declarationOfFirst(draft);
}

/** The program that My code opens on is ours, until most of its lines have been replaced. @param {Draft} draft */
function declarationOfFirst({ id, source, rules }) {
  const isForPaths = [null, "path", "cheapest"].includes(rules.task);
  if (id !== "first" || !isForPaths || rules.function || rules.call) return null;
  for (const [written, starter] of Object.entries(boot.firstPrograms)) {
    const lines = starter.split("\n").filter(Boolean);
    const kept = lines.filter((line) => source.includes(line));
    if (2 * kept.length < lines.length || !namesIn(source).includes(namesIn(starter)[0])) continue;
    if (areSame(rules, NO_RULES)) return { name: id, language: written };
    return { former: { title: "", statement: "", hints: [], starter }, rules, board: null };
  }
  return null;
}
