/** Draws what lies beside a tree: a written table, a walked binary tree, or a puzzle's state. drawing/tree/boards.py is its twin. */

import { NONE } from "../maze.js";
import { countUpTo } from "../sorted.js";
import { cut } from "./labels.js";
import { stateScene } from "./puzzles.js";
import { box, edge, framed, halo, LINE_HEIGHT, text, widthOf } from "./shapes.js";
import { MAX_COLUMNS } from "./table.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./tree.js").Moment} Moment */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {import("./shapes.js").Scene} Scene */

const [PITCH, BETWEEN, AXIS, MAX_CELL_LETTERS] = [28, 3, 22, 8];
const [VERTEX, LEVEL, BOX_GAP] = [30, 46, 5];
/** @type {Record<string, string>} */
const CHOICE_COLOURS = { path: "visited", waiting: "visited", found: "solution" };
const MAX_MARKED = 16;

/** @param {Tree} tree */
export function hasBoard(tree) {
  return Boolean(tree.plain.walked || tree.table || tree.plain.picture.length);
}

/** Whether its list may be read as the column of one mark in each row, as queens are often stored. @param {Tree} tree */
export function mayBeMarks({ table, plain }) {
  if (!table?.isFlat || plain.walked || table.cols > MAX_MARKED) return false;
  const texts = table.texts.map((number) => plain.texts[number]);
  return texts.every((words) => /^(-1|\d+|)$/.test(words) && Number(words) <= table.cols);
}

/** @param {Tree} tree @param {Moment} moment @returns {Scene} */
export function boardScene(tree, moment, asMarks = false) {
  const { picture, texts, found, meeting } = tree.plain;
  if (picture.length) {
    const label = texts[tree.labels[Math.max(0, tree.focus(moment))]];
    return stateScene(picture, label, moment.isFinished && found !== NONE && meeting === NONE);
  }
  if (tree.plain.walked) return walkedScene(tree, tree.plain.walked, moment);
  return tableScene(tree, /** @type {Table} */ (tree.table), moment, asMarks && mayBeMarks(tree));
}

/** What the calls under way have written is green. @param {Tree} tree @param {Table} table @param {Moment} moment @param {boolean} asMarks */
function tableScene(tree, table, moment, asMarks) {
  const { texts } = tree.plain;
  const wordsOf = (/** @type {number} */ number) => cut(texts[number], MAX_CELL_LETTERS);
  const widest = Math.max(...table.texts.map((number) => widthOf(wordsOf(number))));
  const across = asMarks ? PITCH : Math.max(PITCH, widest + 12);
  const values = asMarks ? table.texts.map((number) => Number(texts[number]) + 1) : [];
  const [rows, cols] = [asMarks ? table.cols : table.rows, Math.max(table.cols, ...values)];
  const [left, top] = [rows > 1 ? AXIS : 0, LINE_HEIGHT + AXIS];

  /** @param {number} row @param {number} col */
  function areaAt(row, col) {
    const size = { width: across - BETWEEN, height: PITCH - BETWEEN };
    const [boxRow, boxCol] = [row, col].map((at) =>
      Math.floor(at / (table.boxSide || MAX_COLUMNS)),
    );
    return {
      x: left + col * across + boxCol * BOX_GAP,
      y: top + row * PITCH + boxRow * BOX_GAP,
      ...size,
    };
  }
  /** As a mark, a value that is no column has no place. @param {import("./table.js").Write} write */
  function areaOf({ cell, text: number }) {
    if (!asMarks) return areaAt(Math.floor(cell / MAX_COLUMNS), cell % MAX_COLUMNS);
    return /^\d+$/.test(texts[number] ?? "") ? areaAt(cell, Number(texts[number])) : null;
  }

  const shapes = [text(left, LINE_HEIGHT / 2, table.name, "text", "panel", 0)];
  for (let col = 0; col < cols; col++)
    shapes.push(
      text(areaAt(0, col).x + (across - BETWEEN) / 2, top - 10, String(col), "muted", "panel"),
    );
  for (let row = 0; row < rows; row++) {
    if (left)
      shapes.push(
        text(left / 2 - 2, areaAt(row, 0).y + (PITCH - BETWEEN) / 2, String(row), "muted", "panel"),
      );
    for (let col = 0; col < cols; col++)
      shapes.push(box(areaAt(row, col), 5, "track", "panel", asMarks ? 0 : 1));
  }
  const lookOf = tree.looks(moment);
  for (const write of table.at(moment.position)) {
    const area = areaOf(write);
    if (!area) continue;
    const fill =
      write.owner === NONE ? "track" : (CHOICE_COLOURS[lookOf(write.owner)] ?? "finished");
    const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
    const words = asMarks ? "•" : wordsOf(write.text);
    shapes.push(
      box(area, 5, fill, "panel"),
      text(x, y, words, fill === "track" ? "text" : "ink", fill),
    );
  }
  const writes = moment.isFinished ? [] : table.between(moment.first, moment.position);
  for (const write of writes) {
    const area = areaOf(write);
    if (area && write.restores) shapes.push(box(area, 5, "deadEnd", "panel", 3));
    else if (area && write === writes.at(-1)) shapes.push(halo(area, 5));
  }
  const last = areaAt(rows - 1, cols - 1);
  const width = Math.max(last.x + across, left + widthOf(table.name));
  return { width, height: last.y + PITCH, shapes };
}

/** A vertex lies to the right of all its left subtree. @param {Tree} tree @param {import("./tree.js").WalkedTree} walked @param {Moment} moment */
function walkedScene(tree, { labels, lefts, rights }, moment) {
  const width = Math.max(VERTEX, ...labels.map((label) => widthOf(label) + 14));
  /** @type {import("./shapes.js").Area[]} */
  const areas = [];
  let rank = 0;
  /** @param {number} vertex @param {number} depth */
  function place(vertex, depth) {
    if (vertex === NONE) return;
    place(lefts[vertex], depth + 1);
    areas[vertex] = { x: rank++ * (width / 2 + 6), y: depth * LEVEL, width, height: VERTEX };
    place(rights[vertex], depth + 1);
  }
  place(0, 0);

  const [lookOf, focus] = [tree.looks(moment), tree.focus(moment)];
  const looks = labels.map(() => "dropped");
  const opened = tree.vertices.subarray(0, countUpTo(tree.opened, moment.position));
  for (const [node, vertex] of opened.entries())
    if (vertex !== NONE && looks[vertex] !== "path") looks[vertex] = lookOf(node);
  /** @type {Shape[][]} */
  const [edges, shapes] = [[], []];
  for (const [vertex, area] of areas.entries()) {
    const [x, y] = [area.x + width / 2, area.y + VERTEX / 2];
    for (const child of [lefts[vertex], rights[vertex]].filter((child) => child !== NONE))
      edges.push(edge(x, y, areas[child].x + width / 2, areas[child].y + VERTEX / 2, looks[child]));
    const frame = framed(area, VERTEX / 2, looks[vertex]);
    shapes.push(...frame, text(x, y, labels[vertex], "text", frame[1].colour));
    if (vertex === tree.vertices[focus] && !moment.isFinished) shapes.push(halo(area, VERTEX / 2));
  }
  const [right, bottom] = [areas.map(({ x }) => x + width), areas.map(({ y }) => y + VERTEX)];
  return { width: Math.max(...right), height: Math.max(...bottom), shapes: [...edges, ...shapes] };
}
