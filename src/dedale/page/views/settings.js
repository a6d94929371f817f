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

field(
  "push",
  () => shown.value.push,
  (push) => edit({ push }),
);

checkbox(
  "diagonal",
  () => grid.value.diagonal,
  (diagonal) => edit({ diagonal }),
);
checkbox(
  "thin",
  () => maze().thinWalls !== null,
  (thin) => edit({ maze: withThinWalls(maze(), thin) }),
);
checkbox("all", () => grid.value.all && maze().goal === NONE, visitAll);
const orders = () => ORDERS.map((letters) => [letters, orderInWords(letters)]);
select(
  "order",
  orders,
  () => grid.value.order,
  (order) => edit({ order }),
);
for (const button of buttons(".swap")) onClick(button, swapEnds);
const size = sizeFields("resize");
on("resize-form", "submit", () => edit({ maze: resized(maze(), size().rows, size().cols) }));

checkbox(
  "directed",
  () => graph().directed,
  (is) => edit({ graph: withDirection(graph(), is) }),
);
checkbox(
  "weighted",
  () => graph().weighted,
  (is) => edit({ graph: withWeights(graph(), is) }),
);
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
