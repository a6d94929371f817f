/** Puts My code together: the editor, and all that stands around it. */

import { byId, onClick, oncePerFrame, setText } from "../dom.js";
import { report } from "../editor/notice.js";
import { fetchStored, store } from "../editor/storage.js";
import { translatedStarter } from "../exercises/ours.js";
import { language, say } from "../language.js";
import { warmSpare } from "../python/courses.js";
import { refusal } from "../refusal.js";
import { launched, space } from "../space.js";
import { listenToAuthoring } from "./authoring.js";
import { listenToBackups } from "./backup/saving.js";
import { allDrafts, changeDraft, draft, draftOf, newDraft, openDraft } from "./drafts.js";
import { createEditor } from "./editor.js";
import { faultyLines, followRun } from "./lights.js";
import { copyListing } from "./opening.js";
import { listenToPrograms, saveProgram } from "./programs.js";
import { rulesForm } from "./rules.js";
import { listenToRuns } from "./running.js";
import { listenToStatement } from "./statement.js";
import { listenToExplorerButton } from "./toExplorer.js";
import { listenToVerdicts } from "./verdict.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */

/** Its number goes up when its form changes. */
const PLACE = "place 1";
const READS_INPUT = /\binput\s*\(|\bstdin\b/;

/** @param {Clock} clock @param {import("./running.js").Runs} runs */
export function listenToDesk(clock, runs) {
  const { run, judge } = listenToRuns(clock, runs);
  const keys = { "Mod-Enter": run, "Shift-Mod-Enter": judge, "Mod-s": saveProgram };
  listenToPrograms(clock);
  listenToBackups();
  listenToExplorerButton(clock);
  listenToStatement(clock);
  listenToAuthoring(clock);
  listenToVerdicts();
  listenToInput();
  listenToRules();
  onClick("copy-to-code", () => copyListing(clock));
  language.follow(() => {
    const source = draft.value && translatedStarter(draft.value);
    if (source) changeDraft({ source });
  });

  /** @type {Promise<unknown> | null} */
  let coming = null;
  function fetchEditor() {
    coming ??= startEditor(clock, keys).catch(() => {
      coming = null;
      report(refusal("python.not_loaded"));
    });
    return coming;
  }
  space.follow((now) => {
    if (now !== "code") return;
    if (!draft.value) openDraft(allDrafts()[0] ?? firstDraft());
    fetchEditor();
    warmSpare();
  });
  for (const signal of [space, draft]) signal.follow(keepPlace);
  return fetchEditor;
}

function firstDraft() {
  return newDraft({ id: "first", name: say("code.first_name"), source: say("code.first_source") });
}

/** @param {Clock} clock @param {import("./editor.js").Listeners["keys"]} keys */
async function startEditor(clock, keys) {
  const changed = (/** @type {string} */ source) => changeDraft({ source });
  const editor = await createEditor(byId("editor"), { changed, keys });
  const light = oncePerFrame(followRun(clock, editor));
  let id = "";
  draft.follow((now) => {
    if (now && now.id !== id) editor.open(now.source);
    else if (now && now.source !== editor.source) editor.follow(now.source);
    id = now?.id ?? id;
  });
  for (const signal of [clock.changed, draft, launched]) signal.follow(light);
  for (const button of byId("editing").querySelectorAll("button"))
    button.addEventListener("click", () => editor.perform(/** @type {any} */ (button.value)));
  onClick("go-to-error", () => {
    const trace = clock.cursors.at(0)?.trace;
    const [line] = trace ? faultyLines(trace) : [];
    if (line !== undefined && launched.value?.source === editor.source) editor.goTo(line);
  });
}

/** The box appears once the program reads something. */
function listenToInput() {
  const box = byId("typed", HTMLTextAreaElement);
  box.addEventListener("input", () => changeDraft({ typed: box.value }));
  draft.follow((now) => {
    if (now && box.value !== now.typed) box.value = now.typed;
    byId("input-box").hidden = !now?.typed && !READS_INPUT.test(now?.source ?? "");
  });
}

function listenToRules() {
  const showRules = rulesForm(byId("rules"), (rules) => changeDraft({ rules }));
  function show() {
    const rules = draft.value?.rules;
    if (!rules) return;
    if (!byId("rules").contains(document.activeElement)) showRules(rules);
    setText(byId("rules-button"), say(`rules.short_${rules.task ?? "path"}`));
  }
  draft.follow(show);
  language.follow(show);
}

function keepPlace() {
  store("sessionStorage", PLACE, JSON.stringify({ space: space.value, id: draft.value?.id }));
}

/** A reload comes back to the same space and the same program. */
export function restorePlace() {
  const kept = JSON.parse(fetchStored("sessionStorage", PLACE) ?? "null");
  const opened = kept && draftOf(kept.id);
  if (opened) openDraft(opened);
  if (kept && kept.space !== space.value) space.set(kept.space);
}
