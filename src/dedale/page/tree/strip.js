/** The strip beneath a tree is the whole run: across is the order of events, and down is depth. */

import { contextOf } from "../board/tiles.js";
import { make } from "../dom.js";
import { countUpTo } from "../sorted.js";
import { colours, pixelRatio, theme } from "../state/display.js";
import { blank, sizeOf } from "./painting.js";
import { LOOKS } from "./shapes.js";
import { NO_POSITION } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */

const MAX_LEVEL_HEIGHT = 8;
const whole = make("canvas");
/** What `whole` shows. @type {unknown[]} */
let drawn = [];

/** The positions that the strip is divided into. @param {Tree} tree */
function slicesOf(tree) {
  return tree.isOfCalls ? tree.events : tree.counted;
}

/** The position at that share of its width. @param {Tree} tree @param {number} share */
export function positionAt(tree, share) {
  const slices = slicesOf(tree);
  return slices[Math.max(0, Math.min(Math.floor(share * slices.length), slices.length - 1))];
}

/** A call lasts until it returns. An entry has the slice in which it is taken. @param {Tree} tree @param {number} node @param {number} width @param {number} height */
function barOf(tree, node, width, height) {
  const slices = slicesOf(tree);
  const first = countUpTo(slices, tree.isOfCalls ? tree.opened[node] : tree.closed[node]) - 1;
  const [slice, level] = [width / slices.length, levelHeight(tree, height)];
  const across = (countUpTo(slices, tree.closed[node]) - first) * slice;
  const [gapAcross, gapDown] = [across, level].map((side) => (side > 4 ? 1 : 0));
  const size = [across - gapAcross, level - gapDown].map((side) => Math.max(1, side));
  return [first * slice, (tree.depths[node] - 1) * level, size[0], size[1]];
}

/** @param {Tree} tree @param {number} height */
function levelHeight(tree, height) {
  return Math.min(MAX_LEVEL_HEIGHT * pixelRatio(), height / tree.deepest[tree.size - 1]);
}

/** Of the bars that fall on one pixel, one is enough. @param {Tree} tree @param {number} width @param {number} height */
function drawWhole(tree, width, height) {
  Object.assign(whole, { width, height });
  const [pen, palette] = [contextOf(whole), colours()];
  const [slices, level] = [slicesOf(tree), levelHeight(tree, height)];
  const lastPixel = new Int32Array(height + 1).fill(-1);
  let slice = 0;
  for (const [event, node] of tree.eventNodes.entries()) {
    while (slices[slice + 1] <= tree.events[event]) slice++;
    const isOpen = tree.isOfCalls && tree.closed[node] === NO_POSITION;
    if (!isOpen && (tree.closed[node] !== tree.events[event] || tree.fate(node) === "dropped"))
      continue;
    const [x, y] = [(slice * width) / slices.length, (tree.depths[node] - 1) * level].map(
      Math.floor,
    );
    if (lastPixel[y] === x && !isOpen) continue;
    lastPixel[y] = x;
    pen.fillStyle = palette[LOOKS[isOpen ? "path" : tree.fate(node)][1]];
    const [left, top, across, down] = barOf(tree, node, width, height);
    pen.fillRect(left, top, across, down);
  }
}

/** What is still to come is pale, and the calls under way are green. @param {HTMLCanvasElement} canvas @param {Tree} tree @param {import("./tree.js").Moment} moment */
export function paintStrip(canvas, tree, moment) {
  const pen = blank(canvas, sizeOf(canvas));
  const { width, height } = canvas;
  if (!width || !height) return;
  const wanted = [tree, width, height, theme.value];
  if (wanted.some((part, place) => part !== drawn[place])) drawWhole(tree, width, height);
  drawn = wanted;
  pen.resetTransform();
  pen.drawImage(whole, 0, 0);
  const lookOf = tree.looks(moment);
  const path = tree.path(tree.focus(moment));
  const levelsAPixel = Math.ceil(path.length / height);
  for (let level = 0; level < path.length; level += levelsAPixel) {
    const node = path[level];
    pen.fillStyle = colours()[LOOKS[lookOf(node)][1]];
    const [left, top, across, down] = barOf(tree, node, width, height);
    pen.fillRect(left, top, across, down);
  }
  const slices = slicesOf(tree);
  const now = (width * countUpTo(slices, moment.position)) / slices.length;
  Object.assign(pen, { fillStyle: colours().panel, globalAlpha: 0.65 });
  pen.fillRect(now, 0, width, height);
  Object.assign(pen, { fillStyle: colours().text, globalAlpha: 1 });
  pen.fillRect(Math.min(now, width - 2 * pixelRatio()), 0, 2 * pixelRatio(), height);
}
