/** The edits of a graph. Each returns a new one. */

import { framed, weightOf } from "../graph.js";
import { NONE } from "../maze.js";

/** @typedef {import("../graph.js").Graph} Graph */
/** @typedef {import("../graph.js").Arc} Arc */

/** @template T @param {T[]} list @param {number} place @param {T} value */
function replaced(list, place, value) {
  return list[place] === value ? list : list.map((old, i) => (i === place ? value : old));
}

/** A to Z, then AA, AB. @param {number} number @returns {string} */
function lettered(number) {
  const before = number < 26 ? "" : lettered(Math.floor(number / 26) - 1);
  return before + String.fromCharCode(65 + (number % 26));
}

/** @param {Graph} graph */
export function emptied(graph) {
  return framed({
    ...graph,
    names: [],
    arcs: [],
    estimates: [],
    positions: [],
    start: NONE,
    goal: NONE,
  });
}

/** With the first letter that is free. @param {Graph} graph @param {number[]} position @returns {Graph} */
export function withVertex(graph, position) {
  let number = 0;
  while (graph.names.includes(lettered(number))) number++;
  return {
    ...graph,
    names: [...graph.names, lettered(number)],
    arcs: [...graph.arcs, []],
    estimates: [...graph.estimates, null],
    positions: [...graph.positions, position],
    start: Math.max(0, graph.start),
  };
}

/** If it was the start, the first vertex takes over. @param {Graph} graph @param {number} vertex @returns {Graph} */
export function withoutVertex(graph, vertex) {
  /** @template T @param {T[]} list */
  const others = (list) => list.filter((_, place) => place !== vertex);
  /** @param {number} other */
  const renumbered = (other) => (other === vertex ? NONE : other - Number(other > vertex));
  /** @param {Arc[]} leaving @returns {Arc[]} */
  const remaining = (leaving) =>
    leaving.filter(([near]) => near !== vertex).map(([near, weight]) => [renumbered(near), weight]);
  return {
    ...graph,
    names: others(graph.names),
    arcs: others(graph.arcs).map(remaining),
    estimates: others(graph.estimates),
    positions: others(graph.positions),
    start: graph.names.length > 1 ? Math.max(0, renumbered(graph.start)) : NONE,
    goal: renumbered(graph.goal),
  };
}

/** @param {Graph} graph @param {number} vertex @param {number[]} position */
export function moved(graph, vertex, position) {
  return { ...graph, positions: replaced(graph.positions, vertex, position) };
}

/** @param {Graph} graph @param {number} vertex @param {string} name */
export function renamed(graph, vertex, name) {
  return { ...graph, names: replaced(graph.names, vertex, name) };
}

/** @param {Graph} graph @param {number} vertex @param {number | null} estimate */
export function estimated(graph, vertex, estimate) {
  return { ...graph, estimates: replaced(graph.estimates, vertex, estimate) };
}

/**
 * Joins two vertices, changes their weight, or with null parts them. An edge keeps its place in the lists.
 * @param {Graph} graph @param {number} from @param {number} to @param {number | null} weight @returns {Graph}
 */
export function joined(graph, from, to, weight) {
  /** @param {Arc[]} leaving @param {number} near @returns {Arc[]} */
  function changed(leaving, near) {
    const place = leaving.findIndex(([other]) => other === near);
    if (weight === null) return leaving.filter(([other]) => other !== near);
    return place < 0 ? [...leaving, [near, weight]] : replaced(leaving, place, [near, weight]);
  }
  let arcs = replaced(graph.arcs, from, changed(graph.arcs[from], to));
  if (!graph.directed) arcs = replaced(arcs, to, changed(arcs[to], from));
  return { ...graph, arcs, weighted: graph.weighted || (weight ?? 1) !== 1 };
}

/** Two opposite arcs become one edge, with the lighter weight. @param {Graph} graph @param {boolean} directed */
export function withDirection(graph, directed) {
  let result = { ...graph, directed };
  for (const [from, leaving] of directed ? [] : graph.arcs.entries()) {
    for (const [to, weight] of leaving)
      result = joined(result, from, to, Math.min(weight, weightOf(graph, to, from) ?? weight));
  }
  return result;
}

/** The weights that were dropped, for as long as the edges stay the same. @type {WeakMap<Arc[][], Arc[][]>} */
const dropped = new WeakMap();

/** Without weights, every edge counts for 1. @param {Graph} graph @param {boolean} weighted @returns {Graph} */
export function withWeights(graph, weighted) {
  if (weighted) return { ...graph, weighted, arcs: dropped.get(graph.arcs) ?? graph.arcs };
  const arcs = graph.arcs.map((leaving) => leaving.map(([near]) => /** @type {Arc} */ ([near, 1])));
  dropped.set(arcs, graph.arcs);
  return { ...graph, weighted, arcs };
}

/** The nearest position that is clear of every vertex. @param {Graph} graph @param {number} vertex */
export function freePlaceNear({ positions }, vertex) {
  const [x, y] = positions[vertex] ?? positions.at(-1) ?? [0, 0];
  for (let tried = 0; ; tried++) {
    const [radius, angle] = [3 * Math.ceil((tried + 1) / 8), (tried * Math.PI) / 4];
    const spot = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(rounded);
    if (positions.every((at) => Math.hypot(at[0] - spot[0], at[1] - spot[1]) > 2)) return spot;
  }
}

/** @param {number} length */
export function rounded(length) {
  return Math.round(length * 100) / 100;
}
