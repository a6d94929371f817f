/** Marks where a learner's path goes wrong. */

import { colours } from "../state/display.js";
import { beside } from "./graph/shapes.js";

/** @typedef {import("./graph/shapes.js").Box} Box */

const BADGE_RADIUS = 9;

/**
 * At the end of the run: a ring round each node, the step between them if there are two, and a badge.
 * @param {CanvasRenderingContext2D} pen @param {import("./looks.js").Scene} scene @param {(node: number) => Box} boxOf
 */
export function paintFault(pen, { cursor }, boxOf) {
  const nodes = cursor?.finished ? [...new Set(cursor.trace.faulty_step)] : [];
  if (!nodes.length) return;
  const boxes = nodes.map(boxOf);
  const [first, last = first] = boxes;
  const angle = last === first ? -Math.PI / 4 : Math.atan2(last.y - first.y, last.x - first.x);
  const from = beside(first, angle, 0);
  const to = last === first ? from : beside(last, angle + Math.PI, 0);
  const shape = new Path2D(`M${from}L${to}`);
  for (const { x, y, width, height } of boxes)
    shape.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  for (const [colour, lineWidth] of Object.entries({ mark: 7, fault: 3.5 })) {
    Object.assign(pen, { strokeStyle: colours()[colour], lineWidth });
    pen.stroke(shape);
  }
  paintFaultBadge(pen, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2, BADGE_RADIUS);
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius */
export function paintFaultBadge(pen, x, y, radius) {
  const { fault, mark } = colours();
  Object.assign(pen, { fillStyle: fault, strokeStyle: mark, lineWidth: radius / 5 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  const font = `600 ${radius * 1.6}px Inter`;
  Object.assign(pen, { fillStyle: mark, font, textAlign: "center", textBaseline: "middle" });
  pen.fillText("!", x, y + radius * 0.1);
}
