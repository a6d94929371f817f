/** The table, the counters and the promise share a place. */

import { byId, setAria } from "../dom.js";
import { Signal } from "../signal.js";

/** The tab that the learner chose, if any. */
export const chosenTab = new Signal("");
const buttons = [...byId("tabs").querySelectorAll("button")];
for (const button of buttons) button.addEventListener("click", () => chosenTab.set(button.value));

/** The tab on show: unless one was chosen, the table for a graph and the counters for a grid. @param {import("../replay/trace.js").Trace} trace */
export function showTabs({ world, roles }) {
  const hasTable = "visited" in roles;
  const usual = world.kind === "graph" ? "turns" : "counters";
  const tab = hasTable ? chosenTab.value || usual : "counters";
  byId("tabs").hidden = !hasTable;
  byId("counters-panel").dataset.tab = tab;
  for (const button of buttons) setAria(button, "pressed", button.value === tab);
  return tab;
}
