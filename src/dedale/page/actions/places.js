/** Goes from one space, or one program, to another. Nothing that the user made is changed by it. */

import { boot } from "../boot.js";
import { contentOf } from "../drawing.js";
import { isPupils, isTrial, newDraft } from "../formats/draft.js";
import { language, say } from "../language.js";
import { warmSpare } from "../python/courses.js";
import { board, exerciseDrawing } from "../state/boards.js";
import { clock } from "../state/clock.js";
import { chosenLesson, dialog } from "../state/display.js";
import { allDrafts, drafts } from "../state/drafts.js";
import { draftId, space } from "../state/place.js";
import { failingOffer, pickedOffer } from "../state/playing.js";
import * as run from "../state/run.js";
import { chosenPicture, lastTrace } from "../state/tree.js";
import { isStatementFolded, judged, openHint } from "../state/verdict.js";
import { openContent } from "./boards.js";
import { keepDraft, refreshDrafts } from "./drafts.js";
import { changeBoard } from "./history.js";
import { dismiss } from "./notice.js";
import { stop } from "./program.js";
import { restart } from "./viewing.js";

/** @param {import("../state/place.js").Space} to */
export function goTo(to, id = draftId.value) {
  if (to === "code" && !drafts.value.has(id)) return workOn(latestDraft());
  const isSameRun = id === draftId.value && (to === "code") === (space.value === "code");
  if (to !== "explore") clock.pause();
  if (id !== draftId.value) {
    judged.value = pickedOffer.value = failingOffer.value = null;
    openHint.value = 0;
    isStatementFolded.value = false;
    run.choice.value = run.NO_CHOICE;
  }
  if (!isSameRun) leaveRun();
  dialog.value = null;
  space.value = to;
  draftId.value = id;
  if (to === "code") warmSpare();
}

/** From the top bar. An exercise's file is none of the programs of My code. @param {import("../state/place.js").Space} to */
export function openSpace(to) {
  if (to === "code" && drafts.value.get(draftId.value)?.isAuthored) workOn(latestDraft());
  else goTo(to);
}

function leaveRun() {
  stop();
  dismiss();
  run.launched.value = chosenLesson.value = chosenPicture.value = lastTrace.value = null;
  run.wasStopped.value = run.wantsOwnData.value = run.hasOwnData.value = clock.held.value = false;
  restart();
}

function latestDraft() {
  const source = boot.firstPrograms[language.value];
  const own = allDrafts.value.find(
    (draft) => !draft.isAuthored && !isTrial(draft) && !isPupils(draft),
  );
  return own ?? newDraft({ id: "first", name: say("code.first_name"), source });
}

/** Opens the draft that has its id; or if there is none, keeps it. It does not run. @param {import("../state/drafts.js").Draft} opened */
export function workOn(opened) {
  refreshDrafts();
  if (!drafts.value.has(opened.id)) keepDraft(opened);
  goTo("code", opened.id);
  if (exerciseDrawing.value && board.value.example) changeBoard({ example: null });
}

/** Takes a program's own graph to where our searches can run on it. */
export function openInExplorer() {
  const content = contentOf(run.network.value);
  goTo("explore");
  openContent(content);
}
