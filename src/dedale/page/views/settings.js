/** The Settings dialog. */

import { effect } from "@preact/signals-core";
import { edit } from "../actions/boards.js";
import { layOutAgain } from "../actions/loading.js";
import { boot } from "../boot.js";
import { byId, on, onClick } from "../dom.js";
import { withDirection, withWeights } from "../edits/graph.js";
import { resized, withThinWalls } from "../edits/maze.js";
import { say } from "../language.js";
import { NONE, ORDERS } from "../maze.js";
import { dialog } from "../state/display.js";
import { grid, network, shown } from "../state/run.js";
import { buttons, checkbox, field, select } from "./bind.js";

const maze = () => grid.value.maze;
const graph = () => network.value.graph;
/** It comes back when the maze is to have a goal again. */
let formerGoal = NONE;

/** @param {string} order */
export function orderInWords(order) {
  return [...order].map((letter) => say(`direction.${letter}`)).join(", ");
}

/** The fields `<prefix>-rows` and `<prefix>-cols`, which follow the maze while nobody can type in them. @param {string} prefix */
export function sizeFields(prefix) {
  const [rows, cols] = ["rows", "cols"].map((side) => byId(`${prefix}-${side}`, HTMLInputElement));
  rows.max = cols.max = String(boot.limits.side);
  effect(() => {
    if (dialog.value === rows.closest("dialog")?.id) return;
    [rows.valueAsNumber, cols.valueAsNumber] = [maze().rows, maze().cols];
  });
  return () => ({ rows: rows.valueAsNumber, cols: cols.valueAsNumber });
}

/** @param {boolean} all */
function visitAll(all) {
  const { costs, start, goal } = maze();
  const isFree = costs[formerGoal] > 0 && formerGoal !== start;
  edit({ all, maze: { ...maze(), goal: all || !isFree ? NONE : formerGoal } });
  formerGoal = goal;
}

function swapEnds() {
  edit({ maze: { ...maze(), start: maze().goal, goal: maze().start }, all: false });
}

/** The function that edits one setting. @param {keyof import("../drawing.js").Settings} name */
const editing = (name) => (/** @type {string | boolean} */ value) => edit({ [name]: value });
const orders = () => ORDERS.map((letters) => [letters, orderInWords(letters)]);
const thinWalls = (/** @type {boolean} */ thin) => edit({ maze: withThinWalls(maze(), thin) });

field("push", () => shown.value.push, editing("push"));
select("order", orders, () => grid.value.order, editing("order"));
checkbox("diagonal", () => grid.value.diagonal, editing("diagonal"));
checkbox("thin", () => maze().thinWalls !== null, thinWalls);
checkbox("all", () => grid.value.all && maze().goal === NONE, visitAll);
for (const button of buttons(".swap")) onClick(button, swapEnds);
const size = sizeFields("resize");
on("resize-form", "submit", () => edit({ maze: resized(maze(), size().rows, size().cols) }));

const direct = (/** @type {boolean} */ is) => edit({ graph: withDirection(graph(), is) });
const weigh = (/** @type {boolean} */ is) => edit({ graph: withWeights(graph(), is) });
checkbox("directed", () => graph().directed, direct);
checkbox("weighted", () => graph().weighted, weigh);
for (const end of /** @type {const} */ (["start", "goal"])) {
  const none = () => (end === "goal" ? [[String(NONE), say("settings.no_goal")]] : []);
  select(
    `graph-${end}`,
    () => [...none(), ...graph().names.map((name, vertex) => [String(vertex), name])],
    () => graph()[end],
    (vertex) => edit({ graph: { ...graph(), [end]: Number(vertex) } }),
  );
}
field(
  "graph-order",
  () => (network.value.alphabetical ? "alphabetical" : "listed"),
  (order) => edit({ alphabetical: order === "alphabetical" }),
);
onClick("arrange", layOutAgain);
