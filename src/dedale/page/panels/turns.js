/** Shows the table of turns, which grows with the replay, and the order of the visits. */

import { boot } from "../boot.js";
import { byId, make, on, setText } from "../dom.js";
import { formatValue, language, say } from "../language.js";
import { NONE } from "../maze.js";
import { frontierKind, rowAt } from "../replay/trace.js";
import { turnsOf } from "../replay/turns.js";
import { clock } from "../state/clock.js";

/** @typedef {import("../replay/trace.js").Trace} Trace */
/** @typedef {import("../replay/turns.js").Turn} Turn */

const MAX_NAMES = 40;
const MIN_STEM = 3;
const table = byId("turns", HTMLTableElement);
const body = table.tBodies[0];
let shown = {
  trace: /** @type {Trace | null} */ (null),
  language: "",
  turns: /** @type {Turn[]} */ ([]),
  columns: [0],
};

on(body, "click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest("tr");
  if (!row) return;
  clock.pause();
  clock.goTo(shown.turns[row.sectionRowIndex].step, "cell");
});

/** @param {import("../replay/cursor.js").Cursor} cursor @param {boolean} covered while it would give Predict's answer away */
export function showTurns(cursor, covered) {
  const { trace } = cursor;
  const tooBig = trace.world.freeNodes() > boot.maxTableNodes;
  table.hidden = byId("turns-actions").hidden = tooBig || covered;
  byId("counters-panel").classList.toggle("no-table", tooBig || covered);
  if (tooBig) return setText(byId("visits"), say("turns.too_big", { limit: boot.maxTableNodes }));
  const visits = cursor.entries[trace.roles.visited].map((entry) => rowAt(trace, entry).node);
  const convention = trace.convention?.[language.value] ?? "";
  setText(
    byId("visits"),
    say("step.order", { convention, names: namesOf(trace, visits, Infinity) || "–" }),
  );
  if (covered) return;

  if (shown.trace !== trace || shown.language !== language.value) begin(trace);
  const count = shown.turns.filter(({ end }) => end <= cursor.position).length;
  if (count === body.rows.length) return;
  while (body.rows.length > count) body.deleteRow(-1);
  for (const turn of shown.turns.slice(body.rows.length, count)) body.append(rowOf(trace, turn));
  const [frame, next] = [
    byId("turns-frame"),
    body.lastElementChild?.querySelector("b")?.parentElement,
  ];
  frame.scrollTop = table.offsetHeight;
  const overflow = next ? next.offsetLeft + next.offsetWidth - frame.clientWidth : 0;
  if (next) frame.scrollLeft = overflow > 0 ? overflow + frame.clientWidth / 3 : 0;
}

/** With no run there is no table, and so none to copy. */
export function forgetTurns() {
  shown.trace = null;
  body.replaceChildren();
  table.hidden = byId("turns-actions").hidden = true;
}

/** A program has no table, whose words would give reasons for what it does. @param {import("../replay/cursor.js").Cursor} cursor */
export function showVisits({ trace, entries }) {
  const visits = entries[trace.roles.visited].map((entry) => rowAt(trace, entry).node);
  const names = namesOf(trace, visits, boot.maxTableNodes);
  setText(
    byId("visits"),
    names && say("trail" in trace.roles ? "watch.entered" : "watch.order", { names }),
  );
}

/** @param {Trace} trace */
function begin(trace) {
  const { world } = trace;
  const turns = turnsOf(trace);
  // A graph has a column for every vertex, and a grid for each cell that the search comes to.
  const nodes = [...Array(world.size).keys()];
  const columns = nodes.filter((node) => world.kind === "graph" || turns.at(-1)?.known.has(node));
  shown = { trace, language: language.value, turns, columns };
  const kind = frontierKind(trace);
  const headings = {
    priority: [
      say("turns.choice", { label: trace.label ?? "" }),
      ...columns.map((node) => world.name(node)),
    ],
    calls: [say("turns.call"), say("turns.calls")],
  }[kind] ?? [say("turns.taken"), say("turns.added"), say(`turns.${kind}`)];
  table.dataset.kind = kind;
  table.tHead?.replaceChildren(
    make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
  );
  body.replaceChildren();
}

/** @param {Trace} trace @param {Turn} turn */
function rowOf(trace, turn) {
  const kind = frontierKind(trace);
  const name = turn.taken === NONE ? "" : trace.world.name(turn.taken);
  const value = turn.known.get(turn.taken)?.value;
  const title =
    value === undefined ? say(`turns.${turn.fate}`, { name }) : `${name} (${formatValue(value)})`;
  const heading = make("th", { scope: "row" }, make("button", { type: "button" }, title));
  if (kind === "priority")
    return make("tr", {}, heading, ...shown.columns.map((node) => rankedCell(trace, turn, node)));
  const lists = kind === "calls" ? [turn.waiting] : [turn.added, turn.waiting];
  return make(
    "tr",
    {},
    heading,
    ...lists.map((nodes) => make("td", {}, namesOf(trace, nodes) || "–")),
  );
}

/** Such as “10 (C)”. @param {Trace} trace @param {Turn} turn @param {number} node */
function rankedCell({ world, label }, { known, next }, node) {
  const entry = known.get(node);
  if (!entry) return make("td", {}, label === "h" ? "–" : "∞");
  if (entry.settled) return make("td", { className: "settled" });
  const parts = [formatValue(entry.value), ...parentOf(world, entry.parent)];
  return make("td", {}, ...(node === next ? [make("b", {}, ...parts)] : parts));
}

/** A projector may show only as much of a long name as tells it from the others. @param {Trace["world"]} world @param {number} parent */
function parentOf(world, parent) {
  if (parent === NONE) return [];
  const name = world.name(parent);
  if (world.kind !== "graph") return [` ${name}`];
  const isShared = (/** @type {string} */ stem) =>
    world.graph.names.some((other) => other !== name && other.startsWith(stem));
  let length = MIN_STEM;
  while (length < name.length && isShared(name.slice(0, length))) length++;
  if (length + 1 >= name.length) return [` (${name})`];
  const stem = make("span", { className: "stem" }, name.slice(0, length));
  return [" (", stem, make("span", { className: "rest" }, name.slice(length)), ")"];
}

/** A long list keeps both its ends. @param {Trace} trace @param {number[]} nodes */
function namesOf({ world }, nodes, most = MAX_NAMES) {
  const names = nodes.map((node) => world.name(node));
  if (names.length > most) names.splice(most / 2, names.length - most, "…");
  return names.join(", ");
}
