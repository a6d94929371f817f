/** Opens an exercise, and work that comes back to one by a link or in a file. */

import { newDraft } from "../formats/draft.js";
import { exerciseKeyIn, withoutTag } from "../formats/programFile.js";
import { say } from "../language.js";
import { areSame } from "../same.js";
import { draft, drafts } from "../state/drafts.js";
import { isUnbegun, keyOf, namesIn, startersOf } from "../state/exercises.js";
import { space } from "../state/place.js";
import { ourStarters, setStarters, workDoneIn } from "../state/progress.js";
import { keepDraft, refreshDrafts } from "./drafts.js";
import { notify } from "./notice.js";
import { workOn } from "./places.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** Goes on with the latest work in it, which takes on whatever its teacher has corrected. @param {Draft} starter */
export function openExercise(starter) {
  refreshDrafts();
  const { exercise, board, rules } = starter;
  const work = workDoneIn(exercise);
  for (const old of work.filter((draft) => !areSame(draft.exercise, exercise))) {
    const source = isUnbegun(old) ? starter.source : old.source;
    const passed = old.passed && keyOf(old.exercise) === keyOf(exercise);
    keepDraft({ ...old, exercise, board, rules, source, passed });
  }
  workOn(work[0] ?? starter);
}

/** What was typed in it since it first came is still there, and so is the code that was sent. @param {Draft} received */
export function openReceived(received) {
  refreshDrafts();
  const known = drafts.value.get(received.id) ?? received;
  keepDraft({ ...known, sent: received.sent, arrived: Date.now() });
  workOn(received);
}

/** It goes on in the exercise that it names, or in the one that is open if it has its functions. @param {string} name @param {string} text */
export function openWork(name, text) {
  const key = exerciseKeyIn(text);
  const named = [...ourStarters.value, ...setStarters.value].find(
    (draft) => keyOf(draft.exercise) === key,
  );
  const open = space.value === "code" && !key ? draft.value : null;
  const within = named ?? (open && hasFunctionsOf(open.exercise, text) ? open : null);
  if (!within) {
    workOn(newDraft({ name, source: text }));
    if (key) notify(() => say("exercise.unknown"));
    return;
  }
  const { exercise, board, rules } = within;
  workOn(newDraft({ name, source: withoutTag(text), exercise, board, rules, arrived: Date.now() }));
}

/** Whether it defines at least half of those of a starter. @param {Draft["exercise"]} exercise @param {string} source */
function hasFunctionsOf(exercise, source) {
  const defined = namesIn(source);
  return startersOf(exercise).some((starter) => {
    const wanted = namesIn(starter);
    const found = wanted.filter((name) => defined.includes(name));
    return found.length > 0 && 2 * found.length >= wanted.length;
  });
}
