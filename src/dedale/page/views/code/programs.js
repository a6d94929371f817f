/** The programs that this browser keeps: their list, their backup, and the reminder to make one. */

import { computed } from "@preact/signals-core";
import { askToPersist, saveBackup, saveProgram } from "../../actions/backups.js";
import { changeDraft, refreshDrafts, removeDraft } from "../../actions/drafts.js";
import { workOn } from "../../actions/places.js";
import { make, on, onClick, setAria } from "../../dom.js";
import { isOwnWork } from "../../formats/contents.js";
import { isPupils, isTrial, newDraft } from "../../formats/draft.js";
import { language, say } from "../../language.js";
import { dialog } from "../../state/display.js";
import { allDrafts, draft, drafts, unsaved } from "../../state/drafts.js";
import { draftId, space } from "../../state/place.js";
import { filed, isAtRisk, isPersistent, restored, storedFingerprints } from "../../state/safety.js";
import { buttons, children, field, text, visible } from "../bind.js";

/** @typedef {import("../../state/drafts.js").Draft} Draft */

const others = computed(() =>
  dialog.value === "programs-dialog"
    ? allDrafts.value.filter((draft) => draft.id !== draftId.value && !isTrial(draft))
    : [],
);

/** @param {Draft} kept */
function nameOf(kept) {
  const name = kept.name || say("code.unnamed");
  return isPupils(kept) ? say("code.received_from", { name, author: kept.author }) : name;
}

field(
  "draft-name",
  () => draft.value?.name ?? "",
  (name) => changeDraft({ name }),
);
onClick("new-program", () => workOn(newDraft({ name: say("code.unnamed"), source: "" })));
onClick("save-program", saveProgram);
text("drafts-title", () => say(others.value.length ? "code.others" : "code.no_others"));
children("drafts", () => others.value.map(row));

/** @param {Draft} kept */
function opener(kept) {
  const button = make("button", { className: "filled" }, nameOf(kept));
  onClick(button, () => workOn(kept));
  return button;
}

/** @param {Draft} kept */
function row(kept) {
  const name = nameOf(kept);
  const remove = make("button", { className: "link" }, say("code.remove"));
  setAria(remove, "label", say("code.remove_named", { name }));
  onClick(remove, () => confirm(say("code.remove_sure", { name })) && removeDraft(kept.id));
  const times = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  const when = make("span", {}, kept.changed ? times.format(kept.changed) : "");
  return make("li", {}, opener(kept), when, remove);
}

text("backup-title", () => restored.value.name);
text("backup-account", () => restored.value.account);
children("backup-drafts", () => restored.value.drafts.map((kept) => make("li", {}, opener(kept))));
for (const button of buttons(".save-backup")) onClick(button, saveBackup);
for (const reminder of document.querySelectorAll(/** @type {"p"} */ (".backup-reminder")))
  visible(reminder, () => isAtRisk.value);

// Firefox puts the question to the person, so it waits until they have made something.
const hasWork = computed(() => space.value !== "explore" && allDrafts.value.some(isOwnWork));
hasWork.subscribe((has) => has && isPersistent.value === null && askToPersist());

on(window, "storage", () => {
  refreshDrafts();
  filed.value = storedFingerprints();
});
on(window, "beforeunload", (event) => {
  if (unsaved.value.some((id) => drafts.value.get(id)?.changed)) event.preventDefault();
});
