/** Chooses the nodes that a picture holds. drawing/tree/folding.py is its twin. */

import { NONE } from "../maze.js";

/** @typedef {import("./tree.js").Tree} Tree */
/**
 * A node; or with NONE, what stands for `count` nodes that are left out.
 * @typedef {object} Item
 * @property {number} node
 * @property {string} key of its fold; empty if there is nothing to unfold
 * @property {number} count of the nodes that are folded into it; NONE while they are still growing
 * @property {Item[]} children
 */

const [MAX_SIBLINGS, MAX_UNFOLDED] = [5, 60];
const [FIRST_CALLS, MAX_FIRST_CALLS, MIN_LAST_CALLS] = [3, 8, 2];
const GAP = "gap";

/** @param {Tree} tree @returns {Item[]} */
export function wholeTree(tree, parent = NONE) {
  const itemOf = (/** @type {number} */ node) => ({
    node,
    key: "",
    count: 0,
    children: wholeTree(tree, node),
  });
  return tree.children(parent).map(itemOf);
}

/**
 * The path down to the focus, with each node's children folded. Its middle is left out if it has
 * more `levels` than there is room for.
 * @param {Tree} tree @param {import("./tree.js").Moment} moment @param {number} levels @param {string[]} unfolded
 */
export function foldedTree(tree, moment, levels, unfolded) {
  const { position } = moment;
  const [focus, roots] = [tree.focus(moment), tree.children(NONE, position)];
  const path = focus === NONE && roots.length === 1 ? roots : tree.path(focus);
  const culpritsDepth = tree.depths[tree.plain.culprit] ?? 0;
  const hasFailed = moment.isFinished && focus !== NONE && tree.plain.found === NONE;
  const head = hasFailed ? Math.min(Math.max(FIRST_CALLS, culpritsDepth), MAX_FIRST_CALLS) : 1;
  const room = unfolded.includes(GAP) ? MAX_UNFOLDED : levels - head - 1;
  const skipped = path.length - head - Math.max(MIN_LAST_CALLS, room);

  /** @param {number} node @returns {Item} */
  function itemOf(node) {
    const [depth, key] = [tree.depths[node], String(node)];
    const isOnPath = path[depth - 1] === node;
    if (isOnPath && depth === head + 1 && skipped > 1)
      return { node: NONE, key: GAP, count: skipped, children: [itemOf(path[head + skipped])] };
    if (isOnPath) return { node, key: "", count: 0, children: itemsUnder(node) };
    if (unfolded.includes(key)) return { node, key, count: 0, children: itemsUnder(node) };
    const hasChildren = tree.opened[tree.firstChild[node]] <= position;
    const count = tree.grown[node] <= position ? tree.descendants[node] : NONE;
    return { node, key: hasChildren ? key : "", count: hasChildren ? count : 0, children: [] };
  }

  /** Those around the path are kept, or else the latest. @param {number} parent @returns {Item[]} */
  function itemsUnder(parent) {
    const [children, key] = [tree.children(parent, position), `under ${parent}`];
    const most = unfolded.includes(key) ? MAX_UNFOLDED : MAX_SIBLINGS;
    if (children.length <= most + 1) return children.map(itemOf);
    const onPath = children.indexOf(path[tree.depths[parent] ?? 0]);
    const end = onPath === NONE ? children.length : Math.max(most, onPath + 1);
    const [before, after] = [end - most, children.length - end].map((count) =>
      count ? [{ node: NONE, key, count, children: [] }] : [],
    );
    return [...before, ...children.slice(end - most, end).map(itemOf), ...after];
  }

  return itemsUnder(NONE);
}
