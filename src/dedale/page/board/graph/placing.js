/** Finds clear places for the words on a graph. */

import { holds, overlap } from "./shapes.js";

/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {import("./geometry.js").Edge} Edge */

/** How far words may lie beyond the outermost vertices. */
export const MAX_OVERHANG = 26;
/** A note this close to another vertex would pass for its own. */
const STRANGER_GAP = 8;
/** Boxes are generous, so they may share this much of their area and still be read. */
const MAX_COVERED = 0.12;

export class Placer {
  /** How many words found no place. */
  leftOut = 0;
  #pills;
  #edges;
  #taken;
  #bounds;

  /** @param {Box[]} pills @param {Edge[]} edges those to keep clear of */
  constructor(pills, edges) {
    this.#pills = pills;
    this.#edges = edges;
    this.#taken = [...pills];
    const [xs, ys] = [pills.map(({ x }) => x), pills.map(({ y }) => y)];
    const [left, right, top, bottom] = [
      Math.min(...xs),
      Math.max(...xs),
      Math.min(...ys),
      Math.max(...ys),
    ];
    const margin = (pills[0]?.height ?? 0) + 2 * MAX_OVERHANG;
    this.#bounds = {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left + margin,
      height: bottom - top + margin,
    };
  }

  /** The box that hides the least, which is then taken. @param {Box[]} boxes @param {Box | Edge} owner */
  clearest(boxes, owner) {
    let best = { box: boxes[0], harm: Infinity };
    for (const box of boxes) {
      const harm = this.#harm(box, owner);
      if (harm < best.harm) best = { box, harm };
      if (!harm) break;
    }
    this.#taken.push(best.box);
    return best.box;
  }

  /** The same; but a number that another would cover could be misread, so it gets no box. @param {Box[]} boxes @param {Box | Edge} owner */
  readable(boxes, owner) {
    const clear = boxes.filter((box) => {
      const isCovered =
        this.#covered(box, owner) > MAX_COVERED * box.height * Math.min(box.width, 30);
      return !isCovered && this.#beyond(box) < MAX_OVERHANG / 2;
    });
    if (clear.length) return this.clearest(clear, owner);
    this.leftOut++;
    return undefined;
  }

  /** How far it sticks out of the graph's bounds. @param {Box} box */
  #beyond(box) {
    const { x, y, width, height } = this.#bounds;
    const aside = Math.abs(box.x - x) + (box.width - width) / 2;
    return Math.max(0, aside, Math.abs(box.y - y) + (box.height - height) / 2);
  }

  /** @param {Box} box @param {Box | Edge} owner */
  #covered(box, owner) {
    let area = 0;
    for (const other of this.#taken) if (other !== owner) area += overlap(box, other);
    return area;
  }

  /** @param {Box} box @param {Box | Edge} owner */
  #harm(box, owner) {
    let harm = this.#covered(box, owner) + 40 * this.#beyond(box);
    const near = {
      ...box,
      width: box.width + 2 * STRANGER_GAP,
      height: box.height + 2 * STRANGER_GAP,
    };
    for (const pill of "spots" in owner ? [] : this.#pills)
      if (pill !== owner) harm += overlap(near, pill) / 2;
    for (const edge of this.#edges)
      if (edge !== owner) for (const spot of edge.spots) if (holds(box, spot)) harm += 6;
    return harm;
  }
}
