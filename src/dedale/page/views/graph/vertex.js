/** The dialog of one vertex: its name, its estimate, whether it is an end, and its edges. */

import { edit } from "../../actions/boards.js";
import { boot } from "../../boot.js";
import { byId, make, on, onClick, setAria, setOptions, setText } from "../../dom.js";
import { estimated, joined, renamed, withoutVertex } from "../../edits/graph.js";
import { say } from "../../language.js";
import { NONE } from "../../maze.js";
import { areSame } from "../../same.js";
import { network } from "../../state/run.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { numberField, numberIn, typed } from "./numbers.js";

const nameField = byId("vertex-name", HTMLInputElement);
const estimateField = numberField(null);
const [isStart, isGoal] = ["start", "goal"].map((end) => byId(`vertex-${end}`, HTMLInputElement));
const joinChoice = byId("vertex-join", HTMLSelectElement);

let vertex = NONE;
/** The field of each edge that the dialog lists, by neighbour. @type {Map<number, HTMLInputElement>} */
const weights = new Map();

/** @param {number} chosen */
export function editVertex(chosen) {
  const { graph } = network.value;
  vertex = chosen;
  setText(byId("vertex-title"), say("vertex.title", { name: graph.names[vertex] }));
  setText(byId("vertex-edges-title"), say(graph.directed ? "vertex.arcs" : "vertex.edges"));
  nameField.value = graph.names[vertex];
  estimateField.value = typed(graph.estimates[vertex]);
  for (const field of [nameField, estimateField]) field.setCustomValidity("");
  Object.assign(isStart, { checked: graph.start === vertex, disabled: graph.start === vertex });
  isGoal.checked = graph.goal === vertex;
  weights.clear();
  byId("vertex-edges").replaceChildren(
    ...graph.arcs[vertex].map(([other, weight]) => edgeRow(other, weight)),
  );
  listOthers();
  openDialog("vertex-dialog");
}

/** @param {number} near @param {number} weight */
function edgeRow(near, weight) {
  const name = network.value.graph.names[near];
  const field = numberField(weight);
  const remove = make("button", { type: "button", className: "link" }, say("vertex.remove_edge"));
  setAria(remove, "label", say("vertex.remove_edge_to", { name }));
  const row = make("li", {}, make("label", {}, say("vertex.weight_to", { name }), field), remove);
  weights.set(near, field);
  remove.addEventListener("click", () => {
    weights.delete(near);
    row.remove();
    listOthers();
    joinChoice.focus();
  });
  return row;
}

function listOthers() {
  const others = [...network.value.graph.names.entries()].filter(([other]) => !weights.has(other));
  others.sort(([a], [b]) => Number(a === vertex) - Number(b === vertex)); // a loop comes last
  joinChoice.value = "";
  setOptions(
    joinChoice,
    others.map(([other, name]) => [String(other), name]),
  );
  byId("vertex-joining").hidden = !others.length;
}

/** Whether all was right, and is now one step to undo. */
function apply() {
  let { graph } = network.value;
  const name = nameField.value.trim().normalize("NFC");
  const taken = graph.names.some((other, place) => other === name && place !== vertex);
  nameField.setCustomValidity(taken ? say("vertex.name_taken") : name ? "" : say("vertex.no_name"));
  if (!nameField.reportValidity()) return false;
  const estimate = numberIn(estimateField, "estimate");
  if (estimate === undefined) return false;
  graph = estimated(renamed(graph, vertex, name), vertex, estimate);
  for (const [near] of graph.arcs[vertex])
    if (!weights.has(near)) graph = joined(graph, vertex, near, null);
  for (const [near, field] of weights) {
    const weight = numberIn(field, "weight");
    if (weight === undefined) return false;
    graph = joined(graph, vertex, near, weight);
  }
  const otherGoal = graph.goal === vertex ? NONE : graph.goal;
  graph = {
    ...graph,
    start: isStart.checked ? vertex : graph.start,
    goal: isGoal.checked ? vertex : otherGoal,
  };
  if (!areSame(graph, network.value.graph)) edit({ graph });
  return true;
}

nameField.maxLength = boot.limits.name;
nameField.addEventListener("input", () => nameField.setCustomValidity(""));
byId("vertex-estimate").append(estimateField);
onClick("vertex-add-edge", () => {
  const near = Number(joinChoice.value);
  byId("vertex-edges").append(edgeRow(near, 1));
  listOthers();
  weights.get(near)?.select();
});
onClick("vertex-delete", () => {
  closeDialog();
  edit({ graph: withoutVertex(network.value.graph, vertex) });
});
on("vertex-form", "submit", (event) => apply() || event.preventDefault());
