/**
 * The learner's programs, which this browser keeps. Each key stroke is saved, and nothing that is
 * opened ever takes another program's place.
 */

import { fetchStored, forget, store, storedNames } from "../editor/storage.js";
import { say } from "../language.js";
import { Signal } from "../signal.js";

/**
 * What Check asks of a program. The task is null until someone has chosen it.
 * @typedef {{task: string | null, shortest: boolean, promises: string[], function: string, call: string}} Rules
 */
/** @typedef {{title: string, statement: string, starter: string, hints: string[]}} Words */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} source
 * @property {string} typed what `input()` reads
 * @property {Rules} rules
 * @property {string | Words | null} exercise the id of one of ours, or a teacher's
 * @property {import("../engine.js").Content | null} board the exercise's
 * @property {boolean} isAuthored whether it is an exercise being written, whose starter is `source`
 * @property {boolean} isListing whether it is one of our searches, meant for the board on show
 * @property {number} hintsShown
 * @property {boolean} passed
 * @property {number} changed when, in milliseconds; 0 if it is as it was opened
 */

/** Its number goes up when the form of a draft changes. */
const STORED = "draft 1 ";

/** @type {Rules} */
export const NO_RULES = { task: null, shortest: false, promises: [], function: "", call: "" };

/** As this tab last saw each of them. @type {Map<string, Draft>} */
const known = new Map();
/** Set whenever one is added, changed or removed. */
export const draftsChanged = new Signal(undefined);
/** The one in the editor. */
export const draft = new Signal(/** @type {Draft | null} */ (null));
/** The ids of those that the browser refused to keep. @type {Set<string>} */
export const unsaved = new Set();

/** @param {string} id @returns {Draft | null} */
function stored(id) {
  try {
    const found = JSON.parse(fetchStored("localStorage", STORED + id) ?? "null");
    return typeof found?.source === "string" ? found : null;
  } catch {
    return null;
  }
}

/** @param {string} id */
export function draftOf(id) {
  const found = unsaved.has(id) ? known.get(id) : stored(id);
  return found ?? known.get(id) ?? null;
}

/** The latest first. */
export function allDrafts() {
  const ids = new Set([...storedNames("localStorage", STORED), ...unsaved]);
  return [...ids].flatMap((id) => draftOf(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/** @param {Partial<Draft> & {name: string, source: string}} parts @returns {Draft} */
export function newDraft(parts) {
  return {
    id: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
    typed: "",
    rules: NO_RULES,
    exercise: null,
    board: null,
    isAuthored: false,
    isListing: false,
    hintsShown: 0,
    passed: false,
    changed: 0,
    ...parts,
  };
}

/** @param {Draft} saved */
function save(saved) {
  known.set(saved.id, saved);
  if (store("localStorage", STORED + saved.id, JSON.stringify(saved))) unsaved.delete(saved.id);
  else unsaved.add(saved.id);
  draftsChanged.set(undefined);
}

/** @param {Draft} original */
export function keepCopy({ id: _, ...original }) {
  const name = say("code.earlier", { name: original.name });
  save(newDraft({ ...original, name, passed: false, changed: Date.now() }));
}

/** @param {Draft} opened */
export function openDraft(opened) {
  if (draftOf(opened.id)) known.set(opened.id, opened);
  else save(opened);
  draft.set(opened);
}

/** The editor follows, if it is the one that is open. @param {Draft} kept */
export function keepDraft(kept) {
  save(kept);
  if (kept.id === draft.value?.id) draft.set(kept);
}

/** Of the one in the editor. @param {Partial<Draft>} changes */
export function changeDraft(changes) {
  if (!draft.value) return;
  const [before, there] = [draft.value, stored(draft.value.id)];
  // A tab that was asleep has not heard what another wrote meanwhile.
  if (there && there.source !== before.source && !unsaved.has(before.id)) keepCopy(there);
  const now = { ...before, ...changes, changed: Date.now() };
  save(now);
  draft.set(now);
}

/** @param {string} id */
export function removeDraft(id) {
  forget("localStorage", STORED + id);
  known.delete(id);
  unsaved.delete(id);
  draftsChanged.set(undefined);
}

addEventListener("storage", () => {
  const there = draft.value && !unsaved.has(draft.value.id) && stored(draft.value.id);
  if (there && there.changed !== draft.value?.changed) draft.set(there);
  draftsChanged.set(undefined);
});

addEventListener("beforeunload", (event) => {
  const isTyped = [...unsaved].some((id) => known.get(id)?.changed);
  if (isTyped) event.preventDefault();
});
