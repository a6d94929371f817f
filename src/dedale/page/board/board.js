/** One board: a canvas, with a caption for when several are compared. */

import { make } from "../dom.js";
import { isComparing, magnification, pixelRatio } from "../state/display.js";
import { momentOf } from "../state/tree.js";
import { Camera } from "../tree/camera.js";
import { paint as paintShapes } from "../tree/painting.js";
import { treeScene } from "../tree/scene.js";
import { Cells, SMALLEST_TILE } from "./cells.js";
import { paintFault } from "./fault.js";
import { paintGraph } from "./graph/painter.js";
import { paintAxes, paintChain, paintEnds, paintOutlines, paintPath } from "./overlays.js";
import { Pixels } from "./pixels.js";
import { contextOf } from "./tiles.js";
import { paintFloor, paintThinWalls } from "./walls.js";

export class Board {
  canvas = make("canvas", { tabIndex: 0 });
  caption = make("figcaption");
  /** For the search's frontier, when several are compared. */
  footer = make("div", { className: "footer" });
  element = make(
    "figure",
    {},
    this.caption,
    make("div", { className: "frame" }, this.canvas),
    this.footer,
  );
  #pixels = new Pixels();
  #cells = new Cells();
  #camera = new Camera();

  constructor() {
    this.canvas.setAttribute("role", "application");
  }

  /** @param {import("./view.js").View} view @param {import("./looks.js").Scene} scene */
  paint(view, scene) {
    const [width, height] = [view.width, view.height].map((length) =>
      Math.round(length * pixelRatio()),
    );
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    const slack = scene.world.kind === "puzzle" ? 0 : view.slack() * magnification.value;
    this.element.style.setProperty("--slack", `${slack}px`); // the words stay close to the maze
    const pen = contextOf(this.canvas);
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.scale(pixelRatio(), pixelRatio());
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineCap: "round",
      lineJoin: "round",
    });
    const { world, cursor } = scene;
    if (world.kind === "puzzle" && cursor && isComparing.value) this.#paintTree(pen, view, cursor);
    if (world.kind === "graph") paintGraph(pen, view, { ...scene, world });
    if (world.kind === "grid") this.#paintGrid(pen, view, { ...scene, world });
    pen.restore();
  }

  /** @param {CanvasRenderingContext2D} pen @param {{width: number, height: number}} room @param {import("../replay/cursor.js").Cursor} cursor */
  #paintTree(pen, room, cursor) {
    const [{ tree }, moment] = [cursor.trace, momentOf(cursor)];
    if (!tree) return;
    const scene = treeScene(tree, moment, room, {});
    const focus = scene.targets.find(({ node }) => node === tree.focus(moment));
    this.#camera.frame(scene, room, true, focus?.area);
    paintShapes(pen, scene.shapes, this.#camera);
  }

  /** @param {CanvasRenderingContext2D} pen @param {import("./view.js").View} view @param {import("./looks.js").GridScene} scene */
  #paintGrid(pen, view, scene) {
    paintAxes(pen, view);
    if (view.zoom > 1) {
      pen.beginPath();
      pen.rect(view.left - 2, view.top - 2, view.width, view.height);
      pen.clip();
    }
    if (scene.world.maze.thinWalls) paintFloor(pen, view);
    (view.pitch < SMALLEST_TILE ? this.#pixels : this.#cells).paint(pen, view, scene);
    for (const paint of [paintThinWalls, paintPath, paintOutlines, paintChain, paintEnds])
      paint(pen, view, scene);
    const side = Math.max(14, view.pitch);
    paintFault(pen, scene, (cell) => {
      const [x, y] = view.centreOf(cell);
      return { x, y, width: side, height: side };
    });
  }
}
