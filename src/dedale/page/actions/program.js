/** Run, Check and Stop. */

import { drawingOf } from "../drawing.js";
import { check, offersIn } from "../engine.js";
import { stopWatcher } from "../python/courses.js";
import { hasError } from "../replay/observed.js";
import { hasSearch } from "../replay/trace.js";
import { clock, placeAt } from "../state/clock.js";
import { chosenTab } from "../state/display.js";
import { draft } from "../state/drafts.js";
import { space } from "../state/place.js";
import {
  chosenOffer,
  declaration,
  failingOffer,
  isOnBoard,
  offered,
  pickedOffer,
} from "../state/playing.js";
import { answer, hasOwnData, launched, wantsOwnData, wasStopped } from "../state/run.js";
import {
  failingBoard,
  isOnFailingBoard,
  isStarting,
  isStatementFolded,
  judged,
  openFailure,
  openHint,
} from "../state/verdict.js";
import { showExample } from "./boards.js";
import { changeDraft } from "./drafts.js";
import { Latest } from "./latest.js";
import { report } from "./notice.js";
import { running } from "./runs.js";
import { restart } from "./viewing.js";

/** @typedef {import("../engine.js").Program} Program */

/** A larger tree would take minutes to play, so its end is shown first. */
const MAX_PLAYED_NODES = 64;

export const checking = new Latest();
const listing = new Latest();

/** @param {import("../state/drafts.js").Draft} from @returns {Program} */
function programOf({ name, source, typed, rules, modules }) {
  const pins = { task: rules.task, function: rules.function, call: rules.call };
  const exercise = declaration.value ? JSON.parse(declaration.value) : null;
  const chosen = chosenOffer.value;
  const offer = chosen && { function: chosen.function, place: chosen.place };
  return { name, source, typed, modules, ...pins, exercise, offer };
}

/** Asks what Run can play, whenever another exercise is open. */
export function keepOffers() {
  // Whoever takes to the board, in place of a call, wants the function played there.
  wantsOwnData.subscribe((wants) => {
    if (!wants && launched.value && !isOnBoard(chosenOffer.value)) choose(null);
  });
  declaration.subscribe((declared) => {
    if (!declared) return listing.cancel();
    /** @param {import("../state/playing.js").ListedOffer[]} offers */
    function keep(offers) {
      offered.value = { declaration: declared, offers };
    }
    listing.ask((signal) => offersIn(declared, signal), keep, report);
  });
}

/** @param {Program} program @param {boolean} onOwnData */
export function launch(program, onOwnData) {
  launched.value = program;
  wantsOwnData.value = onOwnData;
  restart();
}

function unlaunch() {
  launched.value = null;
  restart();
}

export function runProgram() {
  if (!draft.value || draft.value.isAuthored) return;
  checking.cancel();
  // The board stays if the learner took to it in place of the program's data, or if it failed there.
  const keepsBoard = isOnFailingBoard.value || (hasOwnData.value && !wantsOwnData.value);
  const isOnOurs = declaration.value ? isOnBoard(chosenOffer.value) : keepsBoard;
  launch(programOf(draft.value), !isOnOurs && !draft.value.isListing);
  isStarting.value = true;
}

/** Plays a search or a small tree; of anything else, shows the end. */
function showRun() {
  const traces = answer.value?.traces ?? [];
  const [trace] = traces;
  const takesNoBoard = !trace && !wantsOwnData.value && !declaration.value;
  if (takesNoBoard && launched.value) return launch(launched.value, true);
  isStarting.value = false;
  if (!trace) return;
  clock.load(traces);
  const hasPrints = trace.used.has(trace.roles.prints);
  const isWatchable = hasSearch(trace) || (trace.tree && trace.tree.size <= MAX_PLAYED_NODES);
  if (hasPrints && (declaration.value || !isWatchable)) chosenTab.value = "prints";
  if (isWatchable && !hasError(trace)) clock.play();
  else clock.goTo(Infinity);
}
answer.subscribe((last) => last && isStarting.value && showRun());

export function checkProgram() {
  const tried = draft.value;
  if (!tried || tried.isAuthored) return;
  stop();
  judged.value = failingOffer.value = null;
  const program = programOf(tried);
  /** @param {import("../engine.js").Verdict} verdict */
  function conclude(verdict) {
    judged.value = { verdict, source: program.source };
    openHint.value = 0;
    isStatementFolded.value = verdict.kind === "wrong";
    if (["right", "partial"].includes(verdict.kind)) changeDraft({ passed: true });
    if (answer.value?.traces.some(hasError) && launched.value?.source !== program.source)
      unlaunch();
    showFailure(verdict.functions.findIndex(({ kind }) => kind !== "right"));
  }
  checking.ask((signal) => check(program, tried.rules, signal), conclude, report);
}

/** Unfolds what is said of that function, and makes its failing case ready to play. @param {number} place */
export function showFailure(place) {
  openFailure.value = place;
  const { board, offer, call = "" } = judged.value?.verdict.functions[place] ?? {};
  if (!draft.value || !(board || offer)) return;
  if (offer) failingOffer.value = { ...offer, alias: "", call };
  if (board) {
    failingBoard.value = drawingOf({ ...board, all: true });
    showExample(failingBoard.value);
  }
  launch(programOf(draft.value), !board);
  if (!board) clock.place.value = placeAt(Infinity); // where its tree is whole
}

/** @param {import("../state/playing.js").ListedOffer} offer */
export function playOffer(offer) {
  choose(offer);
  runProgram();
}

/** @param {import("../state/playing.js").ListedOffer | null} offer */
function choose(offer) {
  pickedOffer.value = offer;
  failingOffer.value = null;
}

export function stop() {
  checking.cancel();
  isStarting.value = false;
  clock.pause();
  if (space.value === "code" && running.isBusy.value) {
    wasStopped.value = true;
    unlaunch();
  }
  stopWatcher();
}
