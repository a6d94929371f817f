/** What is said of several searches at once: the table, and the sentence of the race. */

import { byId, make, setText } from "../dom.js";
import { formatValue, language, say, sayAll } from "../language.js";
import { NONE } from "../maze.js";
import { narrate } from "../replay/narration.js";
import { rowAt } from "../replay/trace.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */

const MAX_VISITS = 26;

/** @type {unknown[]} */
let shown = [];

/** @param {Cursor[]} cursors */
export function showTable(cursors) {
  if (shown[0] === cursors[0] && shown[1] === language.value) return;
  shown = [cursors[0], language.value];
  byId("table-rows").replaceChildren(...cursors.map(({ trace }) => tableRow(trace)));
  const { best, world } = cursors[0].trace;
  const key = best?.cost === null ? "compare.shortest" : "compare.best";
  const none = world.goal === NONE ? cursors.map(orderOf).join("\n") : say("compare.no_path");
  setText(byId("table-best"), best ? say(key, { steps: best.steps, cost: best.cost ?? 0 }) : none);
}

/** With no goal, searches differ by the order of their visits. @param {Cursor} cursor */
function orderOf({ trace }) {
  const visits = [];
  for (let index = 0; index < trace.length && visits.length <= MAX_VISITS; index++) {
    const { container, node } = rowAt(trace, index);
    if (container === trace.roles.visited)
      visits.push(visits.length < MAX_VISITS ? trace.world.name(node) : "…");
  }
  const values = { convention: trace.convention?.[language.value] ?? "", names: visits.join(", ") };
  return `${say(`${trace.search}.name`)}. ${say("step.order", values)}`;
}

/** @param {import("../replay/trace.js").Trace} trace */
function tableRow({ search, path, cost, containers, roles, bars, best }) {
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
    cell(path.length ? path.length - 1 : null, best?.steps),
    cell(cost, best?.cost),
    cell(containers[roles.visited].peak),
    cell(bars.at(-1)?.full ?? null),
  );
}

/** @param {{cursors: Cursor[], step: number, finished: boolean}} race */
export function raceStory({ cursors, step, finished }) {
  /** @param {string} status @param {string} key @param {Record<string, import("../language.js").Value>} [values] */
  const story = (status, key, values) => ({ text: say(key, values), status });
  if (!step) return { text: narrate(cursors[0], "cell"), status: "exploring" };
  if (finished && cursors[0].trace.world.goal === NONE)
    return story("found", "compare.all_visited", { visited: cursors[0].counters().visited });
  if (finished && !cursors[0].trace.path.length) return story("retreating", "compare.no_path");
  if (finished) return { text: sayAll(verdict(cursors)), status: "found" };
  const arrived = cursors.filter(hasArrived);
  if (!arrived.length) return story("exploring", "compare.racing", { step });
  return story("exploring", "compare.arrived", { step, names: names(arrived) });
}

/** A search from both ends visits the goal at once, and has arrived only when it is over. @param {Cursor} cursor */
function hasArrived(cursor) {
  const { other_frontiers: others, path, world } = cursor.trace;
  if (others.length) return cursor.finished && path.length > 0;
  return cursor.entryOf("visited", world.goal) !== NONE;
}

/** @param {Cursor[]} cursors */
function names(cursors) {
  return cursors.map(({ trace }) => say(`${trace.search}.name`));
}

/** Who did best at each thing on which they differ. @param {Cursor[]} cursors */
function verdict(cursors) {
  const costIsSteps = cursors.every(({ trace }) => trace.cost === trace.path.length - 1);
  /** @type {Record<string, (cursor: Cursor) => number>} */
  const measures = {
    "compare.fewest_steps": ({ trace }) => trace.path.length - 1,
    "compare.lowest_cost": ({ trace }) => (costIsSteps ? 0 : (trace.cost ?? 0)),
    "compare.fewest_visits": (cursor) => cursor.counters().visited,
  };
  /** @param {[string, (cursor: Cursor) => number]} entry */
  function winnersBy([key, measure]) {
    const [best, worst] = [Math.min(...cursors.map(measure)), Math.max(...cursors.map(measure))];
    const winners = cursors.filter((cursor) => measure(cursor) === best);
    return best === worst ? [] : [{ key, values: { names: names(winners), best, worst } }];
  }
  const sentences = Object.entries(measures).flatMap(winnersBy);
  if (sentences.length) return sentences;
  const memory = winnersBy([
    "compare.smallest_frontier",
    (cursor) => cursor.counters().max_frontier,
  ]);
  return [{ key: "compare.tie" }, ...memory];
}
