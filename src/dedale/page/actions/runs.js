/** Asks for a run whenever the question changes, and hands its traces to the clock. */

import { effect } from "@preact/signals-core";
import { record } from "../engine.js";
import { reachable } from "../server.js";
import { clock } from "../state/clock.js";
import { isWatching } from "../state/place.js";
import * as run from "../state/run.js";
import { showKind } from "./boards.js";
import { Latest, whenChanged } from "./latest.js";
import { report } from "./notice.js";

/** @typedef {{program: unknown, since: number, controller: AbortController, end: Promise<unknown>}} Flight */

/** For this long the old result stays on show, so that drawing does not flicker. */
const [STALE_MS, STALE_MS_FOR_A_PROGRAM] = [200, 1000];
/** A request this old is worth stopping, though the server must then start another worker. */
const ABANDON_MS = 1000;

export const running = new Latest();
/** The request that is with the engine. The next one waits for its end. @type {Flight | null} */
let flight = null;

export function keepRunning() {
  ask();
  whenChanged(() => [run.question.value, run.obstacle.value, run.wantsLines.value], ask);
  run.traces.subscribe((traces) => clock.load(traces));
  reachable.subscribe((isBack) => isBack && run.isRefused.value && !running.isBusy.value && ask());
  effect(() => {
    run.isOverdue.value = false;
    if (!running.isBusy.value) return;
    const delay = isWatching.peek() ? STALE_MS_FOR_A_PROGRAM : STALE_MS;
    const timer = setTimeout(() => {
      run.isOverdue.value = true;
    }, delay);
    return () => clearTimeout(timer);
  });
}

function ask() {
  const [subject, world] = [run.subject.value, run.givenWorld.value];
  const isOld = flight && performance.now() - flight.since > ABANDON_MS;
  if (isOld || flight?.program !== run.launched.value) {
    flight?.controller.abort();
    flight = null;
  }
  if (run.obstacle.value) {
    run.answer.value = null;
    return running.cancel();
  }
  running.ask(
    send,
    (traces) => receive({ subject, world, traces }),
    (error) => {
      run.answer.value = { subject, world, traces: [] };
      clock.pause();
      report(error);
    },
  );
}

/** @param {AbortSignal} signal */
async function send(signal) {
  await flight?.end;
  signal.throwIfAborted();
  const controller = new AbortController();
  const traces = record(run.request.value, run.wantsLines.value, controller.signal);
  const end = Promise.allSettled([traces]);
  flight = { program: run.launched.value, since: performance.now(), controller, end };
  return traces;
}

/** @param {run.Answer} answer */
function receive(answer) {
  const [{ world, observed, failed }] = answer.traces;
  run.isOverdue.value = false;
  const isOwn = run.wantsOwnData.value && Boolean(observed?.own_data);
  const hasRun = world.kind !== "nowhere" || !failed;
  if (observed && run.wantsOwnData.value) run.hasOwnData.value = isOwn && hasRun;
  // The program takes no maze, so it was given a graph. It is to be given the learner's.
  if (!isOwn && world.kind === "graph" && answer.world.kind === "grid") showKind("graph");
  else run.answer.value = answer;
}
