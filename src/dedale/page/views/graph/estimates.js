/** The fields beside the vertices, in which their estimates are typed. */

import { edit } from "../../actions/boards.js";
import { SMALLEST_NUMBERED_GRAPH } from "../../board/graph/painter.js";
import { fieldWidth } from "../../board/graph/room.js";
import { stage } from "../../board/stage.js";
import { make, on, setAria } from "../../dom.js";
import { estimated } from "../../edits/graph.js";
import { say } from "../../language.js";
import { network } from "../../state/run.js";
import { numberField, numberIn, typed } from "./numbers.js";

const layer = make("div", { id: "estimates" });
stage.typesEstimates = true;

stage.painted.subscribe((scene) => {
  const { world, view } = stage;
  const isWanted = scene?.estimates === "typed" && view.pitch >= SMALLEST_NUMBERED_GRAPH;
  if (!isWanted || world.kind !== "graph") return layer.replaceChildren();
  if (!layer.isConnected) stage.boards[0].canvas.after(layer);
  while (layer.children.length > world.size) layer.lastChild?.remove();
  while (layer.children.length < world.size) layer.append(labelFor(layer.children.length));
  const boxes = stage.geometry()?.estimates ?? [];
  layer.querySelectorAll("input").forEach((field, vertex) => {
    const { style } = /** @type {HTMLElement} */ (field.parentElement);
    const box = boxes[vertex];
    style.display = box ? "" : "none";
    if (box) Object.assign(style, { left: `${view.x + box.x}px`, top: `${view.y + box.y}px` });
    field.style.width = `${fieldWidth(world.graph)}px`;
    setAria(field, "label", say("vertex.estimate_of", { name: world.name(vertex) }));
    if (field === document.activeElement) return;
    field.value = typed(world.graph.estimates[vertex]);
    field.setCustomValidity("");
  });
});

/** @param {number} vertex */
function labelFor(vertex) {
  const field = numberField(null);
  field.placeholder = "?";
  on(field, "change", () => {
    const estimate = numberIn(field, "estimate");
    if (estimate !== undefined) edit({ graph: estimated(network.value.graph, vertex, estimate) });
  });
  return make("label", {}, "h =", field);
}
