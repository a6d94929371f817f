/** Shows the counters as numbers, and as bars that are full when the search ends. */

import { byId, make, setText } from "../dom.js";
import { formatValue, say } from "../language.js";

/** @param {import("../replay/cursor.js").Cursor} cursor */
export function showCounters(cursor) {
  const { bars, containers, frontier } = cursor.trace;
  const now = cursor.counters();
  const list = byId("counters");
  if (list.children.length !== bars.length)
    list.replaceChildren(...bars.map(() => make("div", {}, make("dt"), make("dd"))));
  list.querySelectorAll("div").forEach((row, index) => {
    const { counter, label, colour, full } = bars[index];
    const share = now[counter] / (full ?? containers[frontier].peak) || 0;
    row.style.setProperty("--colour", `var(--${colour})`);
    row.style.setProperty("--share", String(share));
    setText(row.children[0], say(label));
    setText(row.children[1], formatValue(now[counter]));
  });
}
