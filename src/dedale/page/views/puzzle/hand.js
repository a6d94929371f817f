/** The moves that the learner can play by hand, until the search begins. */

import { computed } from "@preact/signals-core";
import { playMove } from "../../actions/puzzle.js";
import { byId, make, on, onClick } from "../../dom.js";
import { say } from "../../language.js";
import { clock } from "../../state/clock.js";
import { magnification } from "../../state/display.js";
import { played } from "../../state/puzzle.js";
import { position } from "../../state/tree.js";
import { tileAt } from "../../tree/puzzles.js";
import { children, mode, text, visible } from "../bind.js";
import { pane } from "../tree/pane.js";

const byHand = computed(() => (clock.cursors.at(0)?.position ? null : position.value));
const moves = computed(() => (byHand.value?.isSolved ? [] : (byHand.value?.moves ?? [])));

text("puzzle-statement", () => position.value?.statement ?? "");
mode("by-hand", () => byHand.value);
visible("hand", () => byHand.value);
text("hand-words", () => {
  const count = played.value.length;
  if (byHand.value?.isSolved) return say("puzzles.won", { count });
  return count ? say("puzzles.played", { count }) : say("puzzles.by_hand");
});
children("hand-moves", () =>
  moves.value.map((words, place) => {
    const button = make("button", { type: "button", className: "filled" }, words);
    onClick(button, () => {
      byId("hand-moves").focus(); // the button is about to be replaced
      playMove(place);
    });
    return button;
  }),
);
visible("hand-again", () => played.value.length);
onClick("hand-again", () => {
  played.value = [];
});

on("tree-board-canvas", "click", ({ offsetX, offsetY }) => {
  if (byHand.value?.picture[0] !== "tiles") return;
  const [{ x, y, scale }, unit] = [pane.boardCamera, magnification.value];
  const tile = tileAt(
    byHand.value.label,
    (offsetX / unit - x) / scale,
    (offsetY / unit - y) / scale,
  );
  const place = tile ? moves.value.indexOf(say("tiles.slide", { tile })) : -1;
  if (place >= 0) playMove(place);
});
