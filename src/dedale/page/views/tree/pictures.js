/** Board, Tree or Both: which pictures are on show, and the switch between them. */

import { effect } from "@preact/signals-core";
import { stage } from "../../board/stage.js";
import { byId, onClick } from "../../dom.js";
import { clock } from "../../state/clock.js";
import {
  chosenPicture,
  hasBoth,
  isBare,
  lastTrace,
  picture,
  showsMarks,
  tree,
} from "../../state/tree.js";
import { mayBeMarks } from "../../tree/boards.js";
import { aria, mode, switches, visible } from "../bind.js";
import { startPane } from "./pane.js";
import "./presses.js";

/** Below this ratio of width to height, the board goes above the tree. */
const MIN_SIDE_BY_SIDE = 1.05;

export function startPictures() {
  effect(() => {
    if (clock.cursors.length) lastTrace.value = clock.cursors[0].trace;
  });
  mode("with-tree", () => picture.value !== "board");
  mode("no-stage", () => isBare.value || picture.value === "tree");
  mode("bare", () => isBare.value);
  mode("nowhere", () => stage.kind.value === "nowhere" && !isBare.value);
  visible("tree", () => picture.value !== "board");
  visible("tree-board", () => isBare.value && picture.value !== "tree");
  visible("picture-choice", () => hasBoth.value);
  switches(
    "#picture-choice button",
    (name) => name === picture.value,
    (name) => {
      chosenPicture.value = /** @type {import("../../state/tree.js").Picture} */ (name);
    },
  );
  visible("tree-marks", () => tree.value && mayBeMarks(tree.value));
  aria("tree-marks", "pressed", () => showsMarks.value);
  onClick("tree-marks", () => {
    showsMarks.value = !showsMarks.value;
  });
  new ResizeObserver(([{ target, contentRect }]) => {
    target.classList.toggle("stacked", contentRect.width < MIN_SIDE_BY_SIDE * contentRect.height);
  }).observe(byId("pictures"));
  startPane();
}
