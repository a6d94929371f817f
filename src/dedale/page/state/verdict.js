/** What the learner is waiting for in My code, and what Check concluded. */

import { computed, signal } from "@preact/signals-core";
import { given } from "./boards.js";
import { isOnOwnData } from "./run.js";

/** With the code that it is about. @typedef {{verdict: import("../engine.js").Verdict, source: string, failing: import("../drawing.js").Drawing | null}} Judged */

export const MARKS = { right: "✓", partial: "✓", wrong: "✗", unjudged: "?" };

export const judged = signal(/** @type {Judged | null} */ (null));
/** From a press on Run until its answer. */
export const isStarting = signal(false);

export const isOnFailingBoard = computed(
  () => !isOnOwnData.value && given.value === judged.value?.failing,
);
