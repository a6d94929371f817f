/** Draws one node: its label, its table, its answer and its prints. drawing/tree/cards.py is its twin. */

import { NONE } from "../maze.js";
import { countUpTo } from "../sorted.js";
import { cut, fieldsOf, labelOf, wrapped } from "./labels.js";
import { box, framed, LINE_HEIGHT, LOOKS, text, widthOf } from "./shapes.js";
import { MAX_COLUMNS } from "./table.js";
import { NO_POSITION } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./shapes.js").Shape} Shape */
/** Its cells each have a text and a colour. @typedef {{pitch: number, rows: number, cols: number, cells: [row: number, col: number, text: string, colour: string][]}} Thumbnail */
/** A line shows from one position until another. @typedef {{text: string, colour: string, from: number, until: number}} Line */
/** It has room for all that it will ever show. @typedef {{width: number, height: number, rows: Line[][], thumbnail: Thumbnail | null}} Card */

export const RADIUS = 8;
const [PADDING_ACROSS, PADDING_DOWN, BESIDE] = [8, 5, 6];
const [TILE, THUMBNAIL_SIDE, MAX_THUMBNAIL_ROWS] = [17, 36, 12];
const MAX_PRINTS = 2;
const BLANKS = ["", "0", " ", ".", "_", "-", "False"];
/** @type {Record<string, string>} */
const SIGNS = { finished: "→", undone: "×", raised: "!", cached: "cache →" };

/** @param {Tree} tree @param {number} node @returns {Card} */
export function cardOf(tree, node) {
  const { square, lines } = labelOf(tree, node);
  const rows = [
    ...lines.map((line) => [lineOf(line, "text")]),
    ...rowLines(tree, node).map((line) => [lineOf(line, "link")]),
    ...printLines(tree, node).map((line) => [line]),
    ...(lines.length ? endLines(tree, node) : []),
  ];
  const thumbnail = square ? tilesOf(square) : thumbnailOf(tree, node);
  const [across, down] = [thumbnail?.cols, thumbnail?.rows].map(
    (n) => (n ?? 0) * (thumbnail?.pitch ?? 0),
  );
  const words = Math.max(0, ...rows.flat().map((line) => widthOf(line.text)));
  const width = across + words + (across && words ? BESIDE : 0) + 2 * PADDING_ACROSS;
  const height = Math.max(down, rows.length * LINE_HEIGHT) + 2 * PADDING_DOWN;
  return { width, height, rows, thumbnail };
}

/** With no colour, it takes that of its node. @param {string} words @returns {Line} */
function lineOf(words, colour = "", from = 0, until = NO_POSITION) {
  return { text: words, colour, from, until };
}

/** A flat table, as it was on entry, unless it is among the arguments. @param {Tree} tree @param {number} node */
function rowLines(tree, node) {
  const { table, plain, opened } = tree;
  const parameters = plain.parameters[fieldsOf(tree, node).name];
  if (!table?.isFlat || parameters?.includes(table.name)) return [];
  const values = table.at(opened[node]).map((write) => plain.texts[write.text]);
  return wrapped([`[${values.join(", ")}]`]);
}

/** Each bears its rank among all the prints. @param {Tree} tree @param {number} node */
function printLines({ printsOf, plain }, node) {
  const places = printsOf.get(node) ?? [];
  return places.slice(0, MAX_PRINTS).map((place, count) => {
    const [position, , words] = plain.prints[place];
    const more = count + 1 === MAX_PRINTS && places.length > MAX_PRINTS ? " …" : "";
    return lineOf(cut(`${place + 1}» ${words}${more}`), "link", position);
  });
}

/** A call's answer, or an entry's rank among those that were taken. @param {Tree} tree @param {number} node */
function endLines(tree, node) {
  const [closed, fate, answer] = [tree.closed[node], tree.fate(node), tree.answers[node]];
  if (!tree.isOfCalls) {
    const rank = fate === "dropped" ? "×" : `#${countUpTo(tree.counted, closed)}`;
    return tree.plain.name ? [closed === NO_POSITION ? [] : [lineOf(rank, "", closed)]] : [];
  }
  if (!tree.plain.name) return [];
  const words = answer === NONE ? "" : tree.plain.texts[answer].replaceAll(/[\n\v]/g, " ");
  const ending = cut(`${SIGNS[fate]} ${words}`);
  return [
    [lineOf("…", "", 0, closed), ...(closed === NO_POSITION ? [] : [lineOf(ending, "", closed)])],
  ];
}

/** @param {string[][]} square @returns {Thumbnail} */
function tilesOf(square) {
  /** @type {Thumbnail["cells"]} */
  const cells = square.flatMap((texts, row) =>
    texts.map((words, col) => [row, col, words, BLANKS.includes(words) ? "track" : "panel"]),
  );
  const pitch = Math.max(TILE, ...square.flat().map((words) => widthOf(words) + 4));
  return { pitch, rows: square.length, cols: square.length, cells };
}

/** The table as it was on entry: the choices that stood then are bright. @param {Tree} tree @param {number} node @returns {Thumbnail | null} */
function thumbnailOf({ table, plain, opened }, node) {
  if (!table || table.isFlat || Math.max(table.rows, table.cols) > MAX_THUMBNAIL_ROWS) return null;
  /** @type {Thumbnail["cells"]} */
  const cells = table.at(opened[node]).map(({ cell, text: number, owner }) => {
    const given = BLANKS.includes(plain.texts[number]) ? "panel" : "edge";
    return [
      Math.floor(cell / MAX_COLUMNS),
      cell % MAX_COLUMNS,
      "",
      owner === NONE ? given : "text",
    ];
  });
  const pitch = Math.max(4, Math.floor(THUMBNAIL_SIDE / Math.max(table.rows, table.cols)));
  return { pitch, rows: table.rows, cols: table.cols, cells };
}

/** @param {Card} card @param {import("./shapes.js").Area} area @param {string} look @param {number} position @returns {Shape[]} */
export function cardShapes({ rows, thumbnail }, area, look, position) {
  const [fill, , colour] = LOOKS[look];
  const shapes = framed(area, RADIUS, look);
  let left = area.x + PADDING_ACROSS;
  if (thumbnail) {
    const { pitch } = thumbnail;
    const top = area.y + (area.height - thumbnail.rows * pitch) / 2;
    for (const [row, col, words, tint] of thumbnail.cells) {
      const cell = {
        x: left + col * pitch,
        y: top + row * pitch,
        width: pitch - 1,
        height: pitch - 1,
      };
      shapes.push(box(cell, pitch < TILE ? 0 : 3, tint, fill));
      const [x, y] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
      if (words) shapes.push(text(x, y, words, tint === "track" ? "muted" : "text", tint));
    }
    left += thumbnail.cols * pitch + BESIDE;
  }
  const top = area.y + (area.height - (rows.length - 1) * LINE_HEIGHT) / 2;
  for (const [place, lines] of rows.entries()) {
    const line = lines.find(({ from, until }) => from <= position && position < until);
    if (line)
      shapes.push(text(left, top + place * LINE_HEIGHT, line.text, line.colour || colour, fill, 0));
  }
  return shapes;
}
