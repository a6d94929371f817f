/** The part of the Settings dialog that is about graphs. */

import { byId, onClick, setOptions } from "../../dom.js";
import { placed } from "../../engine.js";
import { framed, unframed } from "../../graph.js";
import { language, say } from "../../language.js";
import { NONE } from "../../maze.js";
import { closeDialogs } from "../dialogs.js";
import { commit } from "../history.js";
import { report } from "../notice.js";
import { setup } from "../setup.js";
import { withDirection, withWeights } from "./edits.js";

export function listenToGraphSettings() {
  const [directed, weighted] = ["directed", "weighted"].map((id) => byId(id, HTMLInputElement));
  const [start, goal, order] = ["start", "goal", "order"].map((name) =>
    byId(`graph-${name}`, HTMLSelectElement),
  );
  directed.onchange = () => commit({ graph: withDirection(setup.value.graph, directed.checked) });
  weighted.onchange = () => commit({ graph: withWeights(setup.value.graph, weighted.checked) });
  start.onchange = () => commit({ graph: { ...setup.value.graph, start: Number(start.value) } });
  goal.onchange = () => commit({ graph: { ...setup.value.graph, goal: Number(goal.value) } });
  order.onchange = () => commit({ alphabetical: order.value === "alphabetical" });
  onClick("arrange", () => {
    const { graph } = setup.value;
    closeDialogs();
    if (!graph.names.length) return;
    const unplaced = { ...unframed(graph), positions: graph.names.map(() => null) };
    placed({ graph: unplaced, alphabetical: false }).then(({ positions }) => {
      if (setup.value.graph === graph) commit({ graph: framed({ ...graph, positions }) });
    }, report);
  });

  function show() {
    const { graph, alphabetical, onGraph } = setup.value;
    if (!onGraph) return;
    /** @type {[string, string][]} */
    const vertices = graph.names.map((name, vertex) => [String(vertex), name]);
    setOptions(start, vertices, String(graph.start));
    setOptions(goal, [[String(NONE), say("settings.no_goal")], ...vertices], String(graph.goal));
    [directed.checked, weighted.checked] = [graph.directed, graph.weighted];
    order.value = alphabetical ? "alphabetical" : "listed";
  }
  setup.follow(show);
  language.follow(show);
}
