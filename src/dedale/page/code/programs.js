/** The list of the programs that this browser keeps, and opening and saving them as files. */

import { byId, make, onClick, setAria, setText } from "../dom.js";
import { download } from "../download.js";
import { closeDialogs } from "../editor/dialogs.js";
import { language, say } from "../language.js";
import { isBackup } from "./backup/format.js";
import { openBackup } from "./backup/restoring.js";
import { markFiled } from "./backup/safety.js";
import { allDrafts, changeDraft, draft, draftsChanged, newDraft, removeDraft } from "./drafts.js";
import { openProgram, workOn } from "./opening.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */

/** @param {Clock} clock */
export function listenToPrograms(clock) {
  const [name, file] = [byId("draft-name", HTMLInputElement), byId("code-file", HTMLInputElement)];
  name.addEventListener("input", () => changeDraft({ name: name.value }));
  draft.follow((now) => {
    if (now && name.value !== now.name) name.value = now.name;
  });
  onClick("new-program", () => workOn(clock, newDraft({ name: say("code.unnamed"), source: "" })));
  onClick("open-program", () => file.click());
  onClick("save-program", saveProgram);
  file.addEventListener("change", async () => {
    const chosen = file.files?.item(0);
    file.value = "";
    if (!chosen) return;
    if (await isBackup(chosen)) openBackup(clock, chosen);
    else openProgram(clock, chosen);
  });
  const list = () => byId("programs-dialog", HTMLDialogElement).open && listDrafts(clock);
  onClick("programs", list);
  draftsChanged.follow(list);
}

export function saveProgram() {
  closeDialogs();
  if (!draft.value) return;
  const stem = draft.value.name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
  download(draft.value.source, `${stem || "program"}.py`);
  if (!draft.value.isAuthored) markFiled([draft.value]); // an exercise is more than its code
}

/** @param {Clock} clock */
function listDrafts(clock) {
  const others = allDrafts().filter(({ id }) => id !== draft.value?.id);
  const times = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  const rows = others.map((other) => {
    const name = other.name || say("code.unnamed");
    const open = make("button", { className: "filled" }, name);
    const remove = make("button", { className: "link" }, say("code.remove"));
    setAria(remove, "label", say("code.remove_named", { name }));
    open.addEventListener("click", () => workOn(clock, other));
    remove.addEventListener("click", () => {
      if (confirm(say("code.remove_sure", { name }))) removeDraft(other.id);
    });
    const when = make("span", {}, other.changed ? times.format(other.changed) : "");
    return make("li", {}, open, when, remove);
  });
  byId("drafts").replaceChildren(...rows);
  setText(byId("drafts-title"), say(rows.length ? "code.others" : "code.no_others"));
}
