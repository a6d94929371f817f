/** What a link holds of the page, and the draft that a link's program or exercise opens as. */

import { computed } from "@preact/signals-core";
import { digest, newDraft } from "../formats/draft.js";
import { say } from "../language.js";
import { clock } from "./clock.js";
import { draft } from "./drafts.js";
import { starterOf } from "./exercises.js";
import { lesson } from "./lesson.js";
import { space } from "./place.js";
import { isBoardless } from "./playing.js";
import { readyToSet } from "./review.js";
import { plainRun, searches } from "./run.js";
import { chosenPicture } from "./tree.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/**
 * @typedef {object} Shared
 * @property {Draft["exercise"]} exercise
 * @property {Draft["board"]} board
 * @property {Draft["rules"]} rules
 * @property {{name: string, source: string, typed: string, author?: string} | null} code null for an exercise to do
 */

/** @type {import("@preact/signals-core").ReadonlySignal<import("./run.js").Viewing>} */
export const viewing = computed(() => {
  const [{ stepSize, step }, chosen] = [clock.bookmark(), clock.chosenStepSize.value];
  const size = chosen === "event" ? chosen : stepSize;
  const picture = chosenPicture.value ? { picture: chosenPicture.value } : {};
  return { searches: searches.value, stepSize: size, speed: clock.speed.value, step, ...picture };
});

export const link = computed(() => ({ ...plainRun.value, ...viewing.value, lesson: lesson.value }));

/**
 * More than the address holds: the code, the exercise or the game.
 * @param {boolean} withCode @returns {import("../formats/link.js").Contents}
 */
export function linkToShare(withCode) {
  if (space.value !== "code" || !draft.value)
    return clock.held.value ? { ...link.value, step: 0, predict: true } : link.value;
  const { name, source, typed, author, exercise, board, rules, isAuthored } = draft.value;
  if (isAuthored)
    return { work: { exercise: null, board, ...readyToSet.value, rules, code: null } };
  if (typeof exercise === "string" && !withCode) return { exercise };
  if (exercise && !withCode) return { work: { exercise, board, rules, code: null } };
  const code = { name, source, typed, ...(author ? { author } : {}) };
  const work = { exercise, board, rules, code };
  return isBoardless.value ? { work } : { ...link.value, work };
}

/** The same link always has the same id, and so opens whatever was typed there since. @param {Shared} shared */
export function draftForShared(shared) {
  const { exercise, code, board, rules } = shared;
  if (!code) return starterOf({ exercise, board, rules });
  const { source, typed, author = "" } = code;
  const name = say(author ? "code.received_from" : "code.received", { name: code.name, author });
  const id = `received ${digest(JSON.stringify(shared))}`;
  return newDraft({ id, name, source, typed, exercise, board, rules, author, sent: source });
}
