/** The list beside Run, where the pupil chooses between their own calls and the exercise's. */

import { computed } from "@preact/signals-core";
import { playOffer } from "../../actions/program.js";
import { say } from "../../language.js";
import { draft } from "../../state/drafts.js";
import { namesIn } from "../../state/exercises.js";
import { chosenOffer, declaration, isBoardless, playable } from "../../state/playing.js";
import { mode, select, visible } from "../bind.js";

/** @typedef {import("../../state/playing.js").ListedOffer} ListedOffer */

const MAX_LABEL = 70;

const keyOf = (/** @type {ListedOffer} */ offer) => `${offer.function} ${offer.place ?? ""}`.trim();
const defined = computed(() => ` ${namesIn(draft.value?.source ?? "").join(" ")} `);

/** A failing case may be none of those that are usually offered. */
const listed = computed(() => {
  const chosen = chosenOffer.value;
  const isListed = !chosen || playable.value.some((offer) => keyOf(offer) === keyOf(chosen));
  return isListed ? playable.value : [...playable.value, chosen];
});

mode("declared", () => declaration.value);
mode("boardless", () => isBoardless.value);
visible("played", () => declaration.value);
select(
  "played",
  () => listed.value.map((offer) => [keyOf(offer), labelOf(offer)]),
  () => {
    const offer = chosenOffer.value ?? listed.value.at(0);
    return offer ? keyOf(offer) : "";
  },
  (key) => listed.value.filter((offer) => keyOf(offer) === key).forEach(playOffer),
);

/** @param {ListedOffer} offer */
function labelOf({ function: declared, alias, place, call }) {
  if (!declared) return say("code.own_calls");
  const isAlias = defined.value.includes(` ${alias} `) && !defined.value.includes(` ${declared} `);
  const name = alias && isAlias ? alias : declared;
  if (place === null) return say("code.on_board", { name });
  const label = call.replace(`${declared}(`, `${name}(`).replace(/.*\n/s, "… ");
  return label.length > MAX_LABEL ? `${label.slice(0, MAX_LABEL)}…` : label;
}
