/** The notice by the board, for what the learner must be told at once. It goes once it may be false. */

import { computed, signal } from "@preact/signals-core";
import { reachable } from "../server.js";
import { given } from "./boards.js";
import { question } from "./run.js";

/**
 * "read", "unread", "doubtful" and "directed" are about a file, and "link" about the address.
 * @typedef {"news" | "error" | "offline" | "link" | "read" | "unread" | "doubtful" | "directed"} NoticeKind
 */
/** Its text is a function, so that it follows the language. @typedef {{text: () => string, kind: NoticeKind, about: unknown}} Notice */
/** @typedef {{file: File, hints: import("../engine.js").Hints, couldBeGraph: boolean}} Opened */

export const told = signal(/** @type {Notice | null} */ (null));
/** The file last opened, which the notice offers to read in another way. */
export const opened = signal(/** @type {Opened | null} */ (null));

/** What a notice of that kind is about. @param {NoticeKind} kind */
export function topicOf(kind) {
  if (kind === "offline") return reachable.value;
  return kind === "error" || kind === "link" ? question.value : given.value;
}

export const notice = computed(() => {
  const last = told.value;
  return last && last.about === topicOf(last.kind) ? last : null;
});
