/** Shows the counters as numbers, and as bars that are full when the search ends. */

import { byId, setText } from "../dom.js";
import { formatValue, say } from "../language.js";

/** @param {import("../replay/cursor.js").Cursor} cursor */
export function showCounters(cursor) {
  const { frontier, counters: final } = cursor.trace;
  const now = cursor.counters();
  const names = ["visited", frontier === "calls" ? "backtracks" : "discovered", "max_frontier"];
  names.forEach((name, index) => {
    const row = /** @type {HTMLElement} */ (byId("counters").children[index]);
    // Visited and discovered share a scale, so that the gap between them is the frontier.
    const full = final[name === "visited" ? "discovered" : name];
    row.dataset.counter = name;
    row.style.setProperty("--share", String(full ? now[name] / full : 0));
    setText(row.children[0], say(`counter.${name === "max_frontier" ? frontier : name}`));
    setText(row.children[1], formatValue(now[name]));
  });
}
