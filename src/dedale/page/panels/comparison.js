/** What is said of several searches at once: the table, and the sentence of the race. */

import { byId, make, setText } from "../dom.js";
import { formatValue, language, say } from "../language.js";
import { narrate } from "../replay/narration.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */

/** @type {unknown[]} */
let shown = [];

/** @param {Cursor[]} cursors */
export function showTable(cursors) {
  if (shown[0] === cursors && shown[1] === language.value) return;
  shown = [cursors, language.value];
  byId("table-rows").replaceChildren(...cursors.map(({ trace }) => tableRow(trace)));
  const { path, fewestSteps, lowestCost } = cursors[0].trace;
  const best = { steps: fewestSteps ?? 0, cost: lowestCost };
  setText(byId("table-best"), say(path.length ? "compare.best" : "compare.no_path", best));
}

/** @param {import("../replay/trace.js").Trace} trace */
function tableRow({ search, path, cost, counters, fewestSteps, lowestCost }) {
  /** @param {number | null} value @param {number | null} [best] */
  const cell = (value, best) => {
    if (value === null) return make("td", {}, "–");
    const text = formatValue(value);
    return value === best ? make("td", { className: "best" }, `★ ${text}`) : make("td", {}, text);
  };
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, say(`${search}.name`)),
    cell(path.length ? path.length - 1 : null, fewestSteps),
    cell(cost, lowestCost),
    cell(counters.visited),
    cell(counters.max_frontier),
  );
}

/** @param {import("../replay/clock.js").Clock} clock */
export function raceStory({ cursors, step, finished }) {
  /** @param {Cursor[]} some */
  const names = (some) => some.map(({ trace }) => say(`${trace.search}.name`));
  /** @param {string} mood @param {string} key @param {Record<string, import("../language.js").Value>} [values] */
  const story = (mood, key, values) => ({ sentences: [{ key, values }], mood });
  if (!step) return { sentences: narrate(cursors[0]), mood: "exploring" };
  const done = cursors.filter((cursor) => cursor.finished);
  if (!done.length) return story("exploring", "compare.racing", { step });
  if (!finished) return story("exploring", "compare.some_done", { step, names: names(done) });
  if (!cursors[0].trace.path.length) return story("retreating", "compare.no_path");
  const visited = Math.min(...cursors.map((cursor) => cursor.visited));
  return story("found", "compare.all_done", {
    visited,
    names: names(cursors.filter((cursor) => cursor.visited === visited)),
  });
}
