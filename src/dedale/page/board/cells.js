/** Paints cells that are large enough for a shape, a mark and numbers. */

import { formatValue, language } from "../language.js";
import { valueAt } from "../replay/observed.js";
import { colours, pixelRatio, theme } from "../state/display.js";
import { colourOf, isNumbered, markBesideValue, markOf, numbersOn, shownStart } from "./looks.js";
import { contextOf, tile } from "./tiles.js";

/** @typedef {import("./looks.js").GridScene} Scene */
/** @typedef {import("./view.js").View} View */

export const SMALLEST_TILE = 10;
export const SMALLEST_NUMBERED = 15;
export const SMALLEST_WITH_SUM = 30;
const SMALLEST_WITH_VALUE = 20;

/** A picture of the cells in sight, in which only those that change are painted again. */
export class Cells {
  #canvas = document.createElement("canvas");
  #layout = "";
  /** What each cell was last painted as. @type {Map<number, string>} */
  #painted = new Map();
  /** What the picture shows. @type {unknown[]} */
  #shown = [];

  /** @param {CanvasRenderingContext2D} boardPen @param {View} view @param {Scene} scene */
  paint(boardPen, view, scene) {
    const { width, height } = boardPen.canvas;
    const { pitch } = view;
    const fonts = document.fonts.status;
    const layout = [
      width,
      height,
      view.x,
      view.y,
      pitch,
      view.rows,
      view.cols,
      theme.value,
      language.value,
      fonts,
    ].join();
    const pen = contextOf(this.#canvas);
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#painted.clear();
      Object.assign(this.#canvas, { width, height });
      pen.scale(pixelRatio(), pixelRatio());
      Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    }
    const shown = [layout, scene.world, scene.cursor, scene.cursor?.position, scene.blinking];
    if (shown.some((part, i) => part !== this.#shown[i])) this.#update(pen, view, scene);
    this.#shown = shown;
    boardPen.drawImage(this.#canvas, 0, 0, width / pixelRatio(), height / pixelRatio());
  }

  /** @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
  #update(pen, view, scene) {
    const { pitch } = view;
    const { firstRow, lastRow, firstCol, lastCol } = view.visible();
    for (let row = firstRow; row < lastRow; row++) {
      for (let col = firstCol; col < lastCol; col++) {
        const cell = row * view.cols + col;
        const look = lookOf(scene, cell, pitch);
        const key = Object.values(look).join();
        if (this.#painted.get(cell) === key) continue;
        this.#painted.set(cell, key);
        paintCell(pen, look, view.x + col * pitch, view.y + row * pitch, pitch);
      }
    }
  }
}

/** @param {Scene} scene @param {number} cell @param {number} pitch */
function lookOf(scene, cell, pitch) {
  const { costs, goal } = scene.world.maze;
  const colour = colourOf(scene, cell);
  const numbers = pitch >= SMALLEST_NUMBERED ? numbersOn(scene, cell) : [];
  const look = {
    colour,
    mark: markOf(colour, numbers.length > 0),
    cost: costs[cell],
    flat: Boolean(scene.world.maze.thinWalls),
    large: "",
    small: "",
    value: "",
  };
  if (cell === shownStart(scene) || cell === goal || pitch < SMALLEST_NUMBERED) return look;
  if (scene.cursor && showsValues(scene.cursor.trace, pitch))
    return { ...look, mark: markBesideValue(colour), value: valueAt(scene.cursor, cell) };
  // A cell has room for one decimal. Once rounded, g and h may not add up to f, so no + joins them.
  const [number = "", ...terms] = numbers.map((value) => formatValue(Math.round(value * 10) / 10));
  const sum =
    pitch >= SMALLEST_WITH_SUM ? terms.join(numbers.every(Number.isInteger) ? "+" : "|") : "";
  return { ...look, large: number, small: colour === "mud" ? `×${look.cost}` : sum };
}

/**
 * @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof lookOf>} look
 * @param {number} x @param {number} y @param {number} pitch
 */
function paintCell(pen, { colour, mark, cost, flat, large, small, value }, x, y, pitch) {
  pen.clearRect(x, y, pitch, pitch);
  pen.drawImage(
    tile(Math.round(pitch * pixelRatio()), colour, mark, cost, flat),
    x,
    y,
    pitch,
    pitch,
  );
  pen.fillStyle = colours()[colour === "wall" ? "mark" : "ink"];
  /** @param {string} text @param {string} font @param {number} height */
  const write = (text, font, height) => {
    if (!text) return;
    if (pen.font !== font) pen.font = font; // setting it is slow, even to the same font
    pen.fillText(text, x + pitch / 2, y + pitch * height, pitch * 0.76);
  };
  write(large, `600 ${Math.max(9, Math.round(pitch * 0.35))}px Inter`, small ? 0.4 : 0.52);
  write(small, `${Math.max(8, Math.round(pitch * 0.24))}px Inter`, large ? 0.71 : 0.52);
  const size = Math.max(13, Math.round(pitch * (value.length > 3 ? 0.26 : 0.35)));
  const room = Math.floor((1.7 * pitch) / size); // in letters, which may be squeezed a little
  const letters = [...value];
  write(
    letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : value,
    `600 ${size}px Inter`,
    0.52,
  );
}

/** Whether cells bear the values of a learner's grid. @param {import("../replay/trace.js").Trace} trace @param {number} pitch */
export function showsValues({ values }, pitch) {
  return pitch >= SMALLEST_WITH_VALUE && values.length > 0;
}

/** How far from a cell's middle its numbers reach, in cells; lines keep out. @param {View} view @param {Scene} scene */
export function numbersReach({ pitch }, { cursor }) {
  if (cursor && showsValues(cursor.trace, pitch)) return 0.3;
  return pitch >= SMALLEST_NUMBERED && cursor && isNumbered(cursor.trace) ? 0.36 : 0;
}
