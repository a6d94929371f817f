/** Says what is known of the node under the pointer. */

import { byId, setText } from "../dom.js";
import { sayAll } from "../language.js";
import { NONE } from "../maze.js";
import { containerName, observedContainers } from "./containers.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */
/** @typedef {import("../language.js").Sentence} Sentence */

/** @type {Record<string, string>} */
const STATES = { frontier: "waiting", visited: "visited", dead_ends: "dead_end", path: "path" };

/** @param {import("../world.js").World} world @param {Cursor | undefined} cursor @param {number} node @param {string} hint what to say of no node */
export function showPointed(world, cursor, node, hint) {
  if (node === NONE) return setText(byId("pointed"), hint);
  const isWall = world.ground(node) === "wall";
  const state = isWall ? "wall" : (STATES[cursor?.role(node) ?? ""] ?? "free");
  /** @type {Sentence[]} */
  const sentences = [{ key: `cell.${state}`, values: { cell: world.name(node) } }];
  if (node === world.start) sentences.push({ key: "cell.start" });
  if (node === world.goal) sentences.push({ key: "cell.goal" });
  sentences.push(...world.describe(node), ...(cursor ? findings(cursor, node) : []));
  setText(byId("pointed"), sayAll(sentences));
}

/** What the run has made of the node so far. @param {Cursor} cursor @param {number} node */
function findings(cursor, node) {
  const { trace, counts } = cursor;
  /** @type {Sentence[]} */
  const sentences = [];
  const holders = observedContainers(trace).filter((container) => counts[container][node]);
  const names = holders.map((container) => containerName(trace, container));
  if (names.length) sentences.push({ key: "cell.held", values: { names } });
  if ("read" in trace.roles)
    sentences.push({ key: "cell.reads", values: { count: counts[trace.roles.read][node] } });
  const parent = cursor.value("parents", node);
  if (parent !== NONE) {
    const values = { parent: trace.world.name(parent), steps: cursor.value("visited", parent) + 1 };
    sentences.push({ key: "cell.parent", values });
  }
  const numbers = cursor.numbers(node);
  if ("g" in numbers) sentences.push({ key: `cell.${trace.label}`, values: numbers });
  return sentences;
}
