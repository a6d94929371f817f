/** The zoom's buttons, which show only when the cells are small. */

import { ROOMY_PITCH } from "../board/pointer.js";
import { onClick } from "../dom.js";

const FACTORS = { "zoom-in": 1.6, "zoom-out": 1 / 1.6, "zoom-fit": 0 };

/** @param {import("../board/stage.js").Stage} stage */
export function listenToZoom(stage) {
  for (const [id, factor] of Object.entries(FACTORS)) {
    onClick(id, () => {
      stage.view.zoomBy(factor);
      stage.revealPointed();
    });
  }
}

/** @param {import("../board/stage.js").Stage} stage */
export function showZoom({ view }) {
  // Showing the buttons can shrink the board; so they go only once it is clearly roomy.
  const { classList } = document.body;
  classList.toggle(
    "zoomable",
    view.zoom > 1 ||
      view.world.kind === "graph" ||
      view.fit < ROOMY_PITCH + (classList.contains("zoomable") ? 4 : 0),
  );
}
