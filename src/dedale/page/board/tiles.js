/** Draws each kind of cell once, as a small picture that the board then stamps. */

import { colours, theme } from "../state/display.js";

/** @type {Map<string, HTMLCanvasElement>} */
const tiles = new Map();
const MAX_TILES = 400;

/**
 * @param {number} size the pitch, in device pixels
 * @param {string} colour @param {string} mark @param {number} cost
 */
export function tile(size, colour, mark, cost, flat = false) {
  const key = `${theme.value} ${size} ${colour} ${mark} ${cost} ${flat}`;
  let picture = tiles.get(key);
  if (!picture) {
    if (tiles.size > MAX_TILES) tiles.clear();
    picture = Object.assign(document.createElement("canvas"), { width: size, height: size });
    drawTile(contextOf(picture), size, colour, mark, cost, flat);
    tiles.set(key, picture);
  }
  return picture;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** How much of the mud's colour covers the floor's, from 0 to 1. @param {number} cost */
export function mudShare(cost) {
  return 0.3 + (0.7 * (cost - 2)) / 7;
}

/**
 * @param {CanvasRenderingContext2D} pen @param {number} size
 * @param {string} colour @param {string} mark @param {number} cost
 * @param {boolean} flat a room among thin walls, which lies close to its neighbours
 */
function drawTile(pen, size, colour, mark, cost, flat) {
  const palette = colours();
  const gap = flat ? 0.5 : Math.max(0.5, Math.round(size * 0.045));
  /** @param {string} fill @param {number} inset */
  const box = (fill, inset, shift = 0) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(
      inset + shift,
      inset + shift,
      size - 2 * inset,
      size - 2 * inset,
      flat ? 0 : (size - 2 * inset) * 0.19,
    );
    pen.fill();
  };
  if (size >= 20 && !flat) box(palette.shadow, gap, gap * 0.7);
  box(palette[colour === "mud" ? "free" : colour], gap);
  if (colour === "mud") {
    pen.globalAlpha = mudShare(cost);
    box(palette.mud, gap);
    pen.globalAlpha = 1;
  } else if (cost > 1) {
    // A rim of mud stays in sight once the search has coloured the cell.
    box(palette.mud, gap);
    box(palette[colour], gap + Math.max(1.5, size * 0.09));
  }
  if (mark === "square") return box(palette.wallInner, size * 0.24);
  pen.scale(size, size);
  const shape = mark.replace("corner ", "");
  if (shape !== mark) pen.transform(0.62, 0, 0, 0.62, 0.46, -0.08);
  pen.beginPath();
  pen.lineCap = "round";
  pen.lineWidth = mark === "frame" ? 0.035 : 0.065;
  pen.strokeStyle = pen.fillStyle = mark === "dot" || mark === "cross" ? palette.mark : palette.ink;
  if (shape === "frame") pen.roundRect(0.065, 0.065, 0.87, 0.87, 0.16);
  if (shape === "ring" || shape === "dot")
    pen.arc(0.5, 0.5, shape === "dot" ? 0.125 : 0.16, 0, 2 * Math.PI);
  if (shape === "cross") pen.stroke(new Path2D("M.38 .38L.62 .62M.62 .38L.38 .62"));
  if (shape === "block") pen.rect(0.39, 0.39, 0.22, 0.22);
  if (shape === "dot" || shape === "block") pen.fill();
  else pen.stroke();
}
