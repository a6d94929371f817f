/** Writes an exercise: reviews its file as it is typed, and tries it as a pupil would. */

import { computed, effect } from "@preact/signals-core";
import { contentOf } from "../drawing.js";
import { exerciseFile, reviewOf } from "../engine.js";
import { newDraft } from "../formats/draft.js";
import { language, say } from "../language.js";
import { boards, drawingsOf } from "../state/boards.js";
import { draft, drafts } from "../state/drafts.js";
import { declarationOf, isUnbegun, keyOf } from "../state/exercises.js";
import { isAuthoring } from "../state/playing.js";
import { readyToSet, review, reviewed } from "../state/review.js";
import { changeDraft, keepDraft } from "./drafts.js";
import { Latest } from "./latest.js";
import { reasonOf } from "./notice.js";
import { workOn } from "./places.js";
import { playOffer } from "./program.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** A review waits for a lull in the typing. */
const PAUSE_MS = 300;

export const reviewing = new Latest();
const fetching = new Latest();
const written = computed(() => {
  const now = isAuthoring.value ? draft.value : null;
  return now && JSON.stringify([now.id, now.source, Boolean(now.exercise)]);
});

export function keepReviewing() {
  effect(() => {
    const now = written.value && draft.peek();
    if (!now) reviewing.cancel();
    else if (now.exercise) migrate(now);
    else reviewing.ask((signal) => reviewLater(now, signal), keepReview, showRefusal);
  });
}

/** One that was written before exercises were files becomes one. @param {Draft} former */
function migrate(former) {
  const wanted = { ...declarationOf(former), language: language.peek() };
  const use = (/** @type {string} */ source) => changeDraft({ source, exercise: null });
  reviewing.ask(() => exerciseFile(wanted), use, showRefusal);
}

/** @param {Draft} from @param {AbortSignal} signal */
async function reviewLater(from, signal) {
  if (review.value) await new Promise((done) => setTimeout(done, PAUSE_MS));
  signal.throwIfAborted();
  return { ...(await reviewOf(from, false, signal)), id: from.id, source: from.source };
}

/** @param {import("../state/review.js").Reviewed} answer */
function keepReview(answer) {
  reviewed.value = { ...answer, set: answer.set ?? review.value?.set ?? null };
  const name = answer.set?.exercise.title;
  if (name && name !== draft.value?.name) changeDraft({ name });
}

/** The board's notice is out of sight here, so it is told as a mistake is. @param {unknown} error */
function showRefusal(error) {
  const text = reasonOf(error)();
  const mistake = { fr: text, en: text };
  const { id = "", source = "" } = draft.value ?? {};
  const nothing = { set: null, solution: "", hidden: [], line: 0, remarks: [] };
  reviewed.value = { ...nothing, ...review.value, id, source, mistake };
}

export function writeExercise(source = "", name = say("exercise.untitled")) {
  workOn(newDraft({ name, source, isAuthored: true }));
}

/** A file that has been begun is left as it is, and the template opens beside it. @param {string} name */
export function useTemplate(name) {
  /** @param {string} source */
  const use = (source) =>
    draft.value?.source.trim() || !isAuthoring.value
      ? writeExercise(source)
      : changeDraft({ source });
  fetching.ask(() => exerciseFile({ name, language: language.value }), use, showRefusal);
}

/** That of the kind which the exercise takes. */
export function useExplorersBoard() {
  const [now, taken] = [draft.value, readyToSet.value?.board];
  const drawing = drawingsOf(
    taken && "graph" in taken ? "graph" : "grid",
    boards.value.explorer,
  ).at(-1);
  if (!now || !drawing || drawing.kind === "puzzle") return;
  /** @param {string} source */
  const use = (source) => draft.value?.source === now.source && changeDraft({ source });
  fetching.ask(
    () => exerciseFile({ file: now.source, board: contentOf(drawing) }),
    use,
    showRefusal,
  );
}

/** What the teacher typed in an earlier trial is still there, unless the exercise's code has changed. */
export function tryAsPupil() {
  const [now, set] = [draft.value, readyToSet.value];
  if (!now || !set) return;
  const id = `trial pupil ${now.id}`;
  const earlier = drafts.value.get(id);
  const isKept = earlier && !isUnbegun(earlier) && keyOf(earlier.exercise) === set.exercise.id;
  openTrial(
    newDraft({
      id,
      name: now.name,
      source: isKept ? earlier.source : set.exercise.starter,
      ...set,
    }),
  );
}

/** @param {import("../state/playing.js").ListedOffer} offer */
export function playSolution(offer) {
  const [now, set, source] = [draft.value, readyToSet.value, review.value?.solution];
  if (!now || !set || !source) return;
  openTrial(newDraft({ id: `trial solution ${now.id}`, name: now.name, source, ...set }));
  playOffer(offer);
}

/** @param {Draft} trial */
function openTrial(trial) {
  keepDraft(trial);
  workOn(trial);
}

/** The id of the exercise that is being tried in it. @param {Draft} trial */
export function triedIn({ id }) {
  return id.replace(/^trial \w+ /, "");
}
