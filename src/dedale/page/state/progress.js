/** The exercises that this browser knows of, and the work that has been done on each. */

import { computed } from "@preact/signals-core";
import { boot } from "../boot.js";
import { isPupils, isTrial } from "../formats/draft.js";
import { allDrafts } from "./drafts.js";
import { areOneExercise, asToday, starterOf, starterOfOurs } from "./exercises.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/** A teacher's trial and a class's work are no progress of the user's. */
const work = computed(() =>
  allDrafts.value.filter(
    (draft) => draft.exercise && !draft.isAuthored && !isTrial(draft) && !isPupils(draft),
  ),
);

export const ourStarters = computed(() => boot.exercises.map(starterOfOurs));
export const authored = computed(() => allDrafts.value.filter(({ isAuthored }) => isAuthored));

/** Those that the site was published with, then those that came by a link. */
export const setStarters = computed(() => {
  const linked = work.value.filter(({ exercise }) => typeof exercise !== "string");
  /** @type {Draft[]} */
  const starters = boot.published.map(starterOf);
  for (const { exercise, board, rules } of linked)
    if (!starters.some((known) => areOneExercise(known.exercise, exercise)))
      starters.push(starterOf({ exercise, board, rules }));
  return starters;
});

/** The drafts that are in that exercise, the last to be changed or to arrive first. @param {Draft["exercise"]} exercise */
export function workDoneIn(exercise) {
  const when = (/** @type {Draft} */ { changed, arrived }) => Math.max(changed, arrived);
  const found = work.value.filter((draft) => areOneExercise(draft.exercise, exercise));
  return found.sort((draft, other) => when(other) - when(draft)).map(asToday);
}

/** @param {Draft["exercise"]} exercise */
export function isPassed(exercise) {
  return workDoneIn(exercise).some(({ passed }) => passed);
}
