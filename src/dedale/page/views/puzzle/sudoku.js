/** The dialog in which a sudoku is typed, or pasted. */

import { effect } from "@preact/signals-core";
import { setPuzzle } from "../../actions/puzzle.js";
import { byId, make, on, onClick, setAria } from "../../dom.js";
import { say } from "../../language.js";
import { dialog } from "../../state/display.js";
import { puzzle } from "../../state/puzzle.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

const cells = Array.from({ length: 81 }, () =>
  make("input", { type: "text", inputMode: "numeric" }),
);
byId("sudoku-cells").append(...cells);

/** Whatever is neither a digit nor a mark for a blank is passed over. @param {string} text */
function cellsIn(text) {
  return text.match(/[\d._]/g) ?? [];
}

/** @param {string[]} digits */
function fill(digits, first = 0) {
  for (const [place, digit] of digits.slice(0, cells.length - first).entries())
    cells[first + place].value = digit.replace(/[^1-9]/, "");
}

for (const [place, cell] of cells.entries()) {
  on(cell, "focus", () => cell.select());
  on(cell, "keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    cells[place + ARROWS[event.key]]?.focus();
  });
  on(cell, "input", (event) => {
    const typed = /** @type {InputEvent} */ (event).data ?? cell.value;
    const digits = typed === " " ? ["."] : cellsIn(typed);
    cell.value = "";
    fill(digits, digits.length === cells.length ? 0 : place);
    cells[place + digits.length]?.focus();
  });
}
effect(() => {
  for (const [place, cell] of cells.entries())
    setAria(
      cell,
      "label",
      say("puzzles.sudoku_cell", { row: Math.floor(place / 9), col: place % 9 }),
    );
});
dialog.subscribe(
  (id) => id === "sudoku-dialog" && fill(cellsIn(puzzle.peek()?.settings.grid ?? "")),
);
onClick("sudoku-clear", () => {
  fill(cells.map(() => "."));
  cells[0].focus();
});
on("sudoku-form", "submit", () =>
  setPuzzle("grid", cells.map((cell) => cell.value || ".").join("")),
);
