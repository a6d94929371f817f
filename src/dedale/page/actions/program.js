/** Run, Check and Stop. */

import { drawingOf } from "../drawing.js";
import { check } from "../engine.js";
import { stopWatcher } from "../python/courses.js";
import { hasError, hasSearch } from "../replay/observed.js";
import { clock } from "../state/clock.js";
import { chosenTab } from "../state/display.js";
import { draft } from "../state/drafts.js";
import { space } from "../state/place.js";
import { answer, hasOwnData, launched, wantsOwnData, wasStopped } from "../state/run.js";
import { isOnFailingBoard, isStarting, judged } from "../state/verdict.js";
import { showExample } from "./boards.js";
import { changeDraft } from "./drafts.js";
import { Latest } from "./latest.js";
import { report } from "./notice.js";
import { running } from "./runs.js";
import { restart } from "./viewing.js";

/** @typedef {import("../engine.js").Program} Program */

export const checking = new Latest();

/** @param {import("../state/drafts.js").Draft} from @returns {Program} */
function programOf({ name, source, typed, rules }) {
  return { name, source, typed, task: rules.task, function: rules.function, call: rules.call };
}

/** @param {Program} program @param {boolean} onOwnData */
function launch(program, onOwnData) {
  launched.value = program;
  wantsOwnData.value = onOwnData;
  restart();
}

export function runProgram() {
  if (!draft.value) return;
  checking.cancel();
  // The board stays if the learner took to it in place of the program's data, or if it failed there.
  const keepsBoard = isOnFailingBoard.value || (hasOwnData.value && !wantsOwnData.value);
  launch(programOf(draft.value), !keepsBoard && !draft.value.isListing);
  isStarting.value = true;
}

/** Plays a search; of anything else, shows the end. */
function showRun() {
  const traces = answer.value?.traces ?? [];
  const [trace] = traces;
  if (!trace && launched.value && !wantsOwnData.value) return launch(launched.value, true); // it takes no board
  isStarting.value = false;
  if (!trace) return;
  clock.load(traces);
  if (hasSearch(trace) && !hasError(trace)) return clock.play();
  clock.goTo(Infinity);
  if (!hasSearch(trace) && trace.used.has(trace.roles.prints)) chosenTab.value = "prints";
}
answer.subscribe((last) => last && isStarting.value && showRun());

export function checkProgram() {
  const tried = draft.value;
  if (!tried) return;
  stop();
  judged.value = null;
  const program = programOf(tried);
  /** @param {import("../engine.js").Verdict} verdict */
  function conclude(verdict) {
    const failing = verdict.board && drawingOf({ ...verdict.board, all: true });
    judged.value = { verdict, source: program.source, failing };
    if (["right", "partial"].includes(verdict.kind)) changeDraft({ passed: true });
    if (!failing) return;
    showExample(failing);
    launch(program, false);
  }
  checking.ask((signal) => check(program, tried.rules, signal), conclude, report);
}

export function stop() {
  checking.cancel();
  isStarting.value = false;
  clock.pause();
  if (space.value === "code" && running.isBusy.value) {
    launched.value = null;
    wasStopped.value = true;
    restart();
  }
  stopWatcher();
}
