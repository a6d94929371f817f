/** Works out what a backup adds to the drafts that are here. It takes nothing away from them. */

import { say } from "../language.js";
import { isStarter, workIn } from "./contents.js";
import { newDraft } from "./draft.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** The list of exercises finds these by their ids, so a copy cannot stand in for one. */
const LISTED = /^(exercise|set) /;

/**
 * @typedef {object} Merge
 * @property {Draft[]} added the programs that were not here
 * @property {Draft[]} copies the file's versions of programs that differ here
 * @property {Draft[]} advanced drafts from here, with the further progress that the file has
 */

/** @param {Draft[]} here @param {Draft[]} incoming @returns {Merge} */
export function merge(here, incoming) {
  const byId = new Map(here.map((draft) => [draft.id, draft]));
  const contents = new Set(here.map(workIn));
  /** @type {Merge} */
  const { added, copies, advanced } = { added: [], copies: [], advanced: [] };
  for (const theirs of incoming) {
    const mine = byId.get(theirs.id);
    const isHere = contents.has(workIn(theirs));
    const isPlaceFree = !mine || (isStarter(mine) && !isStarter(theirs));
    if (isPlaceFree && (!isHere || LISTED.test(theirs.id))) {
      added.push(withProgress(theirs, mine ?? theirs));
      byId.set(theirs.id, theirs);
    } else if (mine) {
      if (!isHere && !isStarter(theirs)) copies.push(copyOf(theirs));
      const isAhead = (theirs.passed && !mine.passed) || theirs.hintsShown > mine.hintsShown;
      if (isAhead) advanced.push(withProgress(mine, theirs));
    }
  }
  return { added, copies, advanced };
}

/** @param {Draft} draft @param {Draft} other @returns {Draft} */
function withProgress(draft, other) {
  const hintsShown = Math.max(draft.hintsShown, other.hintsShown);
  return { ...draft, passed: draft.passed || other.passed, hintsShown };
}

/** @param {Draft} original */
function copyOf({ id: _, ...original }) {
  const name = say("backup.copy", { name: original.name || say("code.unnamed") });
  return newDraft({ ...original, name });
}
