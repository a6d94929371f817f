/** Where the cells lie on a canvas: the fit, the zoom and the pan. Lengths are in the units of `magnification`. */

import { frameAround } from "../graph.js";
import { pixelRatio } from "../state/display.js";
import { shortName, textWidth } from "./graph/geometry.js";
import { MAX_OVERHANG } from "./graph/placing.js";

const MAX_FIT = 76;
const MAX_PITCH = 96;
const MARGIN = 4;
/** A graph whose pitch is under the first is stretched to fill the canvas, by at most the second. */
const [CROWDED_PITCH, MAX_STRETCH] = [25, 1.7];

export class View {
  /** The room kept for the numbers of the rows and of the columns. */
  left = 26;
  top = 18;
  width = 0;
  height = 0;
  rows = 0;
  cols = 0;
  zoom = 1;
  /** The first row and column, which on a graph may be any number. */
  #origin = { row: 0, col: 0 };
  /** The room kept on each side for what overhangs a vertex. */
  #overhang = { row: 0, col: 0 };
  /** The point of the maze at the middle of the canvas, in cells. */
  #centre = { row: 0, col: 0 };
  /** From one cell to the next. */
  pitch = 1;
  /** The same, from one column to the next. */
  across = 1;
  #stretch = 1;
  /** Where the maze's top left corner lies. */
  x = 0;
  y = 0;

  /** @param {import("../world.js").World} world */
  constructor(world) {
    this.world = world;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const { world } = this;
    const { top, left, rows, cols } =
      world.kind === "graph" ? frameAround(world.graph.positions) : world.frame;
    if (rows !== this.rows || cols !== this.cols) this.zoom = 1;
    Object.assign(this, { width, height, rows, cols });
    this.#origin = { row: top, col: left };
    if (world.kind !== "graph") {
      Object.assign(this, { top: 18, left: rows > 100 ? 28 : 22 });
      this.#overhang = { row: 0, col: 0 };
    } else {
      const widths = world.graph.names.map((name) => textWidth(shortName(name), 13) / 2);
      Object.assign(this, { top: 0, left: 0 });
      this.#overhang = {
        row: Math.min(MAX_OVERHANG, height / 6),
        col: Math.max(MAX_OVERHANG, ...widths),
      };
    }
    this.#stretch = 1;
    if (world.kind === "graph" && this.fit < CROWDED_PITCH)
      this.#stretch = Math.max(
        1 / MAX_STRETCH,
        Math.min(this.#widest() / this.#tallest(), MAX_STRETCH),
      );
    this.#place();
  }

  #widest() {
    return (this.width - this.left - MARGIN - 2 * this.#overhang.col) / this.cols;
  }

  #tallest() {
    return (this.height - this.top - MARGIN - 2 * this.#overhang.row) / this.rows;
  }

  /** The pitch at which the whole world shows. */
  get fit() {
    return Math.max(0.05, Math.min(this.#widest() / this.#stretch, this.#tallest(), MAX_FIT));
  }

  /** How much of the canvas is empty above the world. */
  slack() {
    return Math.max(0, this.y + this.#origin.row * this.pitch - this.top - this.#overhang.row);
  }

  /** Zooms, keeping still what lies at (x, y). @param {number} factor */
  zoomBy(factor, x = (this.left + this.width) / 2, y = (this.top + this.height) / 2) {
    const before = this.pointAt(x, y);
    this.zoom = Math.max(1, Math.min(this.zoom * factor, MAX_PITCH / this.fit));
    this.#place();
    const after = this.pointAt(x, y);
    this.panBy((after.col - before.col) * this.across, (after.row - before.row) * this.pitch);
  }

  /** @param {number} right @param {number} down */
  panBy(right, down) {
    this.#centre.col -= right / this.across;
    this.#centre.row -= down / this.pitch;
    this.#place();
  }

  /** Pans just enough to show a cell. @param {number} row @param {number} col */
  reveal(row, col) {
    /** @param {number} at @param {number} low @param {number} high */
    const shift = (at, low, high) =>
      Math.max(low - at, Math.min(0, high - MARGIN - this.pitch - at));
    const [x, y] = [this.x + col * this.across, this.y + row * this.pitch];
    this.panBy(shift(x, this.left, this.width), shift(y, this.top, this.height));
  }

  /** The point of the maze under a point of the canvas, in fractions of cells. @param {number} x @param {number} y */
  pointAt(x, y) {
    return { row: (y - this.y) / this.pitch, col: (x - this.x) / this.across };
  }

  /** The middle of a node. @param {number} node @returns {[number, number]} */
  centreOf(node) {
    const [row, col] = this.world.place(node);
    return [this.x + (col + 0.5) * this.across, this.y + (row + 0.5) * this.pitch];
  }

  /** The rows and columns in sight, the last ones excluded. */
  visible() {
    const [first, last] = [
      this.pointAt(this.left, this.top),
      this.pointAt(this.width, this.height),
    ];
    return {
      firstRow: Math.max(0, Math.floor(first.row)),
      firstCol: Math.max(0, Math.floor(first.col)),
      lastRow: Math.min(this.rows, Math.ceil(last.row)),
      lastCol: Math.min(this.cols, Math.ceil(last.col)),
    };
  }

  #place() {
    const pitch = this.fit * this.zoom;
    // Whole device pixels keep the tiles crisp; tiny cells cannot afford the loss.
    this.pitch = pitch < 8 ? pitch : Math.floor(pitch * pixelRatio()) / pixelRatio();
    this.across = this.pitch * this.#stretch;
    /** @param {"row" | "col"} axis @param {number} cells @param {number} from @param {number} to */
    const corner = (axis, cells, from, to) => {
      const step = axis === "row" ? this.pitch : this.across;
      // A zoomed maze may slide for as long as it covers the canvas, or stays inside it.
      const room = to - MARGIN - from - 2 * this.#overhang[axis];
      const slack = this.zoom > 1 ? Math.abs(cells - room / step) / 2 : 0;
      this.#centre[axis] = Math.max(
        cells / 2 - slack,
        Math.min(this.#centre[axis], cells / 2 + slack),
      );
      const at = (from + to - MARGIN) / 2 - (this.#centre[axis] + this.#origin[axis]) * step;
      return Math.round(at * pixelRatio()) / pixelRatio();
    };
    this.x = corner("col", this.cols, this.left, this.width);
    this.y = corner("row", this.rows, this.top, this.height);
  }
}
