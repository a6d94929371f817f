/** The button that takes a program's own graph to Explorer, where our searches can run on it. */

import { byId, onClick } from "../dom.js";
import { setup } from "../editor/setup.js";
import { openContent } from "../editor/toolbar.js";
import { unframed } from "../graph.js";
import { space } from "../space.js";

/** @param {import("../replay/clock.js").Clock} clock */
export function listenToExplorerButton(clock) {
  /** It comes from the board, where its vertices may have been moved. */
  function ownGraph() {
    const world = clock.cursors.at(0)?.trace.world;
    const isOwn = space.value === "code" && setup.value.beneath !== null;
    return isOwn && world?.kind === "graph" ? setup.value.graph : null;
  }
  for (const signal of [clock.changed, setup, space])
    signal.follow(() => byId("to-explorer").toggleAttribute("hidden", !ownGraph()));

  onClick("to-explorer", () => {
    const graph = ownGraph();
    if (!graph) return;
    space.set("explore"); // first, so that Undo comes back to the learner's own board
    openContent(clock, { graph: unframed(graph) });
    scrollTo(0, 0);
  });
}
