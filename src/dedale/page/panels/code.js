/** Shows the source, with the line that just ran lit. Of a program's files, it shows that line's. */

import { byId, make, setAria, setText } from "../dom.js";
import { language } from "../language.js";
import { fileOf } from "../replay/observed.js";

const KEYWORDS =
  /((?<=^|\s)#\s.*|\b(?:and|break|class|continue|def|elif|else|for|from|if|import|in|is|not|or|return|while|None|True|False)\b)/;

/** Of a line that is folded. It is no block's, or the rest would read as a statement. */
const HANGING_INDENT = 6;

const panel = byId("code");
let shown = "";
new ResizeObserver(revealLitLines).observe(panel);

/** @param {import("../replay/cursor.js").Cursor} cursor @param {import("../replay/stops.js").StepSize} size */
export function showCode(cursor, size) {
  const { trace, finished } = cursor;
  const blamed = finished ? trace.blamed : [];
  const last = cursor.litLine(size);
  const lit = blamed.length && !blamed.includes(last) ? blamed[0] : last;
  const { name, start, end } = fileOf(trace, lit);
  const source = (trace.translations[language.value] ?? trace.source).slice(start, end);
  panel.classList.toggle("failed", finished && (trace.failed || blamed.length > 0));
  setText(byId("code-title"), name);
  showSource(source);
  for (const line of panel.querySelectorAll(".blamed")) line.classList.remove("blamed");
  for (const line of blamed) panel.children[line - start]?.classList.add("blamed");
  const [before, now] = [panel.querySelector("[aria-current]"), panel.children[lit - start]];
  if (before === now) return;
  before?.removeAttribute("aria-current");
  if (now) setAria(now, "current", "step");
  revealLitLines();
}

/** @param {string[]} source */
export function showSource(source) {
  if (source.join("\n") === shown) return;
  shown = source.join("\n");
  panel.replaceChildren(...source.map(lineElement));
}

/** If they do not all fit, the first ones. */
export function revealLitLines() {
  const lines = /** @type {HTMLElement[]} */ ([
    ...panel.querySelectorAll("[aria-current], .blamed"),
  ]);
  if (!lines.length) return;
  const last = lines[lines.length - 1];
  const [top, bottom] = [lines[0].offsetTop, last.offsetTop + last.offsetHeight];
  const spare = Math.max(0, panel.clientHeight - (bottom - top));
  const context = Math.min(panel.clientHeight / 4, spare / 2);
  const lowest = bottom + context - panel.clientHeight;
  panel.scrollTop = Math.min(top - context, Math.max(panel.scrollTop, lowest));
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
    .flatMap((part, i) => (i % 2 ? coloured(part) : foldable(part)));
  const element = make("div", {}, ...pieces);
  element.style.setProperty("--indent", `${line.search(/\S|$/) + HANGING_INDENT}ch`);
  return element;
}

/** @param {string} text */
function coloured(text) {
  return [make("span", { className: text[0] === "#" ? "comment" : "keyword" }, text)];
}

/** A long call may be folded after its bracket. @param {string} text */
function foldable(text) {
  return text.split(/(?<=\w\()(?!\))/).flatMap((part, i) => (i ? [make("wbr"), part] : [part]));
}
