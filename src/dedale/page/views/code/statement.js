/** The panel above the editor: an exercise's statement and hints, or the form in which a teacher writes them. */

import { computed, effect } from "@preact/signals-core";
import { changeDraft } from "../../actions/drafts.js";
import { workOn } from "../../actions/places.js";
import { boot } from "../../boot.js";
import { byId, make, onClick, setText, update } from "../../dom.js";
import { say } from "../../language.js";
import { exerciseDrawing, given } from "../../state/boards.js";
import { draft } from "../../state/drafts.js";
import { starterOf, wordsOf } from "../../state/exercises.js";
import { draftForShared, sharedDraft } from "../../state/links.js";
import { judged } from "../../state/verdict.js";
import { field, mode, text, visible } from "../bind.js";
import { rulesInWords } from "./rules.js";

const NO_WORDS = { title: "", statement: "", starter: "", hints: /** @type {string[]} */ ([]) };

const words = computed(() => (draft.value && wordsOf(draft.value)) ?? NO_WORDS);
const isSet = computed(() => words.value !== NO_WORDS && !draft.value?.isAuthored);
/** From 1; 0 if it is none of ours. */
const number = computed(
  () => boot.exercises.findIndex(({ id }) => id === draft.value?.exercise) + 1,
);

visible("statement", () => isSet.value);
mode("exercising", () => isSet.value);
visible("restart", () => isSet.value && draft.value?.source !== words.value.starter);
onClick("hint", () => {
  changeDraft({ hintsShown: (draft.value?.hintsShown ?? 0) + 1 });
  queueMicrotask(() => byId("hints").lastElementChild?.scrollIntoView({ block: "nearest" }));
});
onClick("next-exercise", () => workOn(starterOf(boot.exercises[number.value])));
visible("next-exercise", () => {
  const isRight =
    judged.value?.verdict.kind === "right" && judged.value.source === draft.value?.source;
  return isRight && number.value > 0 && number.value < boot.exercises.length;
});

effect(() => {
  if (!draft.value || !isSet.value) return;
  const [{ rules, passed, hintsShown }, { title, statement, hints }] = [draft.value, words.value];
  const ofOurs = say("exercise.number", { number: number.value, count: boot.exercises.length });
  const place = number.value ? ofOurs : rulesInWords(rules);
  const isPassed = passed && judged.value?.verdict.kind !== "wrong";
  const withMark = `${place.replace(/\.$/, "")} · ${say("exercise.passed")}`;
  setText(byId("exercise-place"), isPassed ? withMark : place);
  const heading = make("b", {}, /[.?!]$/.test(title) ? `${title} ` : `${title}. `);
  update(byId("exercise-words"), [heading, ...asText(statement)]);
  const items = hints.slice(0, hintsShown).map((hint) => make("li", {}, ...asText(hint)));
  update(byId("hints"), items);
  byId("hint").hidden = items.length === hints.length;
  setText(byId("hint"), say("exercise.hint", { next: items.length + 1, count: hints.length }));
});

/** Whoever wrote it, it stays text. Only `backticks` mean something: they mark code. @param {string} written */
function asText(written) {
  const parts = written.split(/`([^`]+)`/);
  return parts.map((part, place) => (place % 2 ? make("code", {}, part) : new Text(part)));
}

/** @param {Partial<typeof NO_WORDS>} parts */
function write(parts) {
  const exercise = { ...words.value, ...parts };
  changeDraft({ name: exercise.title, exercise });
}

visible("authoring", () => draft.value?.isAuthored);
field(
  "author-title",
  () => words.value.title,
  (title) => write({ title }),
);
field(
  "author-statement",
  () => words.value.statement,
  (statement) => write({ statement }),
);
field(
  "author-hints",
  () => words.value.hints.join("\n"),
  (lines) => write({ hints: lines.split("\n") }),
);
text("author-rules", () => (draft.value ? rulesInWords(draft.value.rules) : ""));
visible("author-about", () => given.value === exerciseDrawing.value);
visible("author-trying", () => given.value !== exerciseDrawing.value);
onClick("author-try", () => draft.value && workOn(draftForShared(sharedDraft(draft.value))));
