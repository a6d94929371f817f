/** Paints cells that are large enough for a shape, a mark and numbers. */

import { formatValue } from "../language.js";
import { colours } from "../theme.js";
import { colourOf, markOf, numbersOf } from "./looks.js";
import { tile } from "./tiles.js";

/** @typedef {import("./looks.js").Scene} Scene */
/** @typedef {import("./view.js").View} View */

export const SMALLEST_TILE = 10;
const SMALLEST_NUMBERED = 15;
const SMALLEST_WITH_SUM = 30;

/** @param {View} view @param {(cell: number, x: number, y: number) => void} paint */
function eachVisible(view, paint) {
  const { firstRow, lastRow, firstCol, lastCol } = view.visible();
  for (let row = firstRow; row < lastRow; row++) {
    for (let col = firstCol; col < lastCol; col++) {
      paint(row * view.cols + col, view.x + col * view.pitch, view.y + row * view.pitch);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintTiles(pen, view, scene) {
  const { pitch } = view;
  const size = Math.round(pitch * devicePixelRatio);
  eachVisible(view, (cell, x, y) => {
    const colour = colourOf(scene, cell);
    const numbered = pitch >= SMALLEST_NUMBERED && numbersOf(scene, cell).length > 0;
    pen.drawImage(
      tile(size, colour, markOf(colour, numbered), scene.maze.costs[cell]),
      x,
      y,
      pitch,
      pitch,
    );
  });
}

/** How far from a cell's middle its numbers reach, in cells; lines keep out. @param {View} view @param {Scene} scene */
export function numbersReach({ pitch }, { cursor }) {
  return pitch >= SMALLEST_NUMBERED && cursor?.trace.label ? 0.36 : 0;
}

/** @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintNumbers(pen, view, scene) {
  const { pitch } = view;
  if (pitch < SMALLEST_NUMBERED) return;
  const { costs, start, goal } = scene.maze;
  /** Setting a font is slow, so the texts are sorted by font. @type {Record<string, [string, number, number][]>} */
  const texts = { large: [], small: [] };
  eachVisible(view, (cell, left, top) => {
    if (cell === start || cell === goal) return;
    const [x, y] = [left + pitch / 2, top + pitch / 2];
    const [number, ...terms] = numbersOf(scene, cell).map(short);
    if (terms.length && pitch >= SMALLEST_WITH_SUM) {
      texts.large.push([number, x, y - pitch * 0.12]);
      texts.small.push([terms.join("+"), x, y + pitch * 0.2]);
    } else if (number) texts.large.push([number, x, y]);
    else if (colourOf(scene, cell) === "mud") texts.small.push([`×${costs[cell]}`, x, y]);
  });
  pen.fillStyle = colours().ink;
  for (const [font, list] of Object.entries(texts)) {
    const size = font === "large" ? Math.max(9, pitch * 0.35) : Math.max(8, pitch * 0.24);
    pen.font = `${font === "large" ? 600 : 400} ${size}px Inter`;
    for (const [text, x, y] of list) pen.fillText(text, x, y + size * 0.05, pitch * 0.76);
  }
}

/** A cell has room for one decimal. @param {number} number */
function short(number) {
  return formatValue(Math.round(number * 10) / 10);
}
