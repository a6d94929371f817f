/** Decides how much a graph has room to show beside its vertices. */

import { formatValue } from "../../language.js";
import { isNumbered } from "../looks.js";
import { geometryOf, textWidth } from "./geometry.js";

export const NOTE_SIZE = 13;
/** With numbers left out beside more than this share of the vertices, it is better to show less. */
const MAX_LEFT_OUT = 0.1;

/** @type {WeakMap<import("../../replay/trace.js").Trace, {number: number, sum: number}>} */
const widths = new WeakMap();

/**
 * All that the search has to say, if it fits; else f without its terms; else without the estimates too.
 * @param {Pick<import("./painter.js").Scene, "world" | "cursor" | "estimates">} scene
 * @param {import("./geometry.js").Scale} scale
 */
export function geometryFor({ world: { graph }, cursor, estimates }, scale) {
  const label = cursor?.trace.label;
  const { number, sum } =
    cursor && isNumbered(cursor.trace) && label !== "h"
      ? badgeWidths(cursor.trace)
      : { number: 0, sum: 0 };
  const estimate = estimates ? fieldWidth(graph) + 26 : 0;
  const rooms = [
    ...(label === "f" ? [{ badge: sum, estimate }] : []),
    { badge: number, estimate },
    ...(number && estimate ? [{ badge: number, estimate: 0 }] : []),
  ];
  /** @param {import("./geometry.js").Room} room */
  function fits(room) {
    const { badges, estimates } = geometryOf(graph, scale, room);
    const leftOut = [...badges, ...estimates].filter((box) => !box).length;
    return leftOut <= (room.badge === sum ? 0 : MAX_LEFT_OUT * graph.names.length);
  }
  const room = rooms.slice(0, -1).find(fits) ?? rooms[rooms.length - 1];
  const geometry = geometryOf(graph, scale, room);
  const isCrowded = geometry.leftOut > 0 || room.estimate !== estimate;
  return { ...geometry, showsSums: label === "f" && room.badge === sum, isCrowded };
}

/** Of the field for an estimate, which holds the longest. @param {import("../../graph.js").Graph} graph */
export function fieldWidth({ estimates }) {
  return Math.max(32, ...estimates.map((h) => textWidth(formatValue(h ?? 0), NOTE_SIZE) + 6));
}

/** Of the longest that the run will show. @param {import("../../replay/trace.js").Trace} trace */
function badgeWidths(trace) {
  const known = widths.get(trace) ?? { number: 22, sum: 0 };
  for (let at = 0; !widths.has(trace) && at < trace.numbers.length; at += 3) {
    const [g, h, f] = [...trace.numbers.subarray(at, at + 3)].map(formatValue);
    known.number = Math.max(known.number, textWidth(f, NOTE_SIZE) + 6);
    known.sum = Math.max(known.sum, textWidth(`${g}+${h}=${f}`, NOTE_SIZE) + 6);
  }
  widths.set(trace, known);
  return known;
}
