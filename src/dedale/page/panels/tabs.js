/** The panels that share a place: the table, the counters, the promise, and what a program did. */

import { byId, onClick, setAria } from "../dom.js";
import { hasSearch } from "../replay/trace.js";
import { chosenTab } from "../state/display.js";
import { space } from "../state/place.js";
import { callsOf } from "./calls.js";

const buttons = [...byId("tabs").children].filter((child) => child instanceof HTMLButtonElement);
for (const button of buttons)
  onClick(button, () => {
    chosenTab.value = button.value;
  });

/** The first is on show until one is chosen. @param {import("../replay/trace.js").Trace} trace */
function tabsOf(trace) {
  if (!trace.observed)
    return trace.world.kind === "graph"
      ? ["turns", "counters", "promise"]
      : ["counters", "turns", "promise"];
  const hasCounters = trace.bars.length > 0 || hasSearch(trace);
  const tabs = ["variables", "calls", "prints", ...(hasCounters ? ["counters"] : [])];
  return space.value === "code" ? [...tabs, "reading"] : tabs;
}

/** Returns the tab on show. @param {import("../replay/cursor.js").Cursor} cursor */
export function showTabs(cursor) {
  const { trace, entries } = cursor;
  const tabs = tabsOf(trace);
  const tab = tabs.includes(chosenTab.value) ? chosenTab.value : tabs[0];
  byId("counters-panel").dataset.tab = tab;
  for (const button of buttons) {
    button.hidden = !tabs.includes(button.value);
    setAria(button, "pressed", button.value === tab);
    const isStack = button.value === "calls" && !button.hidden;
    const count = (isStack ? callsOf(cursor) : entries[trace.roles[button.value]])?.length;
    if (button.hasAttribute("data-count")) button.dataset.count = count ? String(count) : "";
  }
  return tab;
}
