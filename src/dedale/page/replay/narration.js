/** Tells a step, by the rules of trace/rules.toml. trace/narration.py is its twin. */

import { boot } from "../boot.js";
import { language, say } from "../language.js";
import { NONE } from "../maze.js";
import { fileOf } from "./observed.js";
import { rulesFor } from "./rules.js";
import { stopBefore } from "./stops.js";
import { hasSearch, lineSentence, numbersOf, rowAt, textOf } from "./trace.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./stops.js").StepSize} StepSize */
/** @typedef {import("./trace.js").Trace} Trace */
/** @typedef {{rule: import("./rules.js").Rule, rows: import("./trace.js").Row[]}} Group */

const MAX_SENTENCES = 3;
const MAX_NAMES = 8;
const MAX_LETTERS = 60;

/** What has just happened, and why. @param {Cursor} cursor @param {StepSize} size */
export function narrate(cursor, size) {
  const { trace, position } = cursor;
  const { world } = trace;
  if (cursor.finished) return trace.outcome.map((sentence) => sentence[language.value]).join(" ");
  if (!position) return trace.opening[language.value];
  const endsLevel = size === "event" && trace.label && statusOf(cursor) !== "found";
  if (endsLevel) return levelEnd(cursor);
  const row = rowAt(trace, position - 1);
  const key = size === "line" && lineSentence(trace, row);
  const names = key && { cell: world.name(row.node), near: world.name(row.value) };
  if (key) return say(key, { ...names, ...cursor.declaredNumbers() });

  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const { rule, row } of spoken(cursor, size, "say")) {
    const name = `${rule.say} ${row.container}`;
    if (!groups.has(name)) groups.set(name, { rule, rows: [] });
    groups.get(name)?.rows.push(row);
  }
  const muted = [...groups.values()].map(({ rule }) => trace.roles[rule.mutes ?? ""]);
  for (const [name, { rows }] of groups) if (muted.includes(rows[0].container)) groups.delete(name);
  // If there is too much to tell, the frontier's part is kept.
  /** @param {Group} group */
  const rank = ({ rows }) => Number(rows[0].container !== trace.frontier);
  const kept = [...groups.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_SENTENCES);
  const told = [...groups.values()].filter((group) => kept.includes(group));
  told.sort((a, b) => Number("last" in a.rule) - Number("last" in b.rule));
  const text = told.map((group) => sentenceOf(cursor, group)).join(" ");
  const line = row.line + 1 - fileOf(trace, row.line).start;
  return text || say(isToldByLine(trace, size) && line ? "told.line" : "told.runs", { line });
}

/** Whether a step is told as a line is. @param {Trace} trace @param {StepSize} size */
function isToldByLine(trace, size) {
  return size === "line" || (trace.events_are_lines && size === "event") || !hasSearch(trace);
}

/** Exploring, retreating, finished or found: it colours the sentence. @param {Cursor} cursor */
export function statusOf(cursor) {
  if (cursor.finished) return cursor.trace.status;
  if (cursor.stepStart === NONE) return "exploring";
  for (let index = cursor.stepStart; index < cursor.position; index++) {
    const [rule] = rulesFor(cursor.trace, index, false, "status");
    if (rule?.status) return rule.status;
  }
  return "exploring";
}

/** The nodes that the step is about, beside the one examined. @param {Cursor} cursor @param {StepSize} size */
export function outlined(cursor, size) {
  if (!cursor.position || cursor.finished) return [];
  const row = rowAt(cursor.trace, cursor.position - 1);
  if (boot.catalogues.en[lineSentence(cursor.trace, row)]?.includes("{near}")) return [row.value];
  return [...new Set(spoken(cursor, size, "outline").map(({ row }) => row.node))];
}

/** The rows of the latest step, each with a rule that speaks of it. @param {Cursor} cursor @param {StepSize} size @param {"say" | "outline"} field */
function spoken({ trace, position }, size, field) {
  const byLine = isToldByLine(trace, size);
  const first = Math.max(
    stopBefore(trace, byLine ? "line" : size, position),
    trace.events_are_lines && byLine ? 0 : stopBefore(trace, "cell", position),
  );
  const found = [];
  for (let index = first; index < position; index++) {
    for (const rule of rulesFor(trace, index, byLine, field))
      found.push({ rule, row: rowAt(trace, index) });
  }
  return found;
}

/** @param {Cursor} cursor @param {Group} group */
function sentenceOf(cursor, { rule: { say: key = "", item = "{0}", most = MAX_NAMES }, rows }) {
  const { trace } = cursor;
  const [row] = rows;
  const named = rows.length > most ? rows.slice(0, most - 1) : rows;
  const cells = named.map((told) => itemOf(trace, told, item));
  if (named !== rows) cells.push(say("told.more", { count: rows.length - named.length }));
  const { name, section } = trace.containers[row.container];
  const side = section || trace.containers[cursor.frontier].section;
  /** @type {Record<string, string>} */
  const parts = { search: trace.search, side, name };
  return say(
    key.replace(/\{(\w+)\}/g, (_, part) => parts[part]),
    {
      cell: cells[0],
      cells,
      name,
      parent: trace.world.name(cursor.value("parents", row.node)),
      origin: trace.world.name(cursor.value("back_arcs", row.node)),
      child: trace.world.name(cursor.value("children", row.node)),
      distance: cursor.value("visited", row.node),
      ...cursor.declaredNumbers(),
      ...(row.container === trace.frontier ? numbersOf(trace, row) : cursor.numbers(row.node)),
    },
  );
}

/** @param {Trace} trace @param {import("./trace.js").Row} row @param {string} template */
function itemOf(trace, row, template) {
  const fields = textOf(trace, row);
  /** @type {Record<string, string>} */
  const wholes = { text: fields.join("\t"), node: trace.world.name(row.node) };
  const item = template.replace(/\{(\w+)\}/g, (_, name) => wholes[name] ?? fields[name]);
  const letters = [...item];
  return letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join("")}…` : item;
}

/** The number by which nodes come out is about to rise. @param {Cursor} cursor */
function levelEnd(cursor) {
  const { trace, waiting } = cursor;
  const node = cursor.examined();
  const next = waiting.find((entry) => !cursor.isOutdated(entry)) ?? waiting[0];
  return say(`${trace.search}.event`, {
    cell: trace.world.name(node),
    distance: cursor.value("visited", node),
    ...numbersOf(trace, rowAt(trace, next ?? 0)),
  });
}
