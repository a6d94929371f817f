/**
 * The backup: one file that holds all of a person's drafts. It is JSON, with `format`, `version`
 * and `drafts`. Old versions must always open.
 */

import { newDraft } from "./draft.js";
import { isWork, NewerLink } from "./link.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

const FORMAT = "dedale.backup";
/** Version 2 may hold exercises that are files, and says whose each draft is. */
const VERSION = 2;
export const EXTENSION = ".dedale.json";
/** A browser saves a second file of the same name as `work.dedale (1).json`. */
const NAME = /\.dedale\b.*\.json$/i;
const HEAD = /^\s*\{\s*"format"\s*:\s*"dedale\.backup"/;
const HEAD_BYTES = 100;
const MAX_DATE = 8.64e15;

/** Its message is the key of the sentence that says what is wrong. */
export class BadBackup extends Error {}

/** Its name tells, if its start is damaged; and its start, if it was renamed. @param {File} file */
export async function isBackup(file) {
  const head = file.slice(0, HEAD_BYTES).text();
  return HEAD.test(await head.catch(() => "")) || NAME.test(file.name);
}

/** @param {Draft[]} drafts */
export function backupText(drafts) {
  return JSON.stringify({ format: FORMAT, version: VERSION, drafts: drafts.map(newDraft) });
}

/** It gives all of the drafts, or refuses the file. @param {string} text @returns {Draft[]} */
export function draftsIn(text) {
  try {
    const { format, version, drafts } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) throw new BadBackup("backup.newer");
    if (format !== FORMAT || ![1, VERSION].includes(version)) throw new BadBackup("backup.damaged");
    return drafts.map(checkedDraft);
  } catch (error) {
    if (error instanceof BadBackup) throw error;
    // An exercise of ours that this version lacks is refused as it is in a link.
    throw new BadBackup(error instanceof NewerLink ? "backup.newer" : "backup.damaged");
  }
}

/** @param {Draft} stored @returns {Draft} */
function checkedDraft(stored) {
  const { id, name, source, typed, exercise, isAuthored, isListing } = stored;
  const { passed, hintsShown, changed } = stored;
  const { author, sent, arrived, modules } = newDraft(stored);
  const conditions = [
    isWork({
      exercise,
      board: stored.board,
      rules: stored.rules,
      code: { name, source, typed, author },
    }),
    [id, sent ?? "", ...modules.flat()].every((text) => typeof text === "string"),
    [isAuthored, isListing, passed].every((flag) => typeof flag === "boolean"),
    [hintsShown, changed, arrived].every((count) => Number.isInteger(count) && count >= 0),
    changed <= MAX_DATE,
  ];
  if (!conditions.every(Boolean)) throw new BadBackup("backup.damaged");
  const { rules, board } = stored;
  const content = { source, typed, rules, exercise, board, isAuthored, isListing };
  return { id, name, ...content, passed, hintsShown, changed, author, sent, arrived, modules };
}
