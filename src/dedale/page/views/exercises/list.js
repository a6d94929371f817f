/** The pupil's list of exercises, with their progress; and the teacher's list of their own. */

import { writeExercise } from "../../actions/authoring.js";
import { removeDraft } from "../../actions/drafts.js";
import { openExercise } from "../../actions/exercises.js";
import { openProgram, receive } from "../../actions/files.js";
import { goTo, workOn } from "../../actions/places.js";
import { boot } from "../../boot.js";
import { make, onClick, setAria } from "../../dom.js";
import { kindOf } from "../../drawing.js";
import { say } from "../../language.js";
import { isUnbegun, starterOfOurs } from "../../state/exercises.js";
import { space } from "../../state/place.js";
import { authored, isPassed, setStarters, workDoneIn } from "../../state/progress.js";
import { children, filePicker, text, visible } from "../bind.js";
import { inChapters } from "../chapters.js";

/** @typedef {import("../../state/drafts.js").Draft} Draft */

/** The lists are only kept up to date while they are on show. */
const isOnShow = () => space.value === "exercises";

visible("pupils-list", isOnShow);
children("ours-exercises", () => (isOnShow() ? inChapters(boot.exercises, cardsOf) : []));
children("set-exercises", () => (isOnShow() ? setStarters.value.map(card) : []));
visible("set-title", () => isOnShow() && setStarters.value.length);
text("exercises-progress", () => {
  const passed = isOnShow() ? boot.exercises.filter(({ id }) => isPassed(id)).length : 0;
  return say("exercise.progress", { passed, count: boot.exercises.length });
});
onClick("to-teacher", () => goTo("teacher"));

/** @param {import("../../state/exercises.js").Ours[]} exercises */
function cardsOf(exercises) {
  return make("ol", { className: "cards" }, ...exercises.map(starterOfOurs).map(card));
}

/** @param {Draft} starter */
function card(starter) {
  const { exercise, board, name } = starter;
  const state = stateOf(starter);
  const about = [board && say(`page.${kindOf(board)}`), say(`exercise.${state}`)];
  const button = make(
    "button",
    { className: `card ${state}`, value: typeof exercise === "string" ? exercise : "" },
    make("b", {}, name || say("exercise.untitled")),
    make("span", {}, about.filter(Boolean).join(" · ")),
  );
  onClick(button, () => openExercise(starter));
  return make("li", {}, button);
}

/** @param {Draft} starter */
function stateOf({ exercise }) {
  if (isPassed(exercise)) return "passed";
  return workDoneIn(exercise).every(isUnbegun) ? "to_do" : "begun";
}

visible("teachers-tools", () => space.value === "teacher");
children("authored-exercises", () => (space.value === "teacher" ? authored.value.map(row) : []));
onClick("to-pupils", () => goTo("exercises"));
onClick("write-exercise", () => writeExercise());
filePicker("open-exercise", "exercise-file", ([file]) =>
  receive(file, () => openProgram(file, true)),
);

/** @param {Draft} written */
function row(written) {
  const name = written.name || say("exercise.untitled");
  const open = make("button", { className: "filled" }, name);
  const remove = make("button", { className: "link" }, say("code.remove"));
  setAria(remove, "label", say("code.remove_named", { name }));
  onClick(open, () => workOn(written));
  onClick(remove, () => confirm(say("code.remove_sure", { name })) && removeWithTrials(written.id));
  return make("li", {}, open, remove);
}

/** @param {string} id */
function removeWithTrials(id) {
  for (const each of [id, `trial pupil ${id}`, `trial solution ${id}`]) removeDraft(each);
}
