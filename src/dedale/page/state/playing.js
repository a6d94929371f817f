/** What Run plays in an exercise: the pupil's own calls, a function on the board, or a case. */

import { computed, signal } from "@preact/signals-core";
import { draft } from "./drafts.js";
import { declarationOf } from "./exercises.js";
import { space } from "./place.js";

/** With no function, it is the file's own calls. With no place, it is the board. @typedef {{function: string, place: number | null}} Offer */
/** @typedef {Offer & {alias: string, call: string}} ListedOffer */

export const isAuthoring = computed(() => space.value === "code" && !!draft.value?.isAuthored);

/** As JSON, so that typing does not change it. It is empty outside an exercise. */
export const declaration = computed(() => {
  const declared = space.value === "code" && draft.value && declarationOf(draft.value);
  return declared && !isAuthoring.value ? JSON.stringify(declared) : "";
});

/** Whether the exercise that is open takes no maze and no graph. */
export const isBoardless = computed(
  () => space.value === "code" && Boolean(draft.value?.exercise) && !draft.value?.board,
);

/** With the declaration that they are for. */
export const offered = signal({ declaration: "", offers: /** @type {ListedOffer[]} */ ([]) });
/** The pupil's own choice. Null leaves it to the exercise. */
export const pickedOffer = signal(/** @type {ListedOffer | null} */ (null));
/** The case that Check found failing. It is played instead, until the next Check or choice. */
export const failingOffer = signal(/** @type {ListedOffer | null} */ (null));
export const chosenOffer = computed(() => failingOffer.value ?? pickedOffer.value);

export const playable = computed(() =>
  offered.value.declaration === declaration.value ? offered.value.offers : [],
);

/** @param {Offer | null} offer */
export function isOnBoard(offer) {
  return offer ? Boolean(offer.function) && offer.place === null : !isBoardless.value;
}
