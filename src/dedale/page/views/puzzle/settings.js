/** The row above a puzzle: which it is, its settings, and the switch for pruning. */

import { computed, effect } from "@preact/signals-core";
import { edit } from "../../actions/boards.js";
import { choosePuzzle, setPuzzle, shuffleTiles } from "../../actions/puzzle.js";
import { boot } from "../../boot.js";
import { byId, make, on, onClick } from "../../dom.js";
import { say } from "../../language.js";
import { ownListing, puzzle } from "../../state/puzzle.js";
import { aria, children, mode, select, visible } from "../bind.js";

const name = computed(() => puzzle.value?.name ?? "");

visible("puzzle-tools", () => name.value);
mode("own-listing", () => ownListing.value);
select(
  "puzzle-choice",
  () => Object.keys(boot.puzzles).map((other) => [other, say(`${other}.name`)]),
  () => name.value,
  choosePuzzle,
);

// A sudoku's one setting has a dialog.
children("puzzle-settings", () => {
  const usual = name.value === "sudoku" ? {} : (boot.puzzles[name.value]?.usual ?? {});
  return Object.entries(usual).map(([setting, value]) => {
    const type = /^\d\d?$/.test(value) ? "number" : "text";
    const input = make("input", { type, name: setting, value: puzzle.peek()?.settings[setting] });
    on(input, "change", () => setPuzzle(setting, input.value));
    return make("label", {}, say(`setting.${setting}`), input);
  });
});
effect(() => {
  const settings = puzzle.value?.settings ?? {};
  for (const input of byId("puzzle-settings").querySelectorAll("input"))
    input.value = settings[input.name] ?? "";
});

visible("shuffle", () => name.value === "tiles");
onClick("shuffle", shuffleTiles);
visible("type-sudoku", () => name.value === "sudoku");
visible("pruning", () => ownListing.value);
aria("pruning", "checked", () => Boolean(puzzle.value?.pruning));
onClick("pruning", () => edit({ pruning: !puzzle.value?.pruning }));
