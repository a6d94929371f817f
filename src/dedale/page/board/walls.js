/** Paints the thin walls between cells. */

import { DOWN_WALL, RIGHT_WALL } from "../maze.js";
import { colours } from "../state/display.js";
import { SMALLEST_TILE } from "./cells.js";
import { contextOf } from "./tiles.js";

/** @typedef {import("./view.js").View} View */

/** In the picture of tiny cells, a cell is this many pixels, of which a wall takes one. */
const FINE = 3;
/** @type {WeakMap<Uint8Array, HTMLCanvasElement>} */
const pictures = new WeakMap();

/** One floor under all the rooms, so that only walls part them. @param {CanvasRenderingContext2D} pen @param {View} view */
export function paintFloor(pen, { x, y, rows, cols, pitch }) {
  pen.fillStyle = colours().joint;
  pen.fillRect(x, y, cols * pitch, rows * pitch);
}

/** @param {CanvasRenderingContext2D} pen @param {View} view @param {import("./looks.js").GridScene} scene */
export function paintThinWalls(pen, view, { world }) {
  const { thinWalls } = world.maze;
  if (!thinWalls) return;
  const { x, y, rows, cols, pitch } = view;
  if (pitch < SMALLEST_TILE)
    return pen.drawImage(pictureOf(thinWalls, rows, cols), x, y, cols * pitch, rows * pitch);
  const { firstRow, lastRow, firstCol, lastCol } = view.visible();
  pen.beginPath();
  pen.rect(x, y, cols * pitch, rows * pitch);
  for (let row = firstRow; row < lastRow; row++) {
    for (let col = firstCol; col < lastCol; col++) {
      const walls = thinWalls[row * cols + col];
      const [right, bottom] = [x + (col + 1) * pitch, y + (row + 1) * pitch];
      if (!walls) continue;
      pen.moveTo(right, walls & RIGHT_WALL ? bottom - pitch : bottom);
      pen.lineTo(right, bottom);
      if (walls & DOWN_WALL) pen.lineTo(right - pitch, bottom);
    }
  }
  pen.strokeStyle = colours().thinWall;
  pen.lineWidth = 2 * Math.max(1, Math.round(pitch * 0.06));
  pen.stroke();
}

/** @param {Uint8Array} thinWalls @param {number} rows @param {number} cols */
function pictureOf(thinWalls, rows, cols) {
  const known = pictures.get(thinWalls);
  if (known) return known;
  const [width, height] = [cols * FINE, rows * FINE];
  const image = new ImageData(width, height);
  thinWalls.forEach((walls, cell) => {
    const corner =
      (Math.floor(cell / cols) + 1) * FINE * width - width + ((cell % cols) + 1) * FINE - 1;
    for (let along = 0; along <= FINE; along++) {
      if (walls & RIGHT_WALL) image.data[4 * (corner - along * width) + 3] = 255;
      if (walls & DOWN_WALL) image.data[4 * (corner - Math.min(along, corner % width)) + 3] = 255;
    }
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  pictures.set(thinWalls, canvas);
  return canvas;
}
