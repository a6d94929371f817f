/** The learner's programs, which this browser keeps. */

import { computed, signal } from "@preact/signals-core";
import { newDraft } from "../formats/draft.js";
import { fetchStored, storedNames } from "../storage.js";
import { asToday } from "./exercises.js";
import { draftId } from "./place.js";

/**
 * What Check asks of a program. The task is null until someone has chosen it.
 * @typedef {{task: string | null, shortest: boolean, promises: string[], function: string, call: string}} Rules
 */
/** They are all that an exercise had before it was a file. @typedef {{title: string, statement: string, starter: string, hints: string[]}} Words */
/** @typedef {{arguments: string | null, call: string, expected: string}} Case */
/** @typedef {{name: string, points: number, cases: Case[]}} MarkedFunction */
/** See marking/exercises/handout.py. @typedef {Words & {version: number, id: string, functions: MarkedFunction[]}} Handout */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} source
 * @property {string} typed what `input()` reads
 * @property {Rules} rules
 * @property {string | Handout | Words | null} exercise the id of one of ours, or a teacher's
 * @property {import("../drawing.js").Content | null} board the exercise's
 * @property {boolean} isAuthored whether `source` is the file of an exercise that is being written
 * @property {boolean} isListing whether it is one of our searches, meant for the board on show
 * @property {number} hintsShown
 * @property {boolean} passed
 * @property {number} changed when, in milliseconds; 0 if it is as it was opened
 * @property {string} author whose work it is, if they have said
 * @property {string | null} sent its code as it came, by a link or from a class
 * @property {number} arrived when it last came, by a link or a file; 0 if it was begun here
 * @property {string[][]} modules the name and the code of each file of its own that it imports
 */

/** Its number goes up when the form of a draft changes. A part that was added later has a default. */
export const STORED = "draft 1 ";

/** By their ids, as this tab last saw them. */
export const drafts = signal(storedDrafts());
/** The ids of those that the browser refused to keep. */
export const unsaved = signal(/** @type {string[]} */ ([]));

/** The latest first. */
export const allDrafts = computed(() =>
  [...drafts.value.values()].sort((a, b) => b.changed - a.changed),
);

/** The one in the editor. */
export const draft = computed(() => {
  const kept = drafts.value.get(draftId.value);
  return kept ? asToday(kept) : null;
});

/** @param {string} id @returns {Draft | null} */
export function storedDraft(id) {
  try {
    const found = JSON.parse(fetchStored("localStorage", STORED + id) ?? "null");
    return typeof found?.source === "string" ? newDraft(found) : null;
  } catch {
    return null;
  }
}

export function storedDrafts() {
  const found = storedNames("localStorage", STORED).flatMap((id) => storedDraft(id) ?? []);
  return new Map(found.map((kept) => [kept.id, kept]));
}
