/** Shows the search's source, with the line that just ran lit. */

import { byId, make, setAria, setText } from "../dom.js";
import { NONE } from "../maze.js";
import { rowAt } from "../replay/trace.js";

const KEYWORDS =
  /((?<=^|\s)#\s.*|\b(?:and|break|class|continue|def|elif|else|for|from|if|import|in|is|not|or|return|while|None|True|False)\b)/;

const panel = byId("code");
let shown = "";
new ResizeObserver(revealLitLine).observe(panel);

/** @param {import("../replay/cursor.js").Cursor} cursor */
export function showCode({ trace, position, finished }) {
  const { source } = trace;
  const lit = position ? rowAt(trace, position - 1).line : NONE;
  panel.classList.toggle("failed", finished && trace.failed);
  byId("code-panel").classList.toggle("file", Boolean(trace.title));
  setText(byId("code-title"), trace.title ?? "");
  if (source.join("\n") !== shown) {
    shown = source.join("\n");
    panel.replaceChildren(...source.map(lineElement));
  }
  const [before, now] = [panel.querySelector("[aria-current]"), panel.children.item(lit)];
  if (before === now) return;
  before?.removeAttribute("aria-current");
  if (!(now instanceof HTMLElement)) return;
  setAria(now, "current", "step");
  revealLitLine();
}

function revealLitLine() {
  const line = panel.querySelector("[aria-current]");
  if (!(line instanceof HTMLElement)) return;
  const context = Math.min(panel.clientHeight / 4, (panel.clientHeight - line.offsetHeight) / 2);
  const lowest = line.offsetTop + line.offsetHeight + context - panel.clientHeight;
  panel.scrollTop = Math.max(lowest, Math.min(panel.scrollTop, line.offsetTop - context));
}

/** Repeats the lit line beside the sentence, for when the code is out of sight. @param {boolean} wanted */
export function showLitLine(wanted) {
  byId("lit-line").hidden = !wanted;
  setText(byId("lit-line"), panel.querySelector("[aria-current]")?.textContent?.trim() ?? "");
}

/** @param {string} line */
function lineElement(line) {
  // Splitting on a group leaves what it matched at the odd places.
  const pieces = line
    .split(KEYWORDS)
    .map((part, i) =>
      i % 2 ? make("span", { className: part[0] === "#" ? "comment" : "keyword" }, part) : part,
    );
  const element = make("div", {}, ...pieces);
  element.style.setProperty("--indent", `${line.search(/\S|$/) + 4}ch`);
  return element;
}
