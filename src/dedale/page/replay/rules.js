/** Finds which of the rules of trace/rules.toml speak of a row. */

import { boot } from "../boot.js";
import { NONE } from "../maze.js";
import { OPS, roleOf, rowAt, textOf } from "./trace.js";

/**
 * @typedef {object} Rule
 * @property {string[]} when
 * @property {string[]} unless
 * @property {string} [say]
 * @property {string} [item]
 * @property {string} [mutes]
 * @property {number} [most]
 * @property {string} [status]
 * @property {boolean} [last]
 * @property {boolean} [outline]
 * @property {boolean} [event]
 */

/** These only look, or only tint. */
const NO_CHANGES = ["line", "mark", "back_arcs", "launch"];

/**
 * @param {import("./trace.js").Trace} trace @param {number} index @param {boolean} byLine
 * @param {keyof Rule} field what the rules must have, to be of interest
 */
export function rulesFor(trace, index, byLine, field) {
  const row = rowAt(trace, index);
  const table = boot.rules[trace.rules];
  const rules = table[roleOf(trace, row)]?.[OPS[row.op]]?.filter((rule) => field in rule);
  if (!rules?.length) return [];
  const frontier = trace.containers[trace.frontier];
  const fields = textOf(trace, row);
  const facts = [
    frontier.kind,
    frontier.name && "named",
    fields[3] && "container",
    !fields.join("").trim() && "blank",
    row.node !== NONE && "node",
    row.node === trace.world.start && "start",
    row.node !== NONE && row.node === trace.world.goal && "goal",
    trace.world.goal !== NONE && "has goal",
    trace.label && "labelled",
    byLine && "by line",
    row.value === 1 && "own",
    ...nearestChange(trace, index, -1, "after"),
    ...nearestChange(trace, index, 1, "before"),
  ];
  /** @param {string} fact */
  const holds = (fact) =>
    facts.includes(fact) || (fact.startsWith("has ") && fact.slice(4) in trace.roles);
  return rules.filter(({ when, unless }) => when.every(holds) && !unless.some(holds));
}

/** @param {import("./trace.js").Trace} trace @param {number} from @param {number} way @param {string} word */
function nearestChange(trace, from, way, word) {
  for (let index = from + way; index >= 0 && index < trace.length; index += way) {
    const row = rowAt(trace, index);
    const fact = `${word} ${roleOf(trace, row)}`;
    if (!NO_CHANGES.includes(roleOf(trace, row))) return [fact, `${fact}.${OPS[row.op]}`];
  }
  return [];
}
