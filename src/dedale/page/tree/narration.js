/** Tells a step of a tree. drawing/tree/narration.py is its twin. */

import { say } from "../language.js";
import { NONE } from "../maze.js";
import { countUpTo } from "../sorted.js";
import { cut, inLine, shortText } from "./labels.js";
import { MAX_COLUMNS } from "./table.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./tree.js").Moment} Moment */

const [MAX_WRITES, MAX_NAMES, MAX_LETTERS] = [3, 4, 44];
/** @type {Record<string, string>} */
const STATUSES = {
  undone: "retreating",
  raised: "retreating",
  finished: "finished",
  cached: "finished",
};

/** @param {Tree} tree @param {Moment} moment */
export function treeStory(tree, moment) {
  const node = tree.focus(moment);
  const status = STATUSES[tree.looks(moment)(node)] ?? "exploring";
  if (!tree.isOfCalls) return { text: onEntries(tree, node, moment), status: "exploring" };
  const sentences = [
    ...onWrites(tree, moment),
    ...onPrints(tree, moment),
    onCall(tree, node, moment),
  ];
  return { text: sentences.join(" "), status };
}

/** @param {Tree} tree @param {number} node */
export function nameOf(tree, node) {
  return cut(shortText(tree, node), MAX_LETTERS);
}

/** @param {Tree} tree @param {number} node @param {Moment} moment */
function onCall(tree, node, { position }) {
  if (node === NONE) return say("told.runs");
  const [call, parent] = [nameOf(tree, node), tree.parents[node]];
  if (tree.closed[node] > position)
    return parent === NONE
      ? say("tree.begins", { call })
      : say("tree.calls", { call, parent: nameOf(tree, parent) });
  const why = tree.plain.texts[tree.reasons[node]];
  if (why) return say("tree.because", { why });
  const answer = inLine(tree.plain.texts[tree.answers[node]]);
  if (answer.startsWith("yield ")) return say("tree.yielded", { call, values: answer.slice(6) });
  return say(`tree.${tree.fate(node)}`, { call, answer });
}

/** @param {Tree} tree @param {Moment} moment */
function onWrites({ table, plain }, { first, position }) {
  const all = table?.between(first, position) ?? [];
  // A value that was only tried gives way to the next.
  const writes = all.filter((write, at) => write.restores || all[at + 1]?.cell !== write.cell);
  if (!table || writes.length > MAX_WRITES)
    return writes.length ? [say("tree.changes", { name: table?.name ?? "" })] : [];
  return writes.map(({ cell, text, restores }) => {
    const place = placeOf(table, cell);
    if (text === NONE) return say("tree.removes", { place });
    return say(restores ? "tree.restores" : "tree.writes", {
      place,
      value: plain.texts[text] || "∅",
    });
  });
}

/** @param {import("./table.js").Table} table @param {number} cell */
export function placeOf({ name, isFlat }, cell) {
  const [row, col] = [Math.floor(cell / MAX_COLUMNS), cell % MAX_COLUMNS];
  return isFlat ? `${name}[${col}]` : `${name}[${row}][${col}]`;
}

/** @param {Tree} tree @param {Moment} moment */
function onPrints(tree, { first, position }) {
  const latest = tree.plain.prints.findLast(([at]) => first < at && at <= position);
  return latest ? [say("tree.prints", { call: nameOf(tree, latest[1]), text: latest[2] })] : [];
}

/** @param {Tree} tree @param {number} node @param {Moment} moment */
function onEntries(tree, node, { first, position }) {
  const [from, to] = [first, position].map((end) => countUpTo(tree.opened, end));
  const count = to - from > MAX_NAMES ? MAX_NAMES - 1 : to - from;
  const entries = Array.from({ length: count }, (_, place) => nameOf(tree, from + place));
  if (count < to - from) entries.push(say("told.more", { count: to - from - count }));
  const { name } = tree.plain;
  const joining = count ? say("tree.join", { entries, name }) : say("tree.nothing_joins");
  if (node === NONE || tree.closed[node] <= first) return joining;
  return `${say("tree.taken", { entry: nameOf(tree, node), name })} ${joining}`;
}

/** What a node is, for whoever points at it. @param {Tree} tree @param {number} node @param {Moment} moment @param {string} whole its label */
export function describe(tree, node, moment, whole) {
  const look = tree.looks(moment)(node);
  const hasAnswer = tree.closed[node] <= moment.position && tree.answers[node] !== NONE;
  const answer = hasAnswer ? ` → ${inLine(tree.plain.texts[tree.answers[node]])}` : "";
  const known = tree.labels.subarray(0, countUpTo(tree.opened, moment.position));
  const count = known.reduce((sum, label) => sum + Number(label === tree.labels[node]), 0);
  const kind = tree.plain.kind;
  const likes = count > 1 ? ` ${say(`tree.likes_${kind}`, { count })}` : "";
  const state = say(`tree_${kind}.${look}`);
  return say("tree.node", { node: whole + answer, state, depth: tree.depths[node] }) + likes;
}
