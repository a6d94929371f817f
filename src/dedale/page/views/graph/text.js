/** The Text dialog: the graph as a Python dictionary to edit or paste, and as a matrix. */

import { signal } from "@preact/signals-core";
import { applyText } from "../../actions/loading.js";
import { reasonOf } from "../../actions/notice.js";
import { byId, on, onClick } from "../../dom.js";
import { dictionaryOf, matrixOf } from "../../formats/python.js";
import { Refusal } from "../../refusal.js";
import { typedGraph } from "../../state/boards.js";
import { network } from "../../state/run.js";
import { data, field, setter, switches, text, visible } from "../bind.js";
import { openDialog } from "../dialogs.js";

const form = signal("dictionary");
const fault = signal(/** @type {unknown} */ (null));
const [showForm, showFault] = [setter(form), setter(fault)];

onClick("text", () => {
  const written = dictionaryOf(network.value.graph);
  if (written !== typedGraph.value.written) typedGraph.value = { written, typed: written };
  byId("text-matrix", HTMLTextAreaElement).value = matrixOf(network.value.graph);
  showFault(null);
  showForm("dictionary");
  openDialog("text-dialog");
});
switches("#text-forms button", (name) => name === form.value, showForm);
data("text-dialog", "form", () => form.value);
field(
  "text-dictionary",
  () => typedGraph.value.typed,
  (typed) => {
    typedGraph.value = { ...typedGraph.value, typed };
  },
);
on("text-dictionary", "input", () => showFault(null));
for (const [id, directed] of Object.entries({ apply: null, directed: true, undirected: false }))
  onClick(`text-${id}`, () => applyText(typedGraph.value.typed, directed, showFault));

visible("text-question", () => fault.value instanceof Refusal && fault.value.asksDirection);
text("text-fault", () => {
  const reason = fault.value ? reasonOf(fault.value)() : "";
  return reason.charAt(0).toUpperCase() + reason.slice(1);
});
