/** Board, Tree or Both: which pictures are on show, and the switch between them. */

import { stage } from "../../board/stage.js";
import { onClick } from "../../dom.js";
import { chosenPicture, hasBoth, hasWorld, picture, showsMarks, tree } from "../../state/tree.js";
import { mayBeMarks } from "../../tree/boards.js";
import { aria, mode, switches, visible } from "../bind.js";
import { startPane } from "./pane.js";
import "./presses.js";

export function startPictures() {
  const hasTree = () => picture.value !== "board";
  const isBare = () => Boolean(tree.value) && !hasWorld.value;
  mode("with-tree", hasTree);
  mode("no-stage", () => isBare() || picture.value === "tree");
  mode("bare", isBare);
  mode("nowhere", () => stage.kind.value === "nowhere" && !tree.value);
  visible("tree", hasTree);
  visible("tree-board", () => isBare() && picture.value !== "tree");
  switches(
    "#picture-choice button",
    (name) => name === picture.value,
    (name) => {
      chosenPicture.value = /** @type {import("../../state/tree.js").Picture} */ (name);
    },
  );
  visible("picture-choice", () => hasBoth.value);
  visible("tree-marks", () => tree.value && mayBeMarks(tree.value));
  aria("tree-marks", "pressed", () => showsMarks.value);
  onClick("tree-marks", () => {
    showsMarks.value = !showsMarks.value;
  });
  startPane();
}
