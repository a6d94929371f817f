/** The list of exercises, with the learner's progress: ours, then those that came by a link. */

import { computed } from "@preact/signals-core";
import { workOn, writeExercise } from "../../actions/places.js";
import { boot } from "../../boot.js";
import { byId, make, onClick } from "../../dom.js";
import { kindOf } from "../../drawing.js";
import { say } from "../../language.js";
import { allDrafts, drafts } from "../../state/drafts.js";
import { asToday, isUnbegun, starterOf, wordsOf } from "../../state/exercises.js";
import { space } from "../../state/place.js";
import { children, text, visible } from "../bind.js";

/** @typedef {import("../../state/drafts.js").Draft} Draft */

/** It is only kept up to date while it is on show. @param {() => Draft[]} list */
const listed = (list) => computed(() => (space.value === "exercises" ? list() : []));

export const ours = listed(() =>
  boot.exercises.map(starterOf).map((starter) => asToday(drafts.value.get(starter.id) ?? starter)),
);
export const authored = listed(() => allDrafts.value.filter(({ isAuthored }) => isAuthored));
const set = listed(() => allDrafts.value.filter(({ id }) => id.startsWith("set ")));

for (const [id, list] of Object.entries({ ours, set, authored }))
  children(`${id}-exercises`, () => list.value.map(card));
visible("set-title", () => set.value.length);
text("exercises-progress", () => {
  const passed = ours.value.filter((draft) => draft.passed).length;
  return say("exercise.progress", { passed, count: boot.exercises.length });
});
onClick("write-exercise", () => {
  writeExercise();
  queueMicrotask(() => byId("author-title").focus());
});

/** @param {Draft} draft */
function card(draft) {
  const state = stateOf(draft);
  const world = say(`page.${draft.board ? kindOf(draft.board) : "grid"}`);
  const button = make(
    "button",
    { className: `card ${state}`, value: typeof draft.exercise === "string" ? draft.exercise : "" },
    make("b", {}, wordsOf(draft)?.title || say("exercise.untitled")),
    make("span", {}, draft.isAuthored ? world : `${world} · ${say(`exercise.${state}`)}`),
  );
  onClick(button, () => workOn(draft));
  return make("li", {}, button);
}

/** @param {Draft} draft */
function stateOf(draft) {
  if (draft.passed && !draft.isAuthored) return "passed";
  return isUnbegun(draft) ? "to_do" : "begun";
}
