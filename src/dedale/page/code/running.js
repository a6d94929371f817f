/** Run, Check and Stop. */

import { byId, onClick, setAria, setText } from "../dom.js";
import { choice } from "../editor/choices.js";
import { dismiss, report } from "../editor/notice.js";
import { change, layOver, setup } from "../editor/setup.js";
import { check } from "../engine.js";
import { language, say } from "../language.js";
import { chosenTab } from "../panels/tabs.js";
import { stopWatcher } from "../python/courses.js";
import { placeAt } from "../replay/clock.js";
import { hasError, hasSearch } from "../replay/observed.js";
import { Signal } from "../signal.js";
import { launched, space } from "../space.js";
import { failingBoard } from "./boards.js";
import { changeDraft, draft, draftsChanged, unsaved } from "./drafts.js";
import { judged } from "./verdict.js";

/** @typedef {ReturnType<typeof import("../editor/rerun.js").rerunOnEdits>} Runs */

const PHONE = matchMedia("(max-width: 639px), (max-height: 479px)");

/** What the learner is waiting for. */
const busy = new Signal(/** @type {"running" | "checking" | null} */ (null));

/** @param {import("./drafts.js").Draft} from @returns {import("../engine.js").Program} */
function programOf({ name, source, typed, rules }) {
  return { name, source, typed, task: rules.task, function: rules.function, call: rules.call };
}

/** @param {import("../replay/clock.js").Clock} clock @param {Runs} runs */
export function listenToRuns(clock, runs) {
  let checking = new AbortController();
  /** Whether the program, when it was last run so, had data of its own. */
  let hasOwnData = false;

  /** @param {import("../engine.js").Program} program @param {boolean} own */
  function launch(program, own) {
    clock.pause();
    clock.load([], placeAt(0));
    launched.set(program);
    layOver(null);
    change({ own });
    runs.restart();
  }

  function run() {
    if (!draft.value) return;
    checking.abort();
    // The board stays if the learner took to it in place of the program's data, or if it failed there.
    const keepsBoard = failingBoard.isOnShow() || (hasOwnData && !setup.value.own);
    launch(programOf(draft.value), !keepsBoard && !draft.value.isListing);
    busy.set("running");
  }

  async function judge() {
    const tried = draft.value;
    if (!tried) return;
    stop();
    checking = new AbortController();
    const [{ signal }, program] = [checking, programOf(tried)];
    judged.set(null);
    busy.set("checking");
    try {
      const verdict = await check(program, tried.rules, signal);
      signal.throwIfAborted();
      judged.set({ verdict, source: tried.source });
      if (["right", "partial"].includes(verdict.kind)) changeDraft({ passed: true });
      bringIntoSight("verdict");
      if (verdict.board) {
        launched.set(null);
        failingBoard.show(clock, verdict.board);
        launch(program, false);
      }
    } catch (error) {
      if (!signal.aborted) report(error);
    }
    if (!signal.aborted) busy.set(null);
  }

  function stop() {
    checking.abort();
    if (space.value === "code") clock.pause();
    if (space.value === "code" && runs.isBusy()) {
      launched.set(null);
      runs.restart("code.stopped");
    }
    stopWatcher();
    busy.set(null);
  }

  runs.answered.follow(() => {
    const trace = clock.cursors.at(0)?.trace;
    if (setup.value.own)
      hasOwnData = Boolean(setup.value.beneath) && trace?.world.kind !== "nowhere";
    if (busy.value !== "running") return;
    if (trace || setup.value.own || !launched.value) {
      busy.set(null);
      return trace && showRun(clock, trace);
    }
    // It takes no board, so it runs as it is.
    dismiss("error");
    launch(launched.value, true);
  });

  let id = draft.value?.id;
  draft.follow((now) => {
    if (now?.id === id) return;
    id = now?.id;
    hasOwnData = false;
    stop();
    judged.set(null);
    launched.set(null);
    if (space.value !== "code") return;
    choice.set({ search: null, world: null, frontier: null });
    layOver(null);
    change({ own: false });
  });
  space.follow((now) => {
    if (now === "code") return;
    hasOwnData = false;
    stop();
  });
  for (const signal of [setup, space, runs.answered])
    signal.follow(() => byId("own-data").toggleAttribute("hidden", setup.value.own || !hasOwnData));
  for (const signal of [busy, draft, draftsChanged, launched, language]) signal.follow(showStatus);
  onClick("run", run);
  onClick("check", judge);
  onClick("stop", stop);
  return { run, judge, stop };
}

/** Plays a search; of anything else, shows the end. @param {import("../replay/clock.js").Clock} clock @param {import("../replay/trace.js").Trace} trace */
function showRun(clock, trace) {
  if (hasSearch(trace) && !hasError(trace)) {
    bringIntoSight("stage");
    return clock.play();
  }
  clock.goTo(Infinity);
  if (!hasSearch(trace) && trace.used.has(trace.roles.prints)) chosenTab.set("prints");
  bringIntoSight(hasError(trace) ? "error" : "counters-panel");
}

/** On a phone, a result lies below the editor. It is there from the next frame. @param {string} id */
function bringIntoSight(id) {
  if (!PHONE.matches) return;
  requestAnimationFrame(() => byId(id).scrollIntoView({ block: "center" }));
}

function showStatus() {
  document.body.classList.toggle("launched", launched.value !== null);
  const isUnsaved = unsaved.has(draft.value?.id ?? "");
  const isStale = launched.value && launched.value.source !== draft.value?.source;
  const state = busy.value ?? (isUnsaved ? "unsaved" : null) ?? (isStale ? "stale" : "saved");
  setText(byId("code-status"), say(`code.${state}`));
  byId("code-status").dataset.state = state;
  setAria(byId("desk"), "busy", busy.value !== null);
}
