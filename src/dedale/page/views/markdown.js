/** Turns an exercise's Markdown into elements. Whoever wrote it, HTML stays text and no link is made. */

import { Lexer } from "marked";
import { make } from "../dom.js";

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  list_item: "li",
  strong: "b",
  em: "i",
  del: "s",
};

/** @param {string} text */
export function fromMarkdown(text) {
  return nodesOf(Lexer.lex(text));
}

/** @param {any[]} tokens @returns {Node[]} */
function nodesOf(tokens) {
  return tokens.flatMap(nodesFor);
}

/** @param {any} token @returns {Node[]} */
function nodesFor(token) {
  const { type, text, tokens } = token;
  if (type === "space") return [];
  if (type === "br") return [make("br")];
  if (type === "codespan") return [make("code", {}, text)];
  if (type === "code") return [make("pre", {}, text)];
  if (type === "list") return [make(token.ordered ? "ol" : "ul", {}, ...nodesOf(token.items))];
  if (type === "table")
    return [make("table", {}, row(token.header, "th"), ...token.rows.map(bodyRow))];
  if (type === "link" && token.href !== text)
    return [...nodesOf(tokens), new Text(` (${token.href})`)];
  if (type in TAGS) return [make(TAGS[type], {}, ...nodesOf(tokens))];
  if (type === "text" && tokens) return nodesOf(tokens);
  return [new Text(type === "escape" ? text : token.raw)];
}

/** @param {any[]} cells @param {"th" | "td"} tag */
function row(cells, tag) {
  return make("tr", {}, ...cells.map(({ tokens }) => make(tag, {}, ...nodesOf(tokens))));
}

/** @param {any[]} cells */
function bodyRow(cells) {
  return row(cells, "td");
}

/** An exercise from before they were files has only `backticks`, which mark code. @param {string} written */
export function fromPlainText(written) {
  const parts = written.split(/`([^`]+)`/);
  const nodes = parts.map((part, place) => (place % 2 ? make("code", {}, part) : part));
  return [make("p", { className: "plain" }, ...nodes)];
}
