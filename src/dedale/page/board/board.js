/** One board: a canvas, with a caption for when several are compared. */

import { make } from "../dom.js";
import { paintNumbers, paintTiles, SMALLEST_TILE } from "./cells.js";
import { paintAxes, paintChain, paintEnds, paintOutlines, paintPath } from "./overlays.js";
import { Pixels } from "./pixels.js";
import { contextOf } from "./tiles.js";

export class Board {
  canvas = make("canvas", { tabIndex: 0, role: "application" });
  caption = make("figcaption");
  element = make("figure", {}, this.caption, make("div", { className: "frame" }, this.canvas));
  #pixels = new Pixels();

  /** @param {import("./view.js").View} view @param {import("./looks.js").Scene} scene */
  paint(view, scene) {
    const [width, height] = [view.width, view.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    const pen = contextOf(this.canvas);
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineCap: "round",
      lineJoin: "round",
    });
    paintAxes(pen, view);
    if (view.zoom > 1) {
      pen.beginPath();
      pen.rect(view.left - 2, view.top - 2, view.width, view.height);
      pen.clip();
    }
    if (view.pitch < SMALLEST_TILE) this.#pixels.paint(pen, view, scene);
    else paintTiles(pen, view, scene);
    for (const paint of [paintPath, paintOutlines, paintChain, paintNumbers, paintEnds])
      paint(pen, view, scene);
  }
}
