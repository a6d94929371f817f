/** Paints cells too small for a shape, as a picture with a pixel a cell that is kept up to date. */

import { NONE } from "../maze.js";
import { rowAt } from "../replay/trace.js";
import { colours, pixelRatio } from "../state/display.js";
import { colourOf } from "./looks.js";
import { contextOf, mudShare } from "./tiles.js";

/** @typedef {import("./looks.js").GridScene} Scene */

export class Pixels {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  /** What the picture shows. Any change but the position calls for a full repaint. @type {unknown[]} */
  #shown = [];
  #position = 0;

  /** @param {CanvasRenderingContext2D} pen @param {import("./view.js").View} view @param {Scene} scene */
  paint(pen, view, scene) {
    this.#update(scene);
    pen.imageSmoothingEnabled = view.pitch * pixelRatio() < 2;
    pen.drawImage(this.#canvas, view.x, view.y, view.cols * view.pitch, view.rows * view.pitch);
    pen.imageSmoothingEnabled = true;
  }

  /** @param {Scene} scene */
  #update(scene) {
    const { world, cursor, blinking } = scene;
    const { maze } = world;
    const shown = [maze, cursor, blinking, colours()];
    const position = cursor?.position ?? 0;
    const [from, to] = [Math.min(position, this.#position), Math.max(position, this.#position)];
    const whole = to - from > maze.costs.length || shown.some((part, i) => part !== this.#shown[i]);
    if (!whole && from === to) return;
    if (this.#image.width !== maze.cols || this.#image.height !== maze.rows) {
      this.#image = new ImageData(maze.cols, maze.rows);
      Object.assign(this.#canvas, { width: maze.cols, height: maze.rows });
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    const { named, muds } = pixelColours();
    /** @param {number} cell */
    const repaint = (cell) => {
      if (cell === NONE) return;
      const colour = colourOf(scene, cell);
      pixels[cell] = colour === "mud" ? muds[maze.costs[cell]] : (named.get(colour) ?? 0);
    };
    if (whole) for (let cell = 0; cell < pixels.length; cell++) repaint(cell);
    else if (cursor) for (let row = from; row < to; row++) repaint(rowAt(cursor.trace, row).node);
    contextOf(this.#canvas).putImageData(this.#image, 0, 0);
    this.#shown = shown;
    this.#position = position;
  }
}

function pixelColours() {
  /** @param {string} hex */
  const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  /** @param {number[]} rgb */
  const pixel = (rgb) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];
  const palette = colours();
  const [free, mud] = [channels(palette.free), channels(palette.mud)];
  return {
    named: new Map(Object.entries(palette).map(([name, hex]) => [name, pixel(channels(hex))])),
    muds: Array.from({ length: 10 }, (_, cost) =>
      pixel(free.map((c, i) => c + (mud[i] - c) * mudShare(cost))),
    ),
  };
}
