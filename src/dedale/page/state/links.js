/** What a link holds of the page, and the draft that a link's program or exercise opens as. */

import { computed } from "@preact/signals-core";
import { digest, newDraft } from "../formats/draft.js";
import { say } from "../language.js";
import { clock } from "./clock.js";
import { draft } from "./drafts.js";
import { lesson } from "./lesson.js";
import { space } from "./place.js";
import { plainRun, searches } from "./run.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/**
 * @typedef {object} Shared
 * @property {Draft["exercise"]} exercise
 * @property {Draft["board"]} board
 * @property {Draft["rules"]} rules
 * @property {{name: string, source: string, typed: string} | null} code null for an exercise to do
 */

/** @type {import("@preact/signals-core").ReadonlySignal<import("./run.js").Viewing>} */
export const viewing = computed(() => {
  const [{ stepSize, step }, chosen] = [clock.bookmark(), clock.chosenStepSize.value];
  const size = chosen === "line" ? stepSize : chosen;
  return { searches: searches.value, stepSize: size, speed: clock.speed.value, step };
});

export const link = computed(() => ({ ...plainRun.value, ...viewing.value, lesson: lesson.value }));

/**
 * More than the address holds: the code, the exercise or the game.
 * @param {boolean} withCode @returns {import("../formats/link.js").Link | import("../formats/link.js").Pointer}
 */
export function linkToShare(withCode) {
  if (space.value !== "code" || !draft.value)
    return clock.held.value ? { ...link.value, step: 0, predict: true } : link.value;
  const { exercise } = draft.value;
  if (typeof exercise === "string" && !withCode) return { exercise };
  return { ...link.value, work: sharedDraft(draft.value, withCode) };
}

/** An exercise's author shares it to be done. @param {Draft} from @returns {Shared} */
export function sharedDraft(from, withCode = false) {
  const { name, source, typed, rules, exercise, board, isAuthored } = from;
  if (!isAuthored || !exercise || typeof exercise === "string")
    return { exercise, board, rules, code: withCode || !exercise ? { name, source, typed } : null };
  const title = exercise.title.trim() || say("exercise.untitled");
  const hints = exercise.hints.filter((hint) => hint.trim());
  return { exercise: { ...exercise, title, hints, starter: source }, board, rules, code: null };
}

/** The same link always has the same id, and so opens whatever was typed there since. @param {Shared} shared */
export function draftForShared(shared) {
  const { exercise, code, board, rules } = shared;
  const id = `${code ? "received" : "set"} ${digest(JSON.stringify(shared))}`;
  const words = typeof exercise === "string" ? null : exercise;
  const name = code ? say("code.received", { name: code.name }) : (words?.title ?? "");
  const source = code?.source ?? words?.starter ?? "";
  return newDraft({ id, name, source, typed: code?.typed ?? "", exercise, board, rules });
}
