/** Saves programs as files, opens a backup, and asks the browser to keep what it stores. */

import { download } from "../download.js";
import { BadBackup, backupText, draftsIn, EXTENSION } from "../formats/backup.js";
import { fingerprintOf } from "../formats/contents.js";
import { merge } from "../formats/merging.js";
import { programText } from "../formats/programFile.js";
import { say } from "../language.js";
import { dialog } from "../state/display.js";
import { allDrafts, draft, unsaved } from "../state/drafts.js";
import { FILED, filed, isPersistent, restored, storedFingerprints } from "../state/safety.js";
import { store } from "../storage.js";
import { keepDraft, refreshDrafts } from "./drafts.js";
import { Latest } from "./latest.js";

/** @typedef {import("../state/drafts.js").Draft} Draft */

/** A browser stores about 5 MB for a site. */
const MAX_MEGABYTES = 20;
const reading = new Latest();

/** Notes that a file holds these, as they now are. @param {Draft[]} drafts */
function markFiled(drafts) {
  const known = [...filed.value, ...storedFingerprints(), ...drafts.map(fingerprintOf)];
  filed.value = allDrafts.value.map(fingerprintOf).filter((print) => known.includes(print));
  store("localStorage", FILED, filed.value.join(" "));
}

export function saveProgram() {
  if (!draft.value) return;
  const stem = draft.value.name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
  download(programText(draft.value), `${stem || "program"}.py`);
  markFiled([draft.value]);
}

export function saveBackup() {
  refreshDrafts();
  const today = new Date().toLocaleDateString("sv"); // such as 2026-09-01, so that files sort by date
  download(backupText(allDrafts.value), `${say("backup.file_name")}-${today}${EXTENSION}`);
  markFiled(allDrafts.value);
}

/** @param {File} file */
export function openBackup(file) {
  /** @param {string[]} sentences @param {Draft[]} drafts */
  function tell(sentences, drafts) {
    restored.value = { name: file.name, account: sentences.join(" "), drafts };
    dialog.value = "backup-dialog";
  }
  async function read() {
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw new BadBackup("backup.too_big");
    return draftsIn(await file.text().catch(() => ""));
  }
  /** @param {Draft[]} incoming */
  function add(incoming) {
    refreshDrafts();
    const merged = merge(allDrafts.value, incoming);
    for (const kept of Object.values(merged).flat()) keepDraft(kept);
    markFiled(incoming);
    tell(accountOf(merged), [...merged.added, ...merged.copies]);
  }
  reading.ask(read, add, (error) => {
    if (!(error instanceof BadBackup)) throw error;
    tell([say(error.message, { limit: MAX_MEGABYTES })], []);
  });
}

/** @param {import("../formats/merging.js").Merge} merged */
function accountOf({ added, copies, advanced }) {
  const stored = [...added, ...copies, ...advanced];
  if (!stored.length) return [say("backup.nothing_new")];
  const sentences = [];
  if (added.length) sentences.push(say("backup.added", { count: added.length }));
  if (copies.length) sentences.push(say("backup.copies", { count: copies.length }));
  if (advanced.length) sentences.push(say("backup.advanced"));
  if (stored.some(({ id }) => unsaved.value.includes(id))) sentences.push(say("backup.not_kept"));
  return sentences;
}

/** It is not counted as pending: Firefox puts the question to the person, who may never answer. */
export async function askToPersist() {
  const { storage } = navigator; // a page that is served over plain HTTP has none
  isPersistent.value = Boolean(await storage?.persisted?.().catch(() => false));
  isPersistent.value ||= Boolean(await storage?.persist?.().catch(() => false));
}
