/** Draws a tree as it stands at one moment. drawing/tree/scene.py is its twin. */

import { NONE } from "../maze.js";
import { cardOf, cardShapes, RADIUS } from "./cards.js";
import { foldedTree, wholeTree } from "./folding.js";
import { GAP_DOWN, layOut } from "./layout.js";
import { box, edge, halo, LINE_HEIGHT, text, widthOf } from "./shapes.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./shapes.js").Area} Area */
/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {Omit<import("./folding.js").Item, "children"> & Area & {card: import("./cards.js").Card | null, children: Box[]}} Box */
/** Something that can be pointed at: a node, or a fold. @typedef {{area: Area, node: number, key: string, count: number, parent: Target | null}} Target */

const PILL = LINE_HEIGHT + 2;
const [MAX_WHOLE, MAX_WHOLE_DEPTH, MAX_CARDS_KEPT] = [400, 100, 2000];
/** Of a whole tree's width and height, the room must hold this much. */
const MIN_SHARE = 0.55;

/** @type {WeakMap<Tree, Map<number, import("./cards.js").Card>>} */
const cards = new WeakMap();
/** @type {WeakMap<Tree, ReturnType<typeof laidOut>>} */
const wholes = new WeakMap();

/** @param {Tree} tree @param {number} node */
function cardFor(tree, node) {
  const known = cards.get(tree) ?? new Map();
  if (known.size > MAX_CARDS_KEPT) known.clear();
  if (!known.has(node)) known.set(node, cardOf(tree, node));
  cards.set(tree, known);
  return known.get(node);
}

/** @param {{key: string, count: number}} fold */
function foldText({ key, count }) {
  if (count === NONE) return "+…";
  return count ? `+${count}` : key && "-";
}

/** @param {Tree} tree @param {import("./folding.js").Item} item @returns {Box} */
function boxOf(tree, item) {
  const card = item.node === NONE ? null : cardFor(tree, item.node);
  const children = item.children.map((child) => boxOf(tree, child));
  const pill = item.key ? widthOf(foldText(item)) + PILL : 0;
  const size = { width: Math.max(card?.width ?? 0, pill), height: card?.height ?? PILL };
  return { ...item, ...size, x: 0, y: 0, card, children };
}

/** @param {Tree} tree @param {import("./folding.js").Item[]} items */
function laidOut(tree, items) {
  const roots = items.map((item) => boxOf(tree, item));
  return { roots, ...layOut(roots) };
}

/** It is laid out once, so that its nodes appear in place. Null if it has too many. @param {Tree} tree */
export function wholeLayout(tree) {
  if (tree.size > MAX_WHOLE || tree.deepest[tree.size - 1] > MAX_WHOLE_DEPTH) return null;
  if (!wholes.has(tree)) wholes.set(tree, laidOut(tree, wholeTree(tree)));
  return wholes.get(tree) ?? null;
}

/**
 * A tree that is too large for the room is folded, unless the learner wants it all.
 * @param {Tree} tree @param {import("./tree.js").Moment} moment
 * @param {{width: number, height: number}} room
 * @param {{unfolded?: string[], pointed?: number, wantsAll?: boolean}} view the likes of the pointed node are lit
 */
export function treeScene(tree, moment, room, { unfolded = [], pointed = NONE, wantsAll = false }) {
  const whole = wholeLayout(tree);
  const share = whole ? Math.min(room.width / whole.width, room.height / whole.height) : 0;
  const levels = Math.floor(room.height / (cardFor(tree, tree.size - 1).height + GAP_DOWN));
  const isWhole = whole !== null && (wantsAll || share >= MIN_SHARE);
  const { roots, width, height } = isWhole
    ? whole
    : laidOut(tree, foldedTree(tree, moment, levels, unfolded));
  const [lookOf, focus] = [tree.looks(moment), tree.focus(moment)];
  const pathsLook = lookOf(focus) === "found" ? "found" : "path";
  /** @type {Shape[][]} */
  const [edges, shapes] = [[], []];
  /** @type {Target[]} */
  const targets = [];

  /** @param {Box} placed @param {Target | null} parent */
  function draw(placed, parent) {
    const { node, key, count, card, x, y } = placed;
    if (tree.opened[node] > moment.position) return;
    const area = { x: x - placed.width / 2, y, width: placed.width, height: placed.height };
    const foldsLook = placed.children.length ? pathsLook : "finished";
    const look = card ? lookOf(node) : foldsLook;
    if (parent) {
      const above = parent.area;
      edges.push(edge(above.x + above.width / 2, above.y + above.height, x, y, look));
    }
    const target = { area, node, key: card ? "" : key, count, parent };
    targets.push(target);
    if (card) shapes.push(...cardShapes(card, area, look, moment.position));
    if (card && pointed !== NONE && tree.labels[node] === tree.labels[pointed])
      shapes.push(halo(area, RADIUS, "cycle"));
    else if (card && node === tree.plain.culprit) shapes.push(halo(area, RADIUS, "deadEnd"));
    else if (card && node === focus && !moment.isFinished) shapes.push(halo(area, RADIUS));
    if (key) {
      const [words, top] = [foldText(placed), card ? y + area.height - 3 : y];
      const across = widthOf(words) + PILL - 4;
      const pill = { x: x - across / 2, y: top, width: across, height: PILL };
      shapes.push(
        box(pill, PILL / 2, "track", "panel"),
        text(x, top + PILL / 2, words, "text", "track"),
      );
      if (card) targets.push({ area: pill, node: NONE, key, count, parent: target });
    }
    for (const child of placed.children) draw(child, target);
  }

  for (const root of roots) draw(root, null);
  const below = isWhole ? 0 : PILL;
  return { width, height: height + below, shapes: [...edges, ...shapes], targets, isWhole };
}
