/** A graph as the page holds it. It is never changed: an edit makes a new one. */

/**
 * The form of graph/plain.py. Vertices go by their number, and an edge is listed at both ends.
 * @typedef {object} PlainGraph
 * @property {string[]} names
 * @property {Arc[][]} arcs
 * @property {boolean} directed
 * @property {boolean} weighted
 * @property {number} start
 * @property {number} goal
 * @property {(number | null)[]} estimates
 * @property {number[][]} positions x and y
 */
/** @typedef {[near: number, weight: number]} Arc */
/** @typedef {{top: number, left: number, rows: number, cols: number}} Frame */
/** @typedef {PlainGraph & {frame: Frame}} Graph its frame outlasts edits, so that the board holds still */

const SMALLEST_FRAME = { rows: 7, cols: 11 };

/** @param {PlainGraph} plain @returns {Graph} */
export function framed(plain) {
  return { ...plain, frame: frameAround(plain.positions) };
}

/** @param {Graph} graph @returns {PlainGraph} */
export function unframed({ frame: _, ...plain }) {
  return plain;
}

/** @param {number[][]} positions @returns {Frame} */
export function frameAround(positions) {
  /** @param {number} axis @param {number} smallest */
  function span(axis, smallest) {
    const values = positions.length ? positions.map((position) => position[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values) + 1];
    const length = Math.max(high - low, smallest);
    return [(low + high - length) / 2, length];
  }
  const [[left, cols], [top, rows]] = [span(0, SMALLEST_FRAME.cols), span(1, SMALLEST_FRAME.rows)];
  return { top, left, rows, cols };
}

/** @param {PlainGraph} graph @param {number} from @param {number} to */
export function weightOf({ arcs }, from, to) {
  return arcs[from].find(([near]) => near === to)?.[1];
}

/** Each arc; or each edge, once. @param {PlainGraph} graph */
export function edgesOf({ arcs, directed }) {
  const all = arcs.flatMap((leaving, from) =>
    leaving.map(([to, weight]) => ({ from, to, weight })),
  );
  return all.filter(({ from, to }) => directed || from <= to);
}
