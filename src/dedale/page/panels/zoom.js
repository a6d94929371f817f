/** The zoom's buttons, which show only when the cells are small. */

import { ROOMY_PITCH } from "../board/pointer.js";
import { stage } from "../board/stage.js";
import { onClick } from "../dom.js";
import { isBare, picture } from "../state/tree.js";
import { zoomTree } from "../views/tree/presses.js";

const FACTOR = 1.6;

export const zoomIn = () => zoom(FACTOR);
export const zoomOut = () => zoom(1 / FACTOR);
export const zoomToFit = () => zoom(0);
onClick("zoom-in", zoomIn);
onClick("zoom-out", zoomOut);
onClick("zoom-fit", zoomToFit);

/** @param {number} factor */
function zoom(factor) {
  if (picture.value === "tree" || isBare.value) return zoomTree(factor);
  stage.view.zoomBy(factor);
  stage.revealPointed();
}

export function showZoom() {
  const { view } = stage;
  // Showing the buttons can shrink the board; so they go only once it is clearly roomy.
  const { classList } = document.body;
  classList.toggle(
    "zoomable",
    view.zoom > 1 ||
      view.world.kind === "graph" ||
      view.fit < ROOMY_PITCH + (classList.contains("zoomable") ? 4 : 0),
  );
}
