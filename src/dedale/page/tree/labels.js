/** What is written on a node. drawing/tree/labels.py is its twin. */

import { NONE } from "../maze.js";

/** @typedef {import("./tree.js").Tree} Tree */

const [FIELD, ROW, CELL] = ["\t", "\n", "\v"];
const [MAX_LETTERS, MAX_LINES] = [20, 3];
/** A value that is only handed down is still shown if it is that short, or at the top that long. */
const [MAX_SHORT, MAX_CONSTANT] = [2, 24];
/** Among so many nodes, a value that is always its parent's is taken to stay so. */
const SAMPLE = 500;

/** @type {WeakMap<Tree, Set<string>>} */
const varying = new WeakMap();

/** A function's name, then its arguments; or nothing, then the parts of an entry. @param {Tree} tree @param {number} node */
export function fieldsOf(tree, node) {
  const [name, ...values] = tree.plain.texts[tree.labels[node]].split(FIELD);
  return { name, values: values.filter((_, place) => !tree.plain.hidden.includes(place)) };
}

/** A square on one line. @param {string} value */
export function inLine(value) {
  return value.replaceAll(ROW, " / ").replaceAll(CELL, " ");
}

/** @param {string} name @param {string[]} values */
function written(name, values) {
  return name || values.length !== 1 ? `${name}(${values.join(", ")})` : values[0];
}

/** With all its values. @param {Tree} tree @param {number} node */
export function wholeText(tree, node) {
  const { name, values } = fieldsOf(tree, node);
  return written(name, values.map(inLine));
}

/** The places of its values that are not its parent's. @param {Tree} tree @param {number} node */
function changesIn(tree, node) {
  const [own, parent] = [fieldsOf(tree, node), tree.parents[node]];
  const above = parent === NONE ? null : fieldsOf(tree, parent);
  if (above?.name !== own.name) return [];
  return [...own.values.keys()].filter((place) => own.values[place] !== above.values[place]);
}

/** Each is a function's name and a place. @param {Tree} tree */
function varyingIn(tree) {
  const known = varying.get(tree) ?? new Set();
  for (let node = varying.has(tree) ? SAMPLE : 0; node < Math.min(SAMPLE, tree.size); node++)
    for (const place of changesIn(tree, node)) known.add(`${fieldsOf(tree, node).name} ${place}`);
  varying.set(tree, known);
  return known;
}

/** A value that is only handed down is null, and so is a table that has a thumbnail. @param {Tree} tree @param {number} node */
function shownValues(tree, node) {
  const { name, values } = fieldsOf(tree, node);
  const [parameters, changes] = [tree.plain.parameters[name] ?? [], changesIn(tree, node)];
  const isFirst = tree.parents[node] === NONE || fieldsOf(tree, tree.parents[node]).name !== name;
  const shown = values.map((value, place) => {
    if (!name) return value;
    if (parameters[place] === tree.table?.name) return tree.table?.isFlat ? value : null;
    if (changes.includes(place) || varyingIn(tree).has(`${name} ${place}`)) return value;
    const isShort = value.length <= (isFirst ? MAX_CONSTANT : MAX_SHORT);
    return isShort && parameters[place] !== "self" ? value : null;
  });
  return parameters[0] === "self" && shown[0] === null ? shown.slice(1) : shown;
}

/** As a sentence names it. @param {Tree} tree @param {number} node */
export function shortText(tree, node) {
  const values = shownValues(tree, node).map((value) => inLine(value ?? "…"));
  return written(fieldsOf(tree, node).name, values);
}

/** Its first square is drawn, and the rest is written on a few lines. @param {Tree} tree @param {number} node */
export function labelOf(tree, node) {
  const [{ name }, values] = [fieldsOf(tree, node), shownValues(tree, node)];
  const place = values.findIndex((value) => value?.includes(ROW));
  const square = values[place]?.split(ROW).map((row) => row.split(CELL)) ?? null;
  const others = values.map((value, at) => (at === place ? null : value));
  const texts = (name ? others : others.filter((value) => value !== null)).map((value) =>
    inLine(value ?? "…"),
  );
  return { square, lines: name || texts.length ? wrapped(partsOf(name, texts)) : [] };
}

/** A label may be folded between its values. @param {string} name @param {string[]} values */
function partsOf(name, values) {
  if (!values.length || (!name && values.length === 1)) return [written(name, values)];
  const last = values.length - 1;
  return values.map((value, at) => `${at ? "" : `${name}(`}${value}${at === last ? ")" : ","}`);
}

/** A part that is too long for a line is folded after its own commas. @param {string[]} parts */
export function wrapped(parts) {
  const pieces = parts.flatMap((part) =>
    part.length > MAX_LETTERS + 4 ? part.split(/(?<=,) /) : part,
  );
  /** @type {string[]} */
  const lines = [];
  for (const part of pieces) {
    const joined = `${lines.at(-1)} ${part}`;
    if (lines.length && joined.length <= MAX_LETTERS) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  if (lines.length > MAX_LINES) lines.splice(MAX_LINES - 1, Infinity, `… ${lines.at(-1)}`);
  return lines.map((line) => cut(line));
}

/** @param {string} text */
export function cut(text, most = MAX_LETTERS + 4) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
