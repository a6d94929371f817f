/** Marks a class's files and links, and opens a pupil's code. */

import { computed } from "@preact/signals-core";
import { checkClass, reviewOf } from "../engine.js";
import { digest, isPupils, NO_RULES, newDraft } from "../formats/draft.js";
import { decode } from "../formats/link.js";
import { language, say } from "../language.js";
import { Refusal } from "../refusal.js";
import * as state from "../state/classCheck.js";
import { allDrafts } from "../state/drafts.js";
import { declarationOf, handoutIn } from "../state/exercises.js";
import { draftId } from "../state/place.js";
import { authored, ourStarters, setStarters } from "../state/progress.js";
import { forget, store } from "../storage.js";
import { removeDraft } from "./drafts.js";
import { receive } from "./files.js";
import { Latest } from "./latest.js";
import { workOn } from "./places.js";

/** @typedef {import("../state/classCheck.js").Named} Named */
/** @typedef {import("../state/drafts.js").Draft} Draft */

/** Past this many, the count alone is enough to refuse them. */
export const MAX_FILES = 20_000;
const MAX_MEGABYTES = 200;
const LINK = /#(v\d+\.[\w-]*)/g;

const { classExercise, classFiles, classLinks, classProgress, classResult, classStatus } = state;
export const marking = new Latest();
export const markable = computed(() => [
  ...authored.value,
  ...setStarters.value,
  ...ourStarters.value,
]);
export const chosenExercise = computed(() =>
  markable.value.find(({ id }) => id === classExercise.value),
);

/** @param {Promise<Named[]>} found */
export function receiveClass(found) {
  /** @param {Named[]} files */
  function take(files) {
    classFiles.value = files;
    markClass();
  }
  /** @param {Named[]} files */
  const use = (files) =>
    files.length === 1 ? receive(files[0][1], () => take(files)) : take(files);
  marking.ask(() => found, use, explain);
}

export function markClass() {
  const files = classFiles.value;
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (files.length > MAX_FILES || size > MAX_MEGABYTES * 2 ** 20) {
    classStatus.value = () => say("class.too_big", { count: MAX_FILES, limit: MAX_MEGABYTES });
    return;
  }
  classProgress.value = null;
  classStatus.value = () => say("class.reading");
  marking.ask((signal) => resultOf(files, signal), keepResult, explain);
}

/** @param {Named[]} files @param {AbortSignal} signal @returns {Promise<state.Result>} */
async function resultOf(files, signal) {
  const [chosen, rules, title] = [chosenExercise.value, state.classRules.value, titleOf(files)];
  const form = { exercise: classExercise.value, rules, links: classLinks.value };
  const links = await handedIn(form.links);
  if (!files.length && !links.length) throw inWords("class.nothing", {});
  const order = { links, exercise: chosen ? declarationOf(chosen) : null, rules, title };
  const setting = chosen ? await settingOf(chosen, signal) : { exercise: null, board: null, rules };
  const marks = await checkClass(files, order, signal, (done, total) => {
    if (signal.aborted || !total) return;
    classProgress.value = done / total;
    classStatus.value = () => say("class.progress", { done, total });
  });
  return { marks, title, setting, form };
}

/** A pupil's code opens with all the cases that it was marked on. @param {Draft} chosen @param {AbortSignal} signal */
async function settingOf(chosen, signal) {
  const { exercise, board, rules } = chosen;
  if (exercise) return { exercise, board, rules };
  const { set } = await reviewOf(chosen, true, signal);
  return { exercise, board, rules: NO_RULES, ...set };
}

/** One that holds no code stops the marking, so that no pupil goes missing. @param {string} pasted */
async function handedIn(pasted) {
  const found = [];
  for (const [place, [, fragment]] of [...pasted.matchAll(LINK)].entries()) {
    const read = await decode(fragment).catch(() => ({}));
    const { code, exercise = null } = ("work" in read && read.work) || {};
    if (!code) throw inWords("class.bad_link", { number: place + 1 });
    if (typeof exercise === "object" && exercise && handoutIn(exercise) && !chosenExercise.value)
      throw inWords("class.choose_exercise", { name: exercise.title });
    const author = code.author || say("class.unsigned", { number: place + 1 });
    found.push({ author, source: code.source });
  }
  if (pasted.trim() && !found.length) throw inWords("class.bad_link", { number: 1 });
  return found;
}

/** @param {string} key @param {Record<string, string | number>} values */
function inWords(key, values) {
  return new Refusal({ fr: say(key, values), en: say(key, values) });
}

/** @param {state.Result} result */
function keepResult(result) {
  classResult.value = result;
  classStatus.value = () => "";
  forget("sessionStorage", state.STORED_CLASS); // if there is no room, an older one must not come back
  store("sessionStorage", state.STORED_CLASS, JSON.stringify(result));
}

export function stopMarking() {
  marking.cancel();
  classStatus.value = () => say("class.stopped");
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
  const words = error instanceof Refusal ? error.translations : null;
  classStatus.value = () => words?.[language.value] ?? say("class.unreadable");
}

/** @param {Named[]} files */
function titleOf(files) {
  const tops = new Set(files.map(([name]) => name.replace(/^\//, "").split("/")[0]));
  return tops.size === 1 ? [...tops][0] : chosenExercise.value?.name || say("class.unnamed");
}

/** For each row of the table, the draft that its code opens as, if it has any. */
export const pupilsDrafts = computed(() => {
  const { marks, setting } = classResult.value ?? {};
  const exercise = digest(JSON.stringify(setting ?? null));
  return (marks?.pupils ?? []).map(({ name, file, source, modules }, place) => {
    if (source === null) return null;
    const id = `pupil ${digest(JSON.stringify([place, name, source, exercise]))}`;
    const program = { name: file?.split(/[\\/]/).at(-1) ?? name, source, modules };
    return newDraft({ id, ...program, author: name, sent: source, ...setting });
  });
});

/** The pupil before or after the one that is open. @param {number} step */
export function nextPupil(step) {
  const all = pupilsDrafts.value.filter((draft) => draft !== null);
  const place = all.findIndex(({ id }) => id === draftId.value);
  return place < 0 ? undefined : all[place + step];
}

/** Those that were only read are not kept in the browser. @param {Draft} opened */
export function openPupil(opened) {
  workOn(opened);
  for (const other of allDrafts.value.filter(isPupils))
    if (other.id !== opened.id && other.source === other.sent) removeDraft(other.id);
}
