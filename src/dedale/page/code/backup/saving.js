/** The buttons that save a backup, and the reminder that offers one while work could be lost. */

import { download } from "../../download.js";
import { closeDialogs } from "../../editor/dialogs.js";
import { say } from "../../language.js";
import { space } from "../../space.js";
import { allDrafts, draftsChanged } from "../drafts.js";
import { backupText, EXTENSION } from "./format.js";
import { askToPersist, isAtRisk, markFiled, safetyChanged } from "./safety.js";

export function listenToBackups() {
  for (const button of document.querySelectorAll(".save-backup"))
    button.addEventListener("click", saveBackup);
  for (const signal of [space, draftsChanged, safetyChanged]) signal.follow(showReminder);
  for (const signal of [space, draftsChanged])
    signal.follow(() => space.value === "explore" || askToPersist());
}

function saveBackup() {
  closeDialogs();
  const drafts = allDrafts();
  download(backupText(drafts), `${say("backup.file_name")}-${today()}${EXTENSION}`);
  markFiled(drafts);
}

/** Such as 2026-09-01, so that the files sort by date. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

function showReminder() {
  const isNeeded = isAtRisk();
  for (const reminder of document.querySelectorAll(".backup-reminder"))
    reminder.toggleAttribute("hidden", !isNeeded);
}
