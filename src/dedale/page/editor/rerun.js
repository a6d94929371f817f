/** Runs the searches again after each edit. One request is in flight, and the newest edit wins. */

import { byId, setAria } from "../dom.js";
import { record } from "../engine.js";
import { progress } from "../python/files.js";
import { reachable } from "../server.js";
import { Signal } from "../signal.js";
import { isWatching } from "../space.js";
import { request } from "./choices.js";
import { report } from "./notice.js";
import { change, currentWorld, layOver, obstacle, onlyMoved, onShow, setup } from "./setup.js";

/** For this long the old result stays on show, so that drawing does not flicker. */
const [STALE_MS, STALE_MS_FOR_A_PROGRAM] = [200, 1000];
/** A request this old is worth stopping, though the server must then start another worker. */
const ABANDON_MS = 1000;

/** @param {import("../player.js").Player} player */
export function rerunOnEdits({ clock, stage, idle }) {
  /** @type {{since: number, controller: AbortController} | null} */
  let inFlight = null;
  let edits = 0;
  let staleTimer = 0;
  /** Counts the answers that were shown, refusals included. */
  const answered = new Signal(0);
  /** Whether the setup is changing to follow an answer, which calls for no other. */
  let following = false;

  const wantsLines = () =>
    clock.chosenStepSize.value === "line" && setup.value.searches.length === 1;

  /** @param {boolean} busy */
  function showBusy(busy) {
    setAria(byId("main"), "busy", busy);
  }

  function settle() {
    clearTimeout(staleTimer);
    staleTimer = 0;
  }

  /** @param {string} why */
  function clear(why) {
    settle();
    idle.set(why);
    clock.load([]);
  }

  function edited() {
    edits++;
    showBusy(true);
    staleTimer ||= setTimeout(wait, isWatching() ? STALE_MS_FOR_A_PROGRAM : STALE_MS);
    if (!inFlight) send();
    else if (performance.now() - inFlight.since > ABANDON_MS) inFlight.controller.abort();
  }

  function wait() {
    clear(progress.value === null ? "page.searching" : "python.waiting");
  }

  /** Gives up the request that is in flight. With a sentence to show, it asks for no other. @param {string} [why] */
  function restart(why) {
    inFlight?.controller.abort();
    inFlight = null;
    if (!why) {
      wait();
      return edited();
    }
    edits++;
    showBusy(false);
    clear(why);
  }

  async function send() {
    const lack = obstacle();
    if (lack) {
      showBusy(false);
      return clear(lack);
    }
    const asked = edits;
    const flight = { since: performance.now(), controller: new AbortController() };
    inFlight = flight;
    try {
      const traces = await record(request(), wantsLines(), flight.controller.signal);
      if (asked !== edits) return;
      settle();
      if (isWatching()) showWorldOf(traces[0]);
      if (asked === edits) clock.load(traces);
    } catch (error) {
      if (asked !== edits) return;
      clear("page.no_result");
      if (!setup.value.beneath) stage.show(currentWorld(), onShow());
      clock.pause();
      report(error);
    } finally {
      if (inFlight === flight) land(asked);
    }
  }

  /** @param {number} asked how many edits there had been when the request left */
  function land(asked) {
    inFlight = null;
    if (asked !== edits) return send();
    showBusy(false);
    answered.set(answered.value + 1);
  }

  /** A program runs on the learner's board, or on a world of its own. @param {import("../replay/trace.js").Trace} trace */
  function showWorldOf({ world, observed }) {
    const isOwn = setup.value.own && Boolean(observed?.own_data);
    following = true;
    if (isOwn || setup.value.beneath) layOver(isOwn ? world : null);
    following = false;
    const board = currentWorld();
    // It takes no maze, so it was given a graph: the learner's own is to be that graph.
    if (world.kind === "graph" && board.kind === "grid") return change({ onGraph: true });
    stage.show(board.kind === world.kind && board.size === world.size ? board : world, onShow());
  }

  let before = setup.value;
  setup.follow((now) => {
    const [world, searches, last] = [currentWorld(), onShow(), before];
    before = now;
    if (following) return;
    if (!world.hasNodesOf(stage.world) || searches.join() !== stage.searches.join()) wait();
    // Until a program has run, nobody knows whether it will use the learner's board.
    if (answered.value || !now.own) stage.show(world, searches);
    if (!onlyMoved(last, now)) edited();
  });
  reachable.follow(
    (answers) => answers && !inFlight && idle.value === "page.no_result" && edited(),
  );
  clock.chosenStepSize.follow(() => {
    const cursor = clock.cursors.at(0);
    if (wantsLines() && !cursor?.trace.hasLines && !isWatching()) edited();
  });
  return { rerun: edited, restart, answered, isBusy: () => inFlight !== null };
}
