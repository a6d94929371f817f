/** What stands around the editor: Run, Check and Stop, the input box and the rules. */

import { computed } from "@preact/signals-core";
import { changeDraft } from "../../actions/drafts.js";
import { copyListing } from "../../actions/files.js";
import { checking, checkProgram, runProgram, stop } from "../../actions/program.js";
import { running } from "../../actions/runs.js";
import { byId, onClick } from "../../dom.js";
import { NO_RULES } from "../../formats/draft.js";
import { say } from "../../language.js";
import { hasError } from "../../replay/observed.js";
import { hasSteps } from "../../replay/trace.js";
import { draft, unsaved } from "../../state/drafts.js";
import { draftId } from "../../state/place.js";
import { answer, launched } from "../../state/run.js";
import { isStarting, judged } from "../../state/verdict.js";
import { aria, data, field, mode, text, visible } from "../bind.js";
import { rulesForm } from "./rules.js";

const READS_INPUT = /\binput\s*\(|\bstdin\b/;
const PHONE = matchMedia("(max-width: 639px), (max-height: 479px)");

const rules = computed(() => draft.value?.rules ?? NO_RULES);
const status = computed(() => {
  if (checking.isBusy.value) return "checking";
  if (isStarting.value && running.isBusy.value) return "running";
  if (unsaved.value.includes(draftId.value)) return "unsaved";
  if (draft.value?.isAuthored) return "saved";
  return launched.value && launched.value.source !== draft.value?.source ? "stale" : "saved";
});

onClick("run", runProgram);
onClick("check", checkProgram);
onClick("stop", stop);
onClick("copy-to-code", copyListing);
mode("launched", () => launched.value);
text("code-status", () => say(`code.${status.value}`));
data("code-status", "state", () => status.value);
aria("desk", "busy", () => ["checking", "running"].includes(status.value));

visible("input-box", () => {
  const { typed, source = "", isAuthored } = draft.value ?? {};
  return !isAuthored && (typed || READS_INPUT.test(source));
});
field(
  "typed",
  () => draft.value?.typed ?? "",
  (typed) => changeDraft({ typed }),
);
rulesForm(
  byId("rules"),
  () => rules.value,
  (changed) => changeDraft({ rules: changed }),
);
text("rules-button", () => say(`rules.short_${rules.value.task ?? "path"}`));

/** On a phone, a result lies below the editor. It is drawn in the next frame. @param {string} id */
function bringIntoSight(id) {
  const scroll = () => byId(id).scrollIntoView({ block: "center" });
  if (PHONE.matches) queueMicrotask(() => requestAnimationFrame(scroll));
}
judged.subscribe((now) => now && bringIntoSight("verdict"));
isStarting.subscribe((is) => {
  const trace = answer.value?.traces[0];
  if (is || !trace?.observed || !launched.value || checking.isBusy.value) return;
  if (hasError(trace)) bringIntoSight("error");
  else bringIntoSight(hasSteps(trace) ? "pictures" : "counters-panel");
});
draftId.subscribe(() => scrollTo(0, 0));
