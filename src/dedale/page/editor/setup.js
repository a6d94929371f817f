/** What the learner has set up: a maze, a graph, which of them is on the board, and the searches. */

import { boot } from "../boot.js";
import { framed, unframed } from "../graph.js";
import { fromPlain, NONE, toPlain } from "../maze.js";
import { Signal } from "../signal.js";
import { isWatching, launched, space } from "../space.js";
import { Grid } from "../world/grid.js";
import { Network } from "../world/network.js";
import { withFarGoal } from "./reshape.js";

/**
 * @typedef {object} Options
 * @property {boolean} onGraph
 * @property {string[]} searches several, when they are compared
 * @property {"reversed" | "listed"} push
 * @property {boolean} diagonal
 * @property {string} order of a cell's neighbours
 * @property {boolean} all whether a maze with no goal is meant to have none
 * @property {boolean} alphabetical of a vertex's neighbours
 * @property {boolean} own whether a watched program is to run on its own data, if it has any
 */
/**
 * While a program's own data is on the board, what the learner had set up lies `beneath` it.
 * @typedef {Options & {maze: import("../maze.js").Maze, graph: import("../graph.js").Graph, beneath: Setup | null}} Setup
 */
/** @typedef {Options & {maze: import("../maze.js").PlainMaze, graph: import("../graph.js").PlainGraph}} PlainSetup */

/** @type {Signal<Setup>} */
export const setup = new Signal(
  revivedSetup({ ...boot.opening, maze: openingMaze(), own: boot.watching?.own ?? false }),
);

/** A phone opens on a smaller maze, unless one was asked for. */
function openingMaze() {
  const { maze } = boot.opening;
  const usual = JSON.stringify(maze) === JSON.stringify(boot.examples.welcome);
  return usual && (innerWidth < 600 || innerHeight < 480) ? boot.examples.pocket : maze;
}

/** To edit a program's own data is to make it the learner's board. @param {Partial<Setup>} changes */
export function change(changes) {
  const now = { ...setup.value, ...changes };
  if (!now.beneath || "beneath" in changes || onlyMoved(setup.value, now)) return setup.set(now);
  const goal = "all" in changes || !now.all ? {} : { maze: withFarGoal(now.maze), all: false };
  setup.set({ ...now, ...goal, own: false, beneath: null });
}

/** Moving a vertex changes no graph, and so no run. @param {Setup} before @param {Setup} now */
export function onlyMoved(before, now) {
  /** @param {Record<string, unknown>} one @param {Record<string, unknown>} other @param {string} except */
  const same = (one, other, except) =>
    Object.keys(one).every((key) => key === except || one[key] === other[key]);
  const moved = before.graph.positions !== now.graph.positions;
  return moved && same(before, now, "graph") && same(before.graph, now.graph, "positions");
}

/** Puts a program's own data on the board; or with null, takes it off. @param {import("../world.js").World | null} world */
export function layOver(world) {
  const beneath = setup.value.beneath ?? setup.value;
  if (!world) return setup.set(beneath);
  const grid = world.kind === "grid" && { onGraph: false, maze: world.maze, all: true };
  const graph = world.kind === "graph" && {
    onGraph: true,
    graph: world.graph,
    alphabetical: false,
  };
  setup.set({ ...beneath, ...grid, ...graph, beneath });
}

/** @returns {PlainSetup} */
export function plainSetup(from = setup.value) {
  const { beneath: _, maze, graph, ...options } = from.beneath ?? from;
  return { ...options, maze: toPlain(maze), graph: unframed(graph) };
}

/** @param {PlainSetup} plain @returns {Setup} */
export function revivedSetup(plain) {
  return { ...plain, maze: fromPlain(plain.maze), graph: framed(plain.graph), beneath: null };
}

/** Only what bears on the run: for the engine, and for links. */
export function plainRun(from = setup.value.beneath ?? setup.value) {
  const { onGraph, maze, graph, searches, push, diagonal, order, all, alphabetical } = from;
  if (onGraph) return { graph: unframed(graph), alphabetical, searches, push };
  return { maze: toPlain(maze), diagonal, order, all: all && maze.goal === NONE, searches, push };
}

/** The maze or the graph, whichever is on the board. */
export function onBoard({ onGraph, maze, graph } = setup.value) {
  return onGraph ? graph : maze;
}

export function currentWorld() {
  const { onGraph, maze, graph } = setup.value;
  return onGraph ? new Network(graph) : new Grid(maze);
}

/** The names of what the boards show: the searches, or the learner's program. */
export function onShow() {
  return isWatching() ? ["program"] : setup.value.searches;
}

/** The key of the sentence that says what a run still lacks, if anything. */
export function obstacle() {
  const { onGraph, graph, all, own } = setup.value;
  if (space.value === "code" && !launched.value) return "code.press_run";
  if (own && isWatching()) return null; // the program may not need the board
  const { start, goal } = onBoard();
  const informed = onShow().some((search) => boot.informed.includes(search));
  if (start === NONE) return "page.needs_start";
  if (goal === NONE && !onGraph && !all) return "page.needs_goal";
  if (goal === NONE && informed) return "page.needs_aim";
  return onGraph && informed && graph.estimates.includes(null) ? "page.needs_estimates" : null;
}
