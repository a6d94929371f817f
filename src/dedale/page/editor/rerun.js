/** Runs the searches again after each edit. One request is in flight, and the newest edit wins. */

import { boot } from "../boot.js";
import { byId, setAria } from "../dom.js";
import { reachable, record } from "../engine.js";
import { placeAt } from "../replay/clock.js";
import { report } from "./notice.js";
import { currentWorld, obstacle, onShow, plainRun, setup } from "./setup.js";

/** For this long the old result stays on show, so that drawing does not flicker. */
const STALE_MS = boot.watching ? 1000 : 200;
/** A request this old is worth stopping, though the server must then start another worker. */
const ABANDON_MS = 1000;

/** @param {import("../player.js").Player} player */
export function rerunOnEdits({ clock, stage, idle }) {
  /** @type {{since: number, controller: AbortController} | null} */
  let inFlight = null;
  let edits = 0;
  let staleTimer = 0;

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
    staleTimer ||= setTimeout(() => clear("page.searching"), STALE_MS);
    if (!inFlight) send();
    else if (performance.now() - inFlight.since > ABANDON_MS) inFlight.controller.abort();
  }

  async function send() {
    const lack = obstacle();
    if (lack) {
      showBusy(false);
      return clear(lack);
    }
    const asked = edits;
    inFlight = { since: performance.now(), controller: new AbortController() };
    try {
      const traces = await record(plainRun(), wantsLines(), inFlight.controller.signal);
      if (asked !== edits) return;
      settle();
      // A program that could not start has only its error to show.
      clock.load(traces, traces[0].length === 1 ? placeAt(Infinity) : undefined);
    } catch (error) {
      if (asked !== edits) return;
      clear("page.no_result");
      clock.pause();
      report(error);
    } finally {
      inFlight = null;
      if (asked === edits) showBusy(false);
      else send();
    }
  }

  let before = setup.value;
  setup.follow((now) => {
    const [world, searches] = [currentWorld(), onShow()];
    if (!world.hasNodesOf(stage.world) || searches.join() !== stage.searches.join())
      clear("page.searching");
    stage.show(world, searches);
    if (!onlyMoved(before, now)) edited();
    before = now;
  });
  reachable.follow(
    (answers) => answers && !inFlight && idle.value === "page.no_result" && edited(),
  );
  clock.chosenStepSize.follow(() => {
    const cursor = clock.cursors.at(0);
    if (wantsLines() && !cursor?.trace.hasLines) edited();
  });
}

/** Moving a vertex changes no run. @param {import("./setup.js").Setup} before @param {import("./setup.js").Setup} now */
function onlyMoved(before, now) {
  /** @param {Record<string, unknown>} one @param {Record<string, unknown>} other @param {string} except */
  const same = (one, other, except) =>
    Object.keys(one).every((key) => key === except || one[key] === other[key]);
  const moved = before.graph.positions !== now.graph.positions;
  return moved && same(before, now, "graph") && same(before.graph, now.graph, "positions");
}
