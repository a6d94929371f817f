/** Keeps the drafts. Each key stroke is saved, and nothing ever takes another program's place. */

import { newDraft } from "../formats/draft.js";
import { say } from "../language.js";
import { areSame } from "../same.js";
import { ownerOf, timelines } from "../state/boards.js";
import { draft, drafts, STORED, storedDraft, storedDrafts, unsaved } from "../state/drafts.js";
import { wordsOf } from "../state/exercises.js";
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

/** @param {Draft} original */
function keepCopy({ id: _, ...original }) {
  const name = say("code.earlier", { name: original.name });
  keepDraft(newDraft({ ...original, name, passed: false, changed: Date.now() }));
}

/** An undo from before another tab's drawing would erase that drawing. @param {Draft} here @param {Draft} there */
function forgetUndosIfRedrawn(here, there) {
  if (areSame(here.board, there.board)) return;
  timelines.value = { ...timelines.value, [ownerOf(here.id)]: { past: [], future: [] } };
}

/** Of the one in the editor. A tab that was asleep has not heard what another wrote meanwhile. @param {Partial<Draft>} changes */
export function changeDraft(changes) {
  const here = drafts.value.get(draftId.value);
  if (!here) return;
  const there = (!unsaved.value.includes(here.id) && storedDraft(here.id)) || here;
  forgetUndosIfRedrawn(here, there);
  const parts = /** @type {(keyof Draft)[]} */ (Object.keys(changes));
  const work = parts.filter((part) => part !== "passed" && part !== "hintsShown");
  if (work.some((part) => !areSame(there[part], here[part]))) keepCopy(there);
  keepDraft({ ...(areSame(there, here) ? here : there), ...changes, changed: Date.now() });
}

export function startAgain() {
  const words = draft.value && wordsOf(draft.value);
  if (!draft.value || !words) return;
  keepCopy(draft.value);
  changeDraft({ source: words.starter });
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
    else forgetUndosIfRedrawn(here, found.get(id) ?? here);
  }
  drafts.value = found;
}
