/** What the learner is waiting for in My code, and what Check concluded. */

import { computed, signal } from "@preact/signals-core";
import { given } from "./boards.js";
import { draft } from "./drafts.js";
import { isOnOwnData } from "./run.js";

/** With the code that it is about. @typedef {{verdict: import("../engine.js").Verdict, source: string}} Judged */

export const MARKS = { right: "✓", partial: "✓", wrong: "✗", unjudged: "?" };

export const judged = signal(/** @type {Judged | null} */ (null));
/** From a press on Run until its answer. */
export const isStarting = signal(false);
/** The board that Check last put on show, because the program fails on it. */
export const failingBoard = signal(/** @type {import("../drawing.js").Drawing | null} */ (null));

export const isOnFailingBoard = computed(
  () => !isOnOwnData.value && given.value === failingBoard.value,
);

/** The verdict, while it is about the code that is in the editor. */
export const freshVerdict = computed(() =>
  judged.value?.source === draft.value?.source ? (judged.value?.verdict ?? null) : null,
);
/** The place of the function whose failure is unfolded. */
export const openFailure = signal(-1);
/** The number of the hint that is unfolded, from 1. */
export const openHint = signal(0);
/** A wrong verdict folds the statement, to leave the code its room. */
export const isStatementFolded = signal(false);
