/** The field on an edge, in which its weight is typed. A new edge is only made with its weight. */

import { edit } from "../../actions/boards.js";
import { notify } from "../../actions/notice.js";
import { stage } from "../../board/stage.js";
import { on, setAria } from "../../dom.js";
import { joined } from "../../edits/graph.js";
import { weightOf } from "../../graph.js";
import { say } from "../../language.js";
import { network } from "../../state/run.js";
import { numberField, numberIn } from "./numbers.js";

/** @param {number} from @param {number} to */
export function askWeight(from, to) {
  const [{ graph }, { view }] = [network.value, stage];
  const { canvas } = stage.boards[stage.pointedBoard];
  const before = weightOf(graph, from, to);
  const field = Object.assign(numberField(before ?? 1), { id: "weight" });
  setAria(field, "label", say("vertex.weight_to", { name: graph.names[to] }));
  const [start, end] = [view.centreOf(from), view.centreOf(to)];
  field.style.left = `${Math.max(0, Math.min((start[0] + end[0]) / 2, view.width))}px`;
  field.style.top = `${Math.max(0, Math.min((start[1] + end[1]) / 2, view.height))}px`;
  if (before === undefined) stage.showJoining({ from, to: view.pointAt(...end) });
  canvas.after(field);
  field.focus();

  let isCancelled = false;
  on(field, "keydown", (event) => {
    isCancelled = event.key === "Escape";
    const isDone = event.key === "Enter" && numberIn(field, "weight") !== undefined;
    if (!isCancelled && !isDone) return;
    event.stopPropagation(); // or the board would take the key too
    canvas.focus();
  });
  on(field, "blur", () => {
    if (document.activeElement === field) return; // only the window was left
    const weight = isCancelled ? undefined : numberIn(field, "weight", false);
    queueMicrotask(() => field.remove());
    stage.showJoining(null);
    if (!isCancelled && weight === undefined) notify(() => say("vertex.bad_weight"), "error");
    const isNew = typeof weight === "number" && weight !== before;
    if (isNew && graph === network.value.graph) edit({ graph: joined(graph, from, to, weight) });
  });
}
