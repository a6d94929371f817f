/** The panel above the editor: an exercise's statement, and its hints, which unfold one at a time. */

import { computed, effect } from "@preact/signals-core";
import { changeDraft, startAgain } from "../../actions/drafts.js";
import { openExercise } from "../../actions/exercises.js";
import { boot } from "../../boot.js";
import { byId, make, on, onClick, setAria, update } from "../../dom.js";
import { isPupils } from "../../formats/draft.js";
import { say } from "../../language.js";
import { draft } from "../../state/drafts.js";
import { handoutIn, isUnbegun, starterOfOurs, wordsOf } from "../../state/exercises.js";
import { freshVerdict, isStatementFolded, judged, openHint } from "../../state/verdict.js";
import { aria, children, mode, text, visible } from "../bind.js";
import { fromMarkdown, fromPlainText } from "../markdown.js";

const words = computed(() =>
  draft.value && !draft.value.isAuthored ? wordsOf(draft.value) : null,
);
const isMarkdown = computed(() => {
  const exercise = draft.value?.exercise ?? null;
  return typeof exercise === "string" || Boolean(handoutIn(exercise));
});
const hints = computed(() => words.value?.hints ?? []);
const hintsShown = computed(() => Math.min(draft.value?.hintsShown ?? 0, hints.value.length));
/** From 1; 0 if it is none of ours. */
const number = computed(
  () => boot.exercises.findIndex(({ id }) => id === draft.value?.exercise) + 1,
);

/** @param {string} written */
const nodesOf = (written) => (isMarkdown.value ? fromMarkdown : fromPlainText)(written);

visible("statement", () => words.value);
mode("exercising", () => words.value);
text("exercise-title", () => words.value?.title ?? "");
text("exercise-place", () => {
  const count = boot.exercises.length;
  const place = number.value ? say("exercise.number", { number: number.value, count }) : "";
  const isPassed = draft.value?.passed && judged.value?.verdict.kind !== "wrong";
  return [place, isPassed ? say("exercise.passed") : ""].filter(Boolean).join(" · ");
});
children("exercise-words", () => nodesOf(words.value?.statement ?? ""));

visible("exercise-words", () => !isStatementFolded.value);
visible("statement-text", () => !isStatementFolded.value || openHint.value);
visible("fold-statement", () => judged.value || isStatementFolded.value);
aria("fold-statement", "expanded", () => !isStatementFolded.value);
onClick("fold-statement", () => {
  isStatementFolded.value = !isStatementFolded.value;
});

onClick("restart", startAgain);
aria("restart", "disabled", () => !draft.value || isUnbegun(draft.value));

onClick("hint", () => {
  openHint.value = hintsShown.value + 1;
  changeDraft({ hintsShown: openHint.value });
});
visible("hint", () => hintsShown.value < hints.value.length);
text("hint", () => say("exercise.hint", { next: hintsShown.value + 1, count: hints.value.length }));
effect(() => update(byId("hints"), hints.value.slice(0, hintsShown.value).map(hintButton)));
on("hints", "click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  openHint.value = openHint.value === Number(target.value) ? 0 : Number(target.value);
});
children("hint-text", () => {
  const hint = hints.value[openHint.value - 1];
  queueMicrotask(() => hint && byId("hint-text").scrollIntoView({ block: "nearest" }));
  return hint ? nodesOf(hint) : [];
});

/** @param {string} _ @param {number} place */
function hintButton(_, place) {
  const [label, value] = [say("exercise.hint_number", { number: place + 1 }), String(place + 1)];
  const button = make("button", { type: "button", value }, place ? value : label);
  setAria(button, "label", label);
  setAria(button, "expanded", openHint.value === place + 1);
  return button;
}

onClick("next-exercise", () => openExercise(starterOfOurs(boot.exercises[number.value])));
visible("next-exercise", () => {
  const hasNext = number.value > 0 && number.value < boot.exercises.length;
  return hasNext && freshVerdict.value?.kind === "right" && !(draft.value && isPupils(draft.value));
});
