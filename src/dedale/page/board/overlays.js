/** Paints what lies over the cells: the path, the parent chain, the halo, the ends and the axes. */

import { NONE } from "../maze.js";
import { pathColour } from "../replay/trace.js";
import { colours, presenting } from "../state/display.js";
import { numbersReach, SMALLEST_TILE } from "./cells.js";
import { shownStart, tracedPath } from "./looks.js";

/** @typedef {import("./looks.js").GridScene} Scene */
/** @typedef {import("./view.js").View} View */

/** A longer line would not be drawn within a frame, and in tiny cells would hide the maze. */
const MAX_TINY_LINE = 5000;

/** The line through the part of the path that is traced. @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintPath(pen, view, scene) {
  const { cursor } = scene;
  if (!cursor || scene.blinking) return;
  const tiny = view.pitch < SMALLEST_TILE;
  if (tiny && cursor.trace.path.length > MAX_TINY_LINE) return;
  const line = links(view, tracedPath(scene), numbersReach(view, scene), 0);
  const [colour, width] = [pathColour(cursor.trace), view.pitch * 0.09];
  /** @param {string} name @param {number} lineWidth */
  const stroke = (name, lineWidth) => {
    Object.assign(pen, { strokeStyle: colours()[name], lineWidth });
    pen.stroke(line);
  };
  if (tiny) return stroke(colour, 2.5);
  // Among thin walls, a dark line would pass for one.
  if (colour === "solution") return stroke(scene.world.maze.thinWalls ? "trail" : "ink", width);
  // A wrong path may cross walls, and must show on them too.
  stroke("ink", width + 4);
  stroke(colour, width);
}

/** Arrows from the pointed cell back to the start. @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintChain(pen, view, scene) {
  if (!scene.cursor || scene.pointed === NONE) return;
  const chain = scene.cursor.parentChain(scene.pointed);
  const tiny = view.pitch < SMALLEST_TILE;
  const arrows = tiny
    ? links(view, chain, 0, 0)
    : links(view, chain, Math.max(0.22, numbersReach(view, scene)), 0.11);
  const width = Math.max(1.5, view.pitch * 0.06);
  for (const [colour, extra] of /** @type {const} */ ([
    ["mark", 1.2],
    ["ink", 0],
  ])) {
    pen.strokeStyle = colours()[colour];
    pen.lineWidth = width * (1 + extra);
    pen.stroke(arrows);
  }
}

/**
 * Lines from each cell to the next. `reach` and `head` are in cells.
 * @param {View} view @param {number[]} cells
 * @param {number} reach how much to leave free at each cell's middle
 * @param {number} head the size of the arrows' heads
 */
function links(view, cells, reach, head) {
  const shape = new Path2D();
  const { pitch, width, height } = view;
  for (let i = 1; i < cells.length; i++) {
    const [x, y] = view.centreOf(cells[i - 1]);
    const [nextX, nextY] = view.centreOf(cells[i]);
    const length = Math.max(pitch, Math.abs(nextX - x), Math.abs(nextY - y)); // a learner's may jump
    if (x < -length || y < -length || x > width + length || y > height + length) continue;
    const [right, down] = [nextX - x, nextY - y].map((way) => (way * pitch) / length);
    shape.moveTo(x + right * reach, y + down * reach);
    shape.lineTo(nextX - right * reach, nextY - down * reach);
    if (!head) continue;
    const [tipX, tipY] = [nextX - right * reach, nextY - down * reach];
    shape.moveTo(tipX - (right + down) * head, tipY - (down - right) * head);
    shape.lineTo(tipX, tipY);
    shape.lineTo(tipX - (right - down) * head, tipY - (down + right) * head);
  }
  return shape;
}

/** @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintOutlines(pen, view, scene) {
  const palette = colours();
  const size = Math.max(view.pitch, 7);
  const width = Math.max(2, size * 0.085);
  /** @param {number} cell @param {string} colour @param {number} lineWidth @param {number[]} dashes */
  const outline = (cell, colour, lineWidth, dashes = []) => {
    if (cell === NONE) return;
    const [x, y] = view.centreOf(cell);
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.roundRect(x - size / 2, y - size / 2, size, size, size * 0.22);
    pen.stroke();
    pen.setLineDash([]);
  };
  for (const cell of scene.near) {
    outline(cell, palette.ink, width + 2);
    outline(cell, palette.halo, width, [width, 2 * width]);
  }
  outline(scene.halo, palette.ink, width + 2);
  outline(scene.halo, palette.halo, width);
  if (scene.keyboard) {
    outline(scene.pointed, palette.mark, width + 3);
    outline(scene.pointed, palette.ink, width);
  }
}

/** The radius of an end's badge, which stays readable however small the cells. @param {View} view */
export function badgeRadius({ pitch }) {
  return Math.max(6.5, Math.min(pitch * 0.34, 8 + pitch * 0.12));
}

/** @param {CanvasRenderingContext2D} pen @param {View} view @param {Scene} scene */
export function paintEnds(pen, view, scene) {
  const [start, goal] = [shownStart(scene), scene.world.goal];
  const radius = badgeRadius(view);
  const badges = start === goal ? { SE: start } : { S: start, E: goal };
  pen.font = `600 ${radius * 1.25}px Inter`;
  for (const [letter, cell] of Object.entries(badges)) {
    if (cell === NONE) continue;
    const [x, y] = view.centreOf(cell);
    pen.fillStyle = colours().badge;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = colours().mark;
    pen.fillText(letter, x, y + radius * 0.07);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {View} view */
export function paintAxes(pen, view) {
  const { firstRow, lastRow, firstCol, lastCol } = view.visible();
  const { pitch } = view;
  /** @param {number} room @param {number} first @param {number} last */
  const numbers = (room, first, last) => {
    const every = [1, 2, 5, 10, 20, 50, 100].find((n) => n * pitch >= room) ?? 200;
    return Array.from({ length: last - first }, (_, i) => first + i).filter((n) => n % every === 0);
  };
  pen.font = `600 ${presenting.value ? 13 : 10}px Inter`;
  pen.fillStyle = colours().muted;
  for (const col of numbers(lastCol > 100 ? 26 : 18, firstCol, lastCol)) {
    const x = view.x + (col + 0.5) * pitch;
    if (x >= view.left) pen.fillText(String(col), x, Math.max(view.y, view.top) - 9);
  }
  for (const row of numbers(14, firstRow, lastRow)) {
    const y = view.y + (row + 0.5) * pitch;
    if (y >= view.top)
      pen.fillText(String(row), Math.max(view.x, view.left) - view.left / 2 - 1, y);
  }
}
