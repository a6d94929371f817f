/** What was made of the file that a teacher is writing. */

import { computed, signal } from "@preact/signals-core";
import { draft } from "./drafts.js";

/** With the draft and the code that it is about. @typedef {import("../engine.js").Review & {id: string, source: string}} Reviewed */

export const reviewed = signal(/** @type {Reviewed | null} */ (null));
/** The functions whose cases are all listed. */
export const listedInFull = signal(/** @type {string[]} */ ([]));

/** The last for this draft. It stays on show while the next is made. */
export const review = computed(() =>
  reviewed.value?.id === draft.value?.id ? reviewed.value : null,
);
export const isReviewFresh = computed(() => review.value?.source === draft.value?.source);

/** What pupils get, if the file as it now stands has no mistake. */
export const readyToSet = computed(() =>
  isReviewFresh.value && !review.value?.mistake ? (review.value?.set ?? null) : null,
);
