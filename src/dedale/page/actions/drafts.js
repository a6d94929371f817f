/** Keeps the drafts. Each key stroke is saved, and nothing ever takes another program's place. */

import { newDraft } from "../formats/draft.js";
import { say } from "../language.js";
import { areSame } from "../same.js";
import { draft, drafts, STORED, storedDraft, storedDrafts, unsaved } from "../state/drafts.js";
import { isUnbegun, wordsOf } from "../state/exercises.js";
import { draftId } from "../state/place.js";
import { forget, store } from "../storage.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** @param {Draft} kept */
export function keepDraft(kept) {
  const isStored = store("localStorage", STORED + kept.id, JSON.stringify(kept));
  const others = unsaved.value.filter((id) => id !== kept.id);
  unsaved.value = isStored ? others : [...others, kept.id];
  drafts.value = new Map(drafts.value).set(kept.id, kept);
}

/** It is dated just before the draft that goes on. @param {Draft} original */
function keepCopy({ id: _, ...original }) {
  const name = say("code.earlier", { name: original.name });
  keepDraft(newDraft({ ...original, name, passed: false, arrived: 0, changed: Date.now() - 1 }));
}

/** Of the one in the editor. A tab that was asleep has not heard what another wrote meanwhile. @param {Partial<Draft>} changes */
export function changeDraft(changes) {
  const here = drafts.value.get(draftId.value);
  if (!here) return;
  const there = (!unsaved.value.includes(here.id) && storedDraft(here.id)) || here;
  const parts = /** @type {(keyof Draft)[]} */ (Object.keys(changes));
  const work = parts.filter((part) => part !== "passed" && part !== "hintsShown");
  if (work.some((part) => !areSame(there[part], here[part]))) keepCopy(there);
  keepDraft({ ...(areSame(there, here) ? here : there), ...changes, changed: Date.now() });
}

/** What was typed in it is kept as another draft. @param {string} source */
export function replaceSource(source) {
  const now = draft.value;
  if (!now || now.source === source) return;
  if (!isUnbegun(now) && now.source !== now.sent) keepCopy(now);
  changeDraft({ source });
}

export function startAgain() {
  const words = draft.value && wordsOf(draft.value);
  if (words) replaceSource(words.starter);
}

/** @param {string} id */
export function removeDraft(id) {
  forget("localStorage", STORED + id);
  unsaved.value = unsaved.value.filter((other) => other !== id);
  drafts.value = new Map([...drafts.value].filter(([other]) => other !== id));
}

/** Takes in what other tabs have stored. The one in the editor stays, even if it was removed there. */
export function refreshDrafts() {
  const found = storedDrafts();
  for (const [id, here] of drafts.value) {
    const isOnlyHere = unsaved.value.includes(id) || (id === draftId.value && !found.has(id));
    if (isOnlyHere || areSame(found.get(id), here)) found.set(id, here);
  }
  drafts.value = found;
}
