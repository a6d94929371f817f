/** Draws one state of a puzzle, large. drawing/tree/puzzles.py is its twin. */

import { box, text } from "./shapes.js";

/** @typedef {import("./shapes.js").Scene} Scene */
/** @typedef {import("./shapes.js").Area} Area */

const [LITRE, JUG, JUG_GAP, WORDS] = [16, 44, 20, 22];
const [BANK, WATER, PASSENGER] = [76, 30, 26];
const TILE = 34;

/** @type {Record<string, (values: string[], label: string, isFound: boolean) => Scene>} */
const SCENES = { jugs: jugsScene, river: riverScene, tiles: tilesScene };

/** @param {string[]} picture @param {string} label @param {boolean} isFound */
export function stateScene([name, ...values], label, isFound) {
  return SCENES[name](values, label, isFound);
}

/** The goal of a search from both ends is no one state: its amount is drawn in either jug. @param {string[]} values @param {string} label @param {boolean} isFound */
function jugsScene(values, label, isFound) {
  const [first, second, wanted] = values.map(Number);
  let amounts = label.match(/\d+/g)?.map(Number) ?? [];
  if (amounts.length === 1) amounts = wanted <= first ? [wanted, 0] : [0, wanted];
  const floor = Math.max(first, second) * LITRE + 4;
  const water = isFound ? "solution" : "waiting";
  const shapes = [first, second].flatMap((size, jug) => {
    const x = jug * (JUG + JUG_GAP) + JUG_GAP / 2;
    const glass = { x, y: floor - size * LITRE - 4, width: JUG, height: size * LITRE + 4 };
    const litres = Array.from({ length: size }, (_, litre) => {
      const area = {
        x: x + 3,
        y: floor - (litre + 1) * LITRE - 1,
        width: JUG - 6,
        height: LITRE - 2,
      };
      return box(area, 2, litre < amounts[jug] ? water : "track", "panel");
    });
    const words = `${"AB"[jug]} ${amounts[jug]}/${size}`;
    const caption = text(x + JUG / 2, floor + WORDS / 2 + 2, words, "text", "panel");
    return [box(glass, 5, "edge", "panel", 1), ...litres, caption];
  });
  return { width: 2 * (JUG + JUG_GAP), height: floor + WORDS, shapes };
}

/** @param {string[]} words @param {string} label @param {boolean} isFound */
function riverScene(words, label, isFound) {
  const height = words.length * PASSENGER;
  const river = box({ x: BANK + 4, y: 0, width: WATER - 8, height }, 8, "waiting", "panel");
  const four = words.flatMap((word, place) => {
    const x = label.split("~")[1].includes(word[0]) ? BANK + WATER : 0;
    const area = { x, y: place * PASSENGER + 2, width: BANK, height: PASSENGER - 4 };
    const usual = place ? "free" : "orange";
    return labelled(area, 6, word, isFound ? "solution" : usual);
  });
  return { width: 2 * BANK + WATER, height, shapes: [river, ...four] };
}

/** A tile that is in its place is green. @param {string[]} _ @param {string} label @param {boolean} isFound */
function tilesScene(_, label, isFound) {
  const shapes = (label.match(/\d/g) ?? []).flatMap((tile, place) => {
    const [x, y] = [(place % 3) * TILE, Math.floor(place / 3) * TILE];
    const area = { x, y, width: TILE - 3, height: TILE - 3 };
    const usual = Number(tile) === place + 1 ? "visited" : "free";
    if (tile === "0") return [box(area, 5, "track", "panel", 1)];
    return labelled(area, 5, tile, isFound ? "solution" : usual);
  });
  return { width: 3 * TILE, height: 3 * TILE, shapes };
}

/** The tile that is drawn at that point of the scene, if there is one. @param {string} label @param {number} x @param {number} y */
export function tileAt(label, x, y) {
  const [col, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  return col >= 0 && col < 3 ? label.match(/\d/g)?.[3 * row + col] : undefined;
}

/** @param {Area} area @param {number} radius @param {string} words @param {string} fill */
function labelled(area, radius, words, fill) {
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  return [box(area, radius, fill, "panel"), text(x, y, words, "ink", fill)];
}
