/** A container's entries, as a row of chips. */

import { make } from "../dom.js";
import { formatValue, say } from "../language.js";
import { numbersOf, rowAt, textOf } from "../replay/trace.js";

/** @typedef {import("../replay/trace.js").Trace} Trace */
/** @typedef {import("../replay/trace.js").Row} Row */

export const MAX_CHIPS_UNFOLDED = 200;
const MAX_WHOLE_ENTRY = 24;

/**
 * The first entries and the last, and between them how many are left out.
 * @param {number} count @param {number} front @param {number} back
 * @param {(place: number) => HTMLElement} chipAt @param {(hidden: number) => HTMLElement} gap
 */
export function abridged(
  count,
  front,
  back,
  chipAt,
  gap = (hidden) => note(`+${formatValue(hidden)}`),
) {
  /** @param {number} from @param {number} length */
  const chips = (from, length) => Array.from({ length }, (_, i) => chipAt(from + i));
  const hidden = count - front - back;
  if (hidden <= 0) return chips(0, count);
  return [...chips(0, front), gap(hidden), ...chips(count - back, back)];
}

/** @param {string} text */
export function note(text) {
  return make("li", { className: "more" }, text);
}

/** @param {import("../replay/cursor.js").Cursor} cursor @param {number} entry */
export function chip(cursor, entry) {
  const { trace } = cursor;
  const row = rowAt(trace, entry);
  const [text, ...notes] = (trace.texts.length ? learnersWords : ourWords)(trace, row);
  const item = make("li", {}, text, ...notes.map((note) => make("small", {}, ` ${note}`)));
  item.dataset.node = String(row.node);
  const [, whole] = textOf(trace, row);
  if (whole) item.title = whole;
  if (cursor.isOutdated(entry))
    Object.assign(item, { className: "outdated", title: say("frontier.outdated") });
  return item;
}

/** @param {Trace} trace @param {Row} row */
function ourWords(trace, row) {
  const [name] = textOf(trace, row);
  const call = say("frontier.call", { brackets: trace.world.kind === "grid" ? name : `(${name})` });
  const numbers = numbersOf(trace, row);
  const letters = trace.label === "f" ? ["f", "h"] : [trace.label ?? ""];
  const notes = letters
    .filter((letter) => letter in numbers)
    .map((letter) => `${letter} = ${formatValue(numbers[letter])}`);
  return [row.container === trace.roles.trail ? call : name, ...notes];
}

/** The whole entry if it is short. It says it all, unless the node is one number among others. @param {Trace} trace @param {Row} row */
function learnersWords(trace, row) {
  const [name, whole] = textOf(trace, row);
  if (!whole || whole.length > MAX_WHOLE_ENTRY || row.container === trace.roles.trail)
    return [name];
  return whole.includes(name) && !/^\d+$/.test(name) ? [whole] : [name, whole];
}
