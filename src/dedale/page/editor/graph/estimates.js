/** The fields beside the vertices, in which their estimates are typed. */

import { SMALLEST_NUMBERED_GRAPH } from "../../board/graph/painter.js";
import { fieldWidth, geometryFor } from "../../board/graph/room.js";
import { make, setAria } from "../../dom.js";
import { say } from "../../language.js";
import { commit } from "../history.js";
import { setup } from "../setup.js";
import { estimated } from "./edits.js";
import { numberField, numberIn, typed } from "./numbers.js";

/** @param {import("../../board/stage.js").Stage} stage */
export function showEstimateFields(stage) {
  const layer = make("div", { id: "estimates" });
  stage.boards[0].canvas.after(layer);
  stage.typesEstimates = true;
  stage.painted.follow((scene) => {
    const { world, view } = stage;
    const wanted =
      scene?.estimates === "typed" &&
      world.kind === "graph" &&
      view.pitch >= SMALLEST_NUMBERED_GRAPH;
    if (!wanted) return layer.replaceChildren();
    while (layer.children.length > world.size) layer.lastChild?.remove();
    while (layer.children.length < world.size) layer.append(labelFor(layer.children.length));
    const boxes = geometryFor({ ...scene, world }, view).estimates;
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
}

/** @param {number} vertex */
function labelFor(vertex) {
  const field = numberField(null);
  field.placeholder = "?";
  field.addEventListener("change", () => {
    const estimate = numberIn(field, "estimate");
    if (estimate !== undefined) commit({ graph: estimated(setup.value.graph, vertex, estimate) });
  });
  return make("label", {}, "h =", field);
}
