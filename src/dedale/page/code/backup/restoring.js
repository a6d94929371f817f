/** Opens a backup, and tells in a dialog what came of it. None of its programs runs. */

import { byId, make, setText } from "../../dom.js";
import { openDialog } from "../../editor/dialogs.js";
import { say } from "../../language.js";
import { allDrafts, keepDraft, unsaved } from "../drafts.js";
import { workOn } from "../opening.js";
import { BadBackup, draftsIn } from "./format.js";
import { merge } from "./merging.js";
import { markFiled } from "./safety.js";

/** @typedef {import("../../replay/clock.js").Clock} Clock */
/** @typedef {import("../drafts.js").Draft} Draft */

/** A browser stores about 5 MB for a site. */
const MAX_MEGABYTES = 20;

/** @param {Clock} clock @param {File} file */
export async function openBackup(clock, file) {
  try {
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw new BadBackup("backup.too_big");
    const incoming = draftsIn(await file.text().catch(() => ""));
    const merged = merge(allDrafts(), incoming);
    for (const draft of Object.values(merged).flat()) keepDraft(draft);
    markFiled(incoming);
    show(clock, file, accountOf(merged), [...merged.added, ...merged.copies]);
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    show(clock, file, [say(error.message, { limit: MAX_MEGABYTES })], []);
  }
}

/** @param {import("./merging.js").Merge} merged */
function accountOf({ added, copies, advanced }) {
  const stored = [...added, ...copies, ...advanced];
  if (!stored.length) return [say("backup.nothing_new")];
  const sentences = [];
  if (added.length) sentences.push(say("backup.added", { count: added.length }));
  if (copies.length) sentences.push(say("backup.copies", { count: copies.length }));
  if (advanced.length) sentences.push(say("backup.advanced"));
  if (stored.some(({ id }) => unsaved.has(id))) sentences.push(say("backup.not_kept"));
  return sentences;
}

/** @param {Clock} clock @param {File} file @param {string[]} sentences @param {Draft[]} drafts */
function show(clock, file, sentences, drafts) {
  const rows = drafts.map((draft) => {
    const open = make("button", { className: "filled" }, draft.name || say("code.unnamed"));
    open.addEventListener("click", () => workOn(clock, draft));
    return make("li", {}, open);
  });
  setText(byId("backup-title"), file.name);
  setText(byId("backup-account"), sentences.join(" "));
  byId("backup-drafts").replaceChildren(...rows);
  openDialog("backup-dialog");
}
