/** Copies the table of turns, as far as it has grown, as Markdown. */

import { copy, copyByCommand } from "../clipboard.js";
import { byId, onClick, setText } from "../dom.js";
import { say } from "../language.js";

const PUNCTUATION = /[\\`*_[\]<>|&~$]/g;
const SETTLED = "×"; // on the page, a shaded cell
const NOTICE_MS = 2500;

onClick("copy-turns", async () => {
  const text = markdownOf(byId("turns", HTMLTableElement));
  const isCopied = await copy(Promise.resolve(text)).then(
    () => true,
    () => copyByCommand(text),
  );
  setText(byId("turns-copied"), say(isCopied ? "turns.copied" : "turns.not_copied"));
  setTimeout(() => setText(byId("turns-copied"), ""), NOTICE_MS);
});

/** @param {HTMLTableElement} table */
function markdownOf(table) {
  const [head, ...rows] = [...table.rows].map((row) => [...row.cells].map(cellText));
  const lines = [head, head.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** A vertex's name stays text, whatever it holds. @param {HTMLTableCellElement} cell */
function cellText(cell) {
  if (cell.classList.contains("settled")) return SETTLED;
  const text = (cell.textContent ?? "").replace(PUNCTUATION, "\\$&");
  return cell.querySelector("b") ? `**${text}**` : text;
}
