/** What Predict asks where there is no board to press: each question comes with a few answers. */

import { NONE } from "../maze.js";
import { countUpTo } from "../sorted.js";
import { cut, inLine } from "../tree/labels.js";
import { nameOf, placeOf } from "../tree/narration.js";
import { nextVisit } from "./prediction.js";
import { stepAt, stopsOf } from "./stops.js";
import { ADD, hasSearch, rowAt } from "./trace.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("../tree/tree.js").Tree} Tree */
/** An answer is a node of the world, or words. @typedef {number | string} Answer */
/** @typedef {{right: Answer, answers: Answer[], sentence?: import("../language.js").Sentence}} Question */

const MAX_ANSWERS = 4;
/** So many nodes on each side are looked at, for wrong answers that are likely. */
const NEARBY = 40;

/** How many questions have had their answers on show, counting the first step, which is none. @param {Cursor} cursor */
export function progressOf(cursor) {
  if (hasSearch(cursor.trace)) return cursor.counters().visited;
  return stepAt(stopsOf(cursor.trace, "cell"), cursor.position) - Number(cursor.finished);
}

/** It is null once nothing is left to ask. @param {Cursor} cursor @returns {Question | null} */
export function questionAt(cursor) {
  const { trace, position } = cursor;
  if (hasSearch(trace)) return nextVisit(cursor) === NONE ? null : onNextVisit(cursor);
  const { tree } = trace;
  const event = tree ? countUpTo(tree.events, position) : 0;
  if (!tree || !(tree.events[event] < trace.length)) return null;
  if (!tree.isOfCalls) return onNextEntry(tree, event);
  const node = tree.eventNodes[event];
  if (tree.opened[node] === tree.events[event])
    return asking(choicesFor(tree, node), { key: "predict.which_call" });
  const answers = around(tree, node).flatMap(
    (other) => tree.plain.texts[tree.answers[other]] ?? [],
  );
  const values = { call: nameOf(tree, node) };
  return asking([...answers.map((answer) => cut(inLine(answer))), "None"], {
    key: "predict.which_answer",
    values,
  });
}

/** The first is right. They are sorted, so that their order tells nothing. @param {Answer[]} answers @param {Question["sentence"]} [sentence] @returns {Question} */
function asking(answers, sentence) {
  const kept = [...new Set(answers)].slice(0, MAX_ANSWERS);
  return { right: answers[0], answers: kept.sort(), sentence };
}

/** The wrong answers are the visits that come later, and then those that are over. @param {Cursor} cursor */
function onNextVisit(cursor) {
  const { trace, entries } = cursor;
  const nodes = [];
  for (let index = nextVisit(cursor); index < trace.length && nodes.length < NEARBY; index++) {
    const { op, container, node } = rowAt(trace, index);
    if (op === ADD && container === trace.roles.visited) nodes.push(node);
  }
  const over = entries[trace.roles.visited].slice(-MAX_ANSWERS);
  return asking([...nodes, ...over.map((entry) => rowAt(trace, entry).node)]);
}

/** @param {Tree} tree @param {number} event */
function onNextEntry(tree, event) {
  const isTaken = (/** @type {number} */ node, /** @type {number} */ at) =>
    tree.closed[node] === tree.events[event + at] && tree.fate(node) !== "dropped";
  const next = tree.eventNodes.subarray(event).find(isTaken);
  if (next === undefined) return null;
  const answers = around(tree, next).map((node) => nameOf(tree, node));
  return asking(answers, { key: "predict.which_entry" });
}

/** That node comes first, then its siblings, then the others by their nearness. @param {Tree} tree @param {number} node */
function around(tree, node) {
  const nodes = [];
  for (let gap = 1; gap <= NEARBY; gap++) nodes.push(node + gap, node - gap);
  const others = nodes.filter((other) => other in tree.parents);
  const siblings = others.filter((other) => tree.parents[other] === tree.parents[node]);
  return [node, ...siblings, ...others];
}

/** A choice is what was written for a call, or else that call. The right one comes first. @param {Tree} tree @param {number} node */
function choicesFor(tree, node) {
  const [{ table }, nodes, right] = [tree, around(tree, node), writeFor(tree, node)];
  if (!table || table.isFlat || !right) return nodes.map((other) => nameOf(tree, other));
  // Another cell is given the right value, or its own might show that it is not the next.
  return nodes
    .flatMap((other) => writeFor(tree, other) ?? [])
    .map(({ cell, text }) => {
      const value = tree.plain.texts[cell === right.cell ? text : right.text];
      return `${placeOf(table, cell)} = ${value}`;
    });
}

/** @param {Tree} tree @param {number} node */
function writeFor(tree, node) {
  const before = tree.events[countUpTo(tree.events, tree.opened[node]) - 2] ?? 0;
  const write = tree.table?.between(before, tree.opened[node]).at(-1);
  return write?.restores ? undefined : write;
}
