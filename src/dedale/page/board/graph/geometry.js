/** Where a graph's vertices, edges and words lie, in pixels from its origin. Text does not shrink with it. */

import { boot } from "../../boot.js";
import { edgesOf, weightOf } from "../../graph.js";
import { formatValue } from "../../language.js";
import { Placer } from "./placing.js";
import { beside, curve, distanceToPill, holds, loop, overlap } from "./shapes.js";

/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {import("./shapes.js").Spot} Spot */
/** @typedef {import("../../graph.js").Graph} Graph */
/** @typedef {{from: number, to: number, weight: number, twoWay: boolean, spots: Spot[], label?: Box}} Edge */
/** @typedef {{pitch: number, across: number}} Scale pixels for a unit, down and across */
/**
 * The widths to keep beside each vertex; 0 for none.
 * @typedef {{badge: number, estimate: number}} Room
 */

/** drawing/graph/measures.py says what each of them is. */
const MEASURES = boot.graphMeasures;
const END_WIDTH = 50;

/** @type {WeakMap<Graph, Map<string, ReturnType<typeof measure>>>} */
const known = new WeakMap();

/** @param {Graph} graph @param {Scale} scale @param {Room} room */
export function geometryOf(graph, scale, room = { badge: 0, estimate: 0 }) {
  const cache = known.get(graph) ?? new Map();
  const key = `${scale.pitch} ${scale.across} ${room.badge} ${room.estimate}`;
  if (cache.size > 8) cache.clear();
  known.set(graph, cache);
  if (!cache.has(key)) cache.set(key, measure(graph, scale, room));
  return /** @type {ReturnType<typeof measure>} */ (cache.get(key));
}

/** @param {string} name */
export function shortName(name) {
  const letters = [...name];
  return letters.length > MEASURES.maxLetters
    ? `${letters.slice(0, MEASURES.maxLetters - 1).join("")}…`
    : name;
}

/** Generous, so that it needs no canvas. @param {string} text @param {number} size */
export function textWidth(text, size) {
  const widths = [...text].map((letter) => (/[a-z .,'-]/.test(letter) ? 0.57 : 0.7));
  return size * widths.reduce((sum, width) => sum + width, 0);
}

/** @param {Graph} graph @param {Scale} scale @param {Room} room */
function measure(graph, { pitch: down, across }, room) {
  const pitch = Math.min(down, across);
  const hasWords = graph.names.some((name) => name.length > 4);
  const height = Math.max(Math.min(24, 2 * pitch), Math.min(pitch, hasWords ? 32 : 52));
  const nameSize = Math.max(
    Math.min(12, height * 0.55),
    Math.min(height * 0.42, hasWords ? 14 : 20),
  );
  const weightSize = pitch >= 36 ? 15 : 13;
  const pills = graph.positions.map(([x, y], vertex) => ({
    x: (x + 0.5) * across,
    y: (y + 0.5) * down,
    width: Math.max(height, textWidth(shortName(graph.names[vertex]), nameSize) + height * 0.4),
    height,
  }));
  // Opposite arcs of the same weight are one line with two heads.
  const plain = edgesOf(graph)
    .map((edge) => ({
      ...edge,
      twoWay: edge.from !== edge.to && weightOf(graph, edge.to, edge.from) === edge.weight,
    }))
    .filter(({ from, to, twoWay }) => !twoWay || from < to);
  const tidy = plain.length <= MEASURES.maxTidyEdges;
  /** @type {Edge[]} */
  const edges = plain.map((edge) => ({ ...edge, spots: route(graph, pills, edge, tidy) }));
  const placer = new Placer(pills, tidy ? edges : []);

  for (const edge of edges.filter(({ from, to }) => from === to)) {
    const pill = pills[edge.from];
    const sides = MEASURES.sides.loop.map((side) => (side * Math.PI) / 4);
    const boxes = sides.map((angle) => boxAt(beside(pill, angle, 14), 24, 24));
    const angle = sides[boxes.indexOf(placer.clearest(boxes, pill))];
    edge.spots = loop(pill, angle).filter((spot) => distanceToPill(pill, spot) > 0);
  }
  // Short edges have the least choice, so they choose first.
  const byLength = [...edges].sort((a, b) => a.spots.length - b.spots.length);
  for (const edge of byLength.filter(({ spots }) => graph.weighted && spots.length)) {
    const boxes = weightBoxes(edge, formatValue(edge.weight), weightSize, graph.directed);
    edge.label = placer.readable(tidy ? boxes : boxes.slice(0, 1), edge);
  }

  /** @param {Box} pill @param {number} width @param {number[]} sides @param {number} gap */
  function note(pill, width, sides, gap) {
    const boxes = sides.map((side) => {
      const angle = (side * Math.PI) / 4;
      const [x, y] = beside(pill, angle, gap);
      const middle = [
        x + (Math.cos(angle) * width) / 2,
        y + (Math.sin(angle) * MEASURES.noteHeight) / 2,
      ];
      return boxAt(middle, width, MEASURES.noteHeight);
    });
    return placer.readable(boxes, pill);
  }
  const ends = [...new Set([graph.start, graph.goal])].filter((end) => pills[end]);
  const words = new Map(
    ends.map((end) => [end, note(pills[end], END_WIDTH, MEASURES.sides.word, 4)]),
  );
  const estimates = room.estimate
    ? pills.map((pill) => note(pill, room.estimate, MEASURES.sides.word, 4))
    : [];
  const badges = room.badge
    ? pills.map((pill) => note(pill, room.badge, MEASURES.sides.badge, 1))
    : [];
  return { pills, edges, words, estimates, badges, nameSize, weightSize, leftOut: placer.leftOut };
}

/**
 * Where a weight may go: on its edge, if that leaves the edge's ends in sight; else beside it.
 * @param {Edge} edge @param {string} text @param {number} size @param {boolean} hasHeads
 */
function weightBoxes({ spots }, text, size, hasHeads) {
  const [width, height] = [Math.max(size, textWidth(text, size)) + 4, size + 4];
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const along = MEASURES.shares.map((share) => spots[Math.floor(share * spots.length)]);
  const clear = hasHeads ? 22 : 10;
  const on = along.filter(
    (spot) => ![first, last].some((end) => holds(boxAt(spot, width + clear, height + clear), end)),
  );
  const normal = Math.atan2(last[1] - first[1], last[0] - first[0]) + Math.PI / 2;
  const [right, down] = [Math.cos(normal) * (width / 2 + 2), Math.sin(normal) * (height / 2 + 2)];
  const aside = along
    .slice(0, 3)
    .flatMap(([x, y]) => [1, -1].map((side) => [x + side * right, y + side * down]));
  return [...on, ...aside].map((spot) => boxAt(spot, width, height));
}

/** @param {Spot} spot @param {number} width @param {number} height */
function boxAt([x, y], width, height) {
  return { x, y, width, height };
}

/**
 * Straight if it can be. Opposite arcs bend apart, and an edge bends round a vertex in its way.
 * @param {Graph} graph @param {Box[]} pills @param {Omit<Edge, "spots">} edge @param {boolean} tidy
 */
function route(graph, pills, { from, to, twoWay }, tidy) {
  if (from === to) return [];
  const [one, other] = [pills[from], pills[to]];
  const paired = !twoWay && weightOf(graph, to, from) !== undefined;
  const step = Math.max(11, one.height * 0.36);
  const bends = MEASURES.bends[paired ? "opposite" : "alone"].map((steps) => steps * step);
  const span = { ...boxAt([(one.x + other.x) / 2, (one.y + other.y) / 2], 0, 0) };
  span.width = Math.abs(one.x - other.x) + 8 * step;
  span.height = Math.abs(one.y - other.y) + 8 * step;
  const around = tidy
    ? pills.filter((pill) => pill !== one && pill !== other && overlap(pill, span))
    : [];
  /** @param {number} bend */
  const isClear = (bend) =>
    curve(one, other, bend).every((spot) => around.every((pill) => distanceToPill(pill, spot) > 3));
  const spots = curve(one, other, bends.find(isClear) ?? bends[0]);
  return spots.filter((spot) => distanceToPill(one, spot) > 0 && distanceToPill(other, spot) > 0);
}
