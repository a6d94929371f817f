/** Shows a program's variables, frame by frame, with the entries of those that are containers. */

import { colourOf } from "../board/looks.js";
import { byId, make, setAria, update } from "../dom.js";
import { formatValue, say } from "../language.js";
import { NONE } from "../maze.js";
import { fileOf, textsOf, variablesOf } from "../replay/observed.js";
import { stopBefore } from "../replay/stops.js";
import { rowAt, textOf } from "../replay/trace.js";
import { toggled } from "../state/display.js";
import { abridged, MAX_CHIPS_UNFOLDED } from "./chips.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */
/** @typedef {import("../replay/observed.js").Variable} Variable */
/**
 * What the latest step did.
 * @typedef {object} Step
 * @property {Cursor} cursor
 * @property {number} first of its rows
 * @property {Set<number>} touched the containers that it changed
 */

/** Of a deep stack, only these frames and the outermost are listed. */
const INNER_FRAMES = 3;
/** Each end of a container shows about that many letters, in that many chips. */
const [END_LETTERS, FEWEST_END_CHIPS, MAX_END_CHIPS] = [24, 3, 6];
const END_ROWS = 2;
/** What one column has room for, of a name and its value. */
const COLUMN_LETTERS = 12;

byId("variables").addEventListener("click", ({ target }) => {
  const key = /** @type {Element} */ (target).closest("button")?.value;
  if (!key) return;
  const others = toggled.value.filter((other) => other !== key);
  toggled.value = toggled.value.includes(key) ? others : [...others, key];
});

/** @param {Cursor} cursor @param {import("../replay/stops.js").StepSize} size */
export function showVariables(cursor, size) {
  const { trace, position } = cursor;
  const first = position ? stopBefore(trace, size, position) : 0;
  /** @type {Step} */
  const step = { cursor, first, touched: new Set() };
  for (let index = first; index < position; index++)
    step.touched.add(rowAt(trace, index).container);
  const variables = variablesOf(cursor);
  const frames = framesOf(cursor, variables).map((frame) => {
    if (typeof frame === "number") return make("p", {}, say("watch.other_calls", { count: frame }));
    const own = variables.filter(({ scope }) => scope === frame.scope);
    return section(step, frame, own);
  });
  update(byId("variables"), frames.length ? frames : [make("p", {}, say("watch.no_variables"))]);
}

/**
 * The running frame, then those that wait for it, then the modules. A number stands for frames left out.
 * @param {Cursor} cursor @param {Variable[]} variables
 */
function framesOf(cursor, variables) {
  const { trace, entries, position } = cursor;
  const ended = entries[trace.roles.ended];
  const calls = textsOf(cursor, ended.length ? ended : entries[trace.roles.calls]);
  const functionOf = (/** @type {string} */ call) => call.split("(")[0];
  const running = functionOf(calls.at(-1) ?? "");
  const frames = calls.map((call, index) => {
    const isRunning = index === calls.length - 1;
    const key = isRunning ? "" : `frame ${index}`;
    // The outer calls of a recursion would only repeat the same names.
    const open = isRunning || functionOf(call) !== running;
    const title = ended.length ? say("watch.ended_call", { call }) : call;
    return { scope: String(index + 1), title, key, open };
  });
  const hidden = frames.length - INNER_FRAMES - 1;
  const listed = hidden > 1 ? [frames[0], hidden, ...frames.slice(-INNER_FRAMES)] : frames;
  const file = fileOf(trace, position ? rowAt(trace, position - 1).line : 0).name;
  const modules = [...new Set(variables.map(({ scope }) => scope))]
    .filter((scope) => !/^\d+$/.test(scope))
    .sort((a, b) => Number(b === file) - Number(a === file))
    .map((scope) => ({ scope, title: scope, key: `module ${scope}`, open: true }));
  return [...listed.reverse(), ...modules];
}

/** @param {Step} step @param {{title: string, key: string, open: boolean}} frame @param {Variable[]} variables */
function section(step, { title, key, open }, variables) {
  const isOpen = open !== toggled.value.includes(key);
  const heading = make("h3", { title }, key ? toggle(key, isOpen, title) : title);
  const { containers, frontier } = step.cursor.trace;
  /** @param {Variable} variable */
  function rank({ container, name, value }) {
    if (container === NONE) return 0;
    if (name === containers[frontier].name) return 1;
    return value === "rows" ? 3 : 2;
  }
  const sorted = isOpen ? variables.sort((a, b) => rank(a) - rank(b)) : [];
  const list = make("dl", {}, ...sorted.map((variable) => definition(step, variable)));
  return make("section", {}, heading, ...(sorted.length ? [list] : []));
}

/** @param {string} key @param {boolean} isOpen @param {string} text */
function toggle(key, isOpen, text) {
  const button = make("button", { type: "button", value: key }, text);
  setAria(button, "expanded", isOpen);
  return button;
}

/** @param {Step} step @param {Variable} variable */
function definition(step, variable) {
  const { entry, name, value, node, container } = variable;
  const isPlain = container === NONE;
  const term = make("dt", {}, name);
  const shown = isPlain ? coloured(step, make("span", {}, value), node) : contents(step, variable);
  const element = make("div", {}, term, make("dd", {}, shown));
  const letters = isPlain ? name.length + value.length : Infinity;
  if (letters > COLUMN_LETTERS)
    element.className = letters > 2 * COLUMN_LETTERS ? "wide" : "double";
  element.classList.toggle("plain", isPlain);
  if (entry >= step.first || (!isPlain && step.touched.has(container))) {
    element.classList.add("changed");
    term.append(make("span", { className: "unseen" }, ` ${say("watch.changed")}`));
  }
  return element;
}

/** @param {Step} step @param {Variable} variable */
function contents(step, { name, value: type, container }) {
  const { trace, entries } = step.cursor;
  const [held, key] = [entries[container], `contents ${name}`];
  const [latest = ""] = textsOf(step.cursor, held.slice(-1));
  const fitting = Math.round(END_LETTERS / (latest.length + 2));
  const usual =
    type === "rows" ? END_ROWS : Math.max(FEWEST_END_CHIPS, Math.min(fitting, MAX_END_CHIPS));
  const isOpen = toggled.value.includes(key) && held.length > 2 * usual;
  const ends = isOpen ? MAX_CHIPS_UNFOLDED / 2 : usual;
  /** @param {string} text */
  const switcher = (text) => make("li", { className: "more" }, toggle(key, isOpen, text));
  /** @param {number} place */
  function chipAt(place) {
    const row = rowAt(trace, held[place]);
    const chip = coloured(step, make("li", {}, textOf(trace, row).join(": ")), row.node);
    chip.classList.toggle("changed", held[place] >= step.first);
    return chip;
  }
  const chips = abridged(held.length, ends, ends, chipAt, (hidden) =>
    switcher(`+${formatValue(hidden)}`),
  );
  if (isOpen) chips.unshift(switcher(say("frontier.less")));
  const size = held.length ? formatValue(held.length) : say("frontier.empty");
  if (type === "rows" && held.length) return make("ol", { className: "rows" }, ...chips);
  return make("ol", {}, ...chips, make("li", { className: "about" }, `${type} · ${size}`));
}

/** As its node is on the board, if it is one. @param {Step} step @param {HTMLElement} chip @param {number} node */
function coloured({ cursor }, chip, node) {
  if (node === NONE) return chip;
  const colour = colourOf({ world: cursor.trace.world, cursor, blinking: false }, node);
  Object.assign(chip.dataset, { node, colour });
  chip.style.setProperty("--chip", `var(--${colour})`);
  chip.classList.toggle("examined", node === cursor.examined());
  return chip;
}
