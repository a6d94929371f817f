/** Decides how a cell looks: its colour, the mark that tells it apart without colour, its numbers. */

import { NONE } from "../maze.js";
import { containerColour } from "../replay/trace.js";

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

/** The name of the node's colour in the theme. @param {Scene} scene @param {number} node */
export function colourOf({ world, cursor, blinking }, node) {
  const ground = world.ground(node);
  const holder = cursor?.holder(node) ?? NONE;
  if (!cursor || holder === NONE || ground === "wall") return ground;
  const colour = containerColour(cursor.trace, holder);
  if (colour === "solution" && blinking) return "visited";
  const showsRings = colour === "visited" && cursor.trace.label === "distance";
  return showsRings && cursor.value("visited", node) % 2 === 0 ? "visitedPale" : colour;
}

/**
 * The number written on a node, and for A* the two that it is the sum of.
 * @param {Scene} scene @param {number} node @returns {number[]}
 */
export function numbersOn({ world, cursor }, node) {
  const label = cursor?.trace.label;
  if (!label || cursor.holder(node) === NONE || world.ground(node) === "wall") return [];
  if (label === "distance")
    return [cursor.value("visited", node)].filter((steps) => steps !== NONE);
  const numbers = cursor.numbers(node);
  return label === "f" ? [numbers.f, numbers.g, numbers.h] : [numbers[label]];
}

/** @param {string} colour @param {boolean} numbered whether numbers take the middle of the cell */
export function markOf(colour, numbered) {
  if (colour === "wall") return "square";
  if (colour === "deadEnd") return "cross";
  if (colour === "waiting") return numbered ? "frame" : "ring";
  return numbered || ["free", "mud", "solution", "halo"].includes(colour) ? "none" : "dot";
}
