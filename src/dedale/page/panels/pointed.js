/** Says what is known of the node under the pointer. */

import { byId, setText } from "../dom.js";
import { sayAll } from "../language.js";
import { NONE } from "../maze.js";
import { valueAt, variablesOf } from "../replay/observed.js";
import { rowAt } from "../replay/trace.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */
/** @typedef {import("../language.js").Sentence} Sentence */

/** @type {Record<string, string>} */
const STATES = {
  frontier: "waiting",
  visited: "visited",
  launch: "visited",
  event: "visited",
  abandoned: "abandoned",
  dead_ends: "dead_end",
  finished: "finished",
  path: "path",
};

/** @param {import("../world.js").World} world @param {Cursor | undefined} cursor @param {number} node @param {string} hint what to say of no node */
export function showPointed(world, cursor, node, hint) {
  if (node === NONE) return setText(byId("pointed"), hint);
  const isWall = world.ground(node) === "wall";
  const state = isWall ? "wall" : (STATES[cursor?.role(node) ?? ""] ?? "free");
  /** @type {Sentence[]} */
  const sentences = [{ key: `cell.${state}`, values: { cell: world.name(node) } }];
  if (node === world.start && cursor?.trace.has_start !== false)
    sentences.push({ key: "cell.start" });
  if (node === world.goal) sentences.push({ key: "cell.goal" });
  sentences.push(...world.describe(node));
  if (cursor && cursor.rank(node) !== NONE)
    sentences.push({ key: "cell.rank", values: { rank: cursor.rank(node) } });
  if (cursor) sentences.push(...(cursor.trace.observed ? observations : findings)(cursor, node));
  setText(byId("pointed"), sayAll(sentences));
}

/** What a program has made of the node so far. @param {Cursor} cursor @param {number} node */
function observations(cursor, node) {
  const { trace, entries, counts } = cursor;
  /** @type {Sentence[]} */
  const sentences = [];
  const value = valueAt(cursor, node);
  if (value.trim()) sentences.push({ key: "watch.value", values: { value } });
  // The frames of a recursion share their containers, which are looked through once.
  const variables = variablesOf(cursor);
  const holders = [...new Set(variables.map(({ container }) => container))].filter((container) =>
    entries[container]?.some((entry) => rowAt(trace, entry).node === node),
  );
  const holding = variables.filter(
    (held) => held.node === node || holders.includes(held.container),
  );
  const names = [...new Set(holding.map(({ name }) => name))];
  if (names.length) sentences.push({ key: "cell.held", values: { names } });
  const parent = cursor.value("parents", node);
  if (parent !== NONE)
    sentences.push({ key: "watch.parent", values: { parent: trace.world.name(parent) } });
  const count = counts[trace.roles.read][node];
  if (count) sentences.push({ key: "cell.reads", values: { count } });
  return sentences;
}

/** What one of our searches has made of the node so far. @param {Cursor} cursor @param {number} node */
function findings(cursor, node) {
  const { trace } = cursor;
  /** @type {Sentence[]} */
  const sentences = [];
  const parent = cursor.value("parents", node);
  if (parent !== NONE) {
    const values = { parent: trace.world.name(parent), steps: cursor.parentChain(parent).length };
    sentences.push({ key: "cell.parent", values });
  }
  const child = cursor.value("children", node);
  if (child !== NONE)
    sentences.push({ key: "cell.child", values: { child: trace.world.name(child) } });
  const numbers = cursor.numbers(node);
  if ("g" in numbers) sentences.push({ key: `cell.${trace.label}`, values: numbers });
  return sentences;
}
