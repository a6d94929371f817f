/** Paints a scene on a canvas. */

import { contextOf } from "../board/tiles.js";
import { colours, magnification, pixelRatio } from "../state/display.js";
import { FONT_SIZE } from "./shapes.js";

/** A scene's origin on the canvas, and its scale. @typedef {{x: number, y: number, scale: number}} Camera */

/** In the units of the board, which Present magnifies. @param {HTMLCanvasElement} canvas */
export function sizeOf(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  return { width: width / magnification.value, height: height / magnification.value };
}

/** It gives a pen on the blank canvas, in those units. @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size */
export function blank(canvas, size) {
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * pixelRatio()));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = contextOf(canvas);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.scale(pixelRatio(), pixelRatio());
  return pen;
}

/** @param {CanvasRenderingContext2D} pen @param {import("./shapes.js").Shape[]} shapes @param {Camera} camera */
export function paint(pen, shapes, { x, y, scale }) {
  const palette = colours();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.font = `${FONT_SIZE}px "JetBrains Mono", Inter, monospace`;
  pen.textBaseline = "middle";
  for (const shape of shapes) {
    pen.fillStyle = pen.strokeStyle = palette[shape.colour];
    if (shape.kind === "text") {
      pen.textAlign = shape.align ? "center" : "left";
      pen.fillText(shape.text, shape.x, shape.y + 1);
    } else if (shape.kind === "line") {
      pen.lineWidth = shape.width;
      pen.beginPath();
      pen.moveTo(shape.x, shape.y);
      pen.lineTo(shape.toX, shape.toY);
      pen.stroke();
    } else paintBox(pen, shape);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {import("./shapes.js").BoxShape} shape */
function paintBox(pen, { x, y, width, height, radius, rim }) {
  if (!radius) return pen.fillRect(x, y, width, height);
  pen.lineWidth = rim;
  pen.beginPath();
  pen.roundRect(x + rim / 2, y + rim / 2, width - rim, height - rim, radius);
  if (rim) pen.stroke();
  else pen.fill();
}
