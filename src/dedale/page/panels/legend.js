/** Shows what the colours and marks mean, and what is known of the pointed cell. */

import { SMALLEST_NUMBERED, SMALLEST_WITH_SUM } from "../board/cells.js";
import { markOf } from "../board/looks.js";
import { contextOf, tile } from "../board/tiles.js";
import { byId, make, setAria, setText } from "../dom.js";
import { language, say, sayAll } from "../language.js";
import { hasMud, NONE, nameOf, thinWallsAround, WALL } from "../maze.js";
import { State } from "../replay/cursor.js";
import { CALLS, ProgramCursor } from "../replay/program.js";
import { seatNumbers } from "../replay/trace.js";
import { theme } from "../theme.js";
import { containerName, containersOf } from "./program.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */
/** @typedef {import("../maze.js").Maze} Maze */

const SWATCH = 32;
const STATE_NAMES = Object.keys(State).map((name) => name.toLowerCase());
let shown = "";

/** It promises only the numbers that cells of this size can hold. @param {import("../replay/trace.js").Trace | null} trace @param {number} pitch */
function visitedKey(trace, pitch) {
  if (trace?.frontier === "calls") return "current_path";
  if (!trace?.label || pitch < SMALLEST_NUMBERED) return "visited";
  return trace.label === "f" && pitch < SMALLEST_WITH_SUM
    ? "visited_f_alone"
    : `visited_${trace.label}`;
}

/** Each colour with its words, for searches. @param {Maze} maze @param {Cursor[]} cursors @param {number} pitch */
function searchLegend(maze, cursors, pitch) {
  const traces = cursors.map(({ trace }) => trace);
  const single = traces.length === 1 ? traces[0] : null;
  const entries = Object.entries({
    wall: (!maze.thinWalls || maze.costs.includes(WALL)) && "wall",
    free: "free",
    mud: hasMud(maze) && "mud",
    waiting: single?.frontier !== "calls" && "waiting",
    visited: visitedKey(single, pitch),
    deadEnd: traces.some(({ frontier }) => frontier === "calls") && "dead_end",
    halo: "examined",
    solution: "path",
  }).filter(([, key]) => key);
  return entries.map(([colour, key]) => [colour, say(`legend.${key}`)]);
}

/** @param {ProgramCursor} cursor */
function programLegend(cursor) {
  const containers = containersOf(cursor).filter(
    (number) => number !== CALLS || cursor.program.frontier === CALLS,
  );
  return [
    ["wall", say("legend.wall")],
    ...containers.map((number) => [cursor.colourOf(number), containerName(cursor, number)]),
    ["halo", say("legend.examined")],
    ["halo dashed", say("legend.read")],
    ["solution", say("legend.path")],
  ];
}

/** @param {Maze} maze @param {Cursor[]} cursors @param {number} pitch */
export function showLegend(maze, cursors, pitch) {
  const single = cursors.length === 1 ? cursors[0].trace : null;
  if (!cursors.length && shown) return;
  const entries =
    cursors[0] instanceof ProgramCursor
      ? programLegend(cursors[0])
      : searchLegend(maze, cursors, pitch);
  const numbered = Boolean(single?.label) && pitch >= SMALLEST_NUMBERED;
  const wanted = [entries, language.value, theme.value].join();
  if (wanted === shown) return;
  shown = wanted;
  const items = entries.map(([colour, words]) => {
    const swatch = make("canvas", { width: SWATCH, height: SWATCH, className: colour });
    setAria(swatch, "hidden", true);
    const mark = markOf(
      colour,
      numbered && (colour !== "waiting" || single?.frontier === "priority"),
    );
    if (!colour.startsWith("halo"))
      contextOf(swatch).drawImage(tile(SWATCH, colour, mark, colour === "mud" ? 6 : 1), 0, 0);
    return make("li", {}, swatch, words);
  });
  byId("legend").replaceChildren(...items);
}

/** @param {Maze} maze @param {Cursor | undefined} cursor @param {number} cell @param {string} hint what to say of no cell */
export function showPointed(maze, cursor, cell, hint) {
  setText(byId("pointed"), cell === NONE ? hint : sayAll(describe(maze, cursor, cell)));
}

/** @param {Maze} maze @param {Cursor | undefined} cursor @param {number} cell */
function describe(maze, cursor, cell) {
  const cost = maze.costs[cell];
  const state = cost === WALL ? "wall" : STATE_NAMES[cursor?.states[cell] ?? State.FREE];
  /** @type {import("../language.js").Sentence[]} */
  const sentences = [{ key: `cell.${state}`, values: { cell: nameOf(maze, cell) } }];
  if (cell === maze.start) sentences.push({ key: "cell.start" });
  if (cell === maze.goal) sentences.push({ key: "cell.goal" });
  const sides = thinWallsAround(maze, cell).map((letter) => say(`direction.${letter}`));
  if (sides.length) sentences.push({ key: "cell.thin_walls", values: { sides } });
  if (cost > 1) sentences.push({ key: "cell.cost", values: { cost } });
  if (cursor instanceof ProgramCursor) {
    const names = cursor.holders(cell).map((number) => containerName(cursor, number));
    if (names.length) sentences.push({ key: "cell.held", values: { names } });
    return [...sentences, { key: "cell.reads", values: { count: cursor.reads[cell] } }];
  }
  if (!cursor?.states[cell] || cost === WALL) return sentences;
  const { trace, parents, distances } = cursor;
  if (parents[cell] !== NONE) {
    const values = { parent: nameOf(maze, parents[cell]), steps: distances[parents[cell]] + 1 };
    sentences.push({ key: "cell.parent", values });
  }
  if (trace.frontier === "priority") {
    sentences.push({
      key: `cell.${trace.label}`,
      values: seatNumbers(trace, cursor.latestSeats[cell]),
    });
  }
  return sentences;
}
