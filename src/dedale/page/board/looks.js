/** Decides how a cell looks: its colour, the mark that tells it apart without colour, its numbers. */

import { NONE } from "../maze.js";
import { rowAt } from "../replay/trace.js";

/**
 * What a board shows.
 * @typedef {object} Scene
 * @property {import("../world.js").World} world
 * @property {import("../replay/cursor.js").Cursor | undefined} cursor
 * @property {boolean} blinking
 * @property {number} halo the node being examined
 * @property {number[]} near the nodes that the step is also about
 * @property {number} pointed the node under the pointer or the keyboard's cursor
 * @property {boolean} keyboard whether to outline the pointed node
 * @property {"drawn" | "typed" | null} estimates how a graph's estimates show
 * @property {{from: number, to: import("./pointer.js").Point} | null} joining an edge that is being drawn
 */
/** @typedef {Scene & {world: import("../world/grid.js").Grid}} GridScene */

const UNMARKED = ["free", "mud", "solution", "orange", "pink", "halo"];

/** The name of the node's colour in the theme. @param {Pick<Scene, "world" | "cursor" | "blinking">} scene @param {number} node */
export function colourOf({ world, cursor, blinking }, node) {
  const ground = world.ground(node);
  const holder = cursor?.holder(node) ?? NONE;
  if (!cursor || holder === NONE || ground === "wall") return ground;
  const colour = cursor.trace.containers[holder].colour;
  if (colour === "solution" && blinking) return "visited";
  const showsRings = colour === "visited" && cursor.trace.label === "distance";
  return showsRings && cursor.value("visited", node) % 2 === 0 ? "visitedPale" : colour;
}

/** Whether its nodes bear a number, or a rank. @param {import("../replay/trace.js").Trace} trace */
export function isNumbered({ label, roles }) {
  return label !== null || "finished" in roles;
}

/**
 * The number written on a node, and for A* the two that it is the sum of.
 * @param {Scene} scene @param {number} node @returns {number[]}
 */
export function numbersOn({ world, cursor }, node) {
  if (cursor && cursor.rank(node) !== NONE) return [cursor.rank(node)];
  const label = cursor?.trace.label;
  if (!label || cursor.holder(node) === NONE || world.ground(node) === "wall") return [];
  if (label === "distance")
    return [cursor.value("visited", node)].filter((steps) => steps !== NONE);
  const numbers = cursor.numbers(node);
  return label === "f" ? [numbers.f, numbers.g, numbers.h] : [numbers[label]];
}

/** The start, unless it is no more than one of several. @param {Scene} scene */
export function shownStart({ world, cursor }) {
  return cursor?.trace.has_start === false ? NONE : world.start;
}

/** The part of the path that is traced so far, from its end. @param {Scene} scene */
export function tracedPath({ cursor }) {
  const entries = cursor?.entries[cursor.trace.roles.path] ?? [];
  const nodes = cursor ? entries.map((entry) => rowAt(cursor.trace, entry).node) : [];
  return nodes.filter((node) => node !== NONE);
}

/** @param {string} colour @param {boolean} numbered whether numbers take the middle of the cell @returns {string} */
export function markOf(colour, numbered) {
  if (colour === "wall") return "square";
  if (colour === "deadEnd") return "cross";
  if (colour === "waiting") return numbered ? "frame" : "ring";
  if (numbered || UNMARKED.includes(colour)) return "none";
  return colour.startsWith("finished") ? "block" : "dot";
}

/** A value takes the middle of the cell, so its mark goes round it or into a corner. @param {string} colour */
export function markBesideValue(colour) {
  const mark = markOf(colour, false);
  if (["dot", "block", "cross"].includes(mark)) return `corner ${mark}`;
  return mark === "ring" ? "frame" : "none";
}
