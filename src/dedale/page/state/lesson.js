/** The lesson that is open. */

import { computed, signal } from "@preact/signals-core";
import { chosenLesson } from "./display.js";
import { searches } from "./run.js";

export const HEADINGS = /** @type {const} */ ([
  "guarantees",
  "limits",
  "complexity",
  "strengths",
  "weaknesses",
]);

/** @typedef {{idea: string, steps: string[]} & Partial<Record<(typeof HEADINGS)[number], Record<string, string>>>} Lesson */
/** @typedef {{maze?: string, graph?: string, puzzle?: string, searches?: string[], pruning?: boolean, atEnd?: boolean, versus?: string, diagonal?: boolean, push?: "listed"}} Demonstration */

/** The pages go round, so it may be any number. */
export const lessonPage = signal(0);

/** The search that it is about, which is always one of those on show. */
export const lesson = computed(() => {
  const chosen = chosenLesson.value;
  return chosen && (searches.value.includes(chosen) ? chosen : searches.value[0]);
});
