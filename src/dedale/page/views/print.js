/** The Print dialog: a worksheet and its key, on the board that is shown or on generated ones. */

import { effect } from "@preact/signals-core";
import { goTo } from "../actions/places.js";
import { makeWorksheet, printing } from "../actions/print.js";
import { boot } from "../boot.js";
import { byId, make, on, onClick, setAria } from "../dom.js";
import { download } from "../download.js";
import { say, translated } from "../language.js";
import { clock } from "../state/clock.js";
import * as state from "../state/print.js";
import { searches } from "../state/run.js";
import { aria, children, field, select, setter, text, visible } from "./bind.js";
import { openDialog } from "./dialogs.js";
import { seedIn } from "./generator.js";

const seed = byId("print-seed", HTMLInputElement);
const isGenerated = () => state.printBoard.value !== "shown";

visible("print", () => !boot.watching);
onClick("print", () => {
  clock.pause();
  goTo("explore"); // where its board and its search are seen
  openDialog("print-dialog");
});
field("print-board", () => state.printBoard.value, setter(state.printBoard));
select(
  "print-search",
  () => boot.basicSearches.map((name) => [name, say(`${name}.name`)]),
  () => state.printedSearch.value,
  (chosen) => {
    state.printSearch.value = { chosen, beside: searches.value[0] };
  },
);
children("print-questions", () => state.offers.value.map(checkbox));
on("print-questions", "change", ({ target }) => {
  const { value, checked } = /** @type {HTMLInputElement} */ (target);
  state.ticks.value = { ...state.ticks.value, [value]: checked };
  state.printFault.value = null;
});
visible("print-seeding", isGenerated);
text("print-note", () => say(isGenerated() ? "print.different" : "print.same"));
text("print-fault", () => state.printFault.value?.() ?? "");
aria("print-dialog", "busy", () => printing.isBusy.value);
visible("print-progress", () => printing.isBusy.value);
effect(() => {
  seed.disabled = !isGenerated();
  const isReady = !printing.isBusy.value && state.offers.value.length > 0;
  byId("print-actions", HTMLFieldSetElement).disabled = !isReady;
});
on("print-form", "submit", (event) => {
  event.preventDefault();
  const copies = byId("print-copies", HTMLInputElement).valueAsNumber;
  const save = (/** @type {string} */ file) => download(file, `${say("print.file_name")}.html`);
  makeWorksheet(copies, seedIn(seed), event.submitter === byId("print-save") ? save : printFile);
});

/** @param {state.Offers[number]} offer */
function checkbox({ name, objection }) {
  const checked = state.ticked.peek().includes(name);
  const box = make("input", {
    type: "checkbox",
    value: name,
    checked,
    disabled: Boolean(objection),
  });
  const reason = make("small", {}, objection ? translated(objection) : "");
  return make("label", {}, box, make("span", {}, say(`question.${name}`)), reason);
}

/** The frame stays until the next one, since some browsers print after `print` has returned. @param {string} file */
function printFile(file) {
  document.getElementById("print-frame")?.remove();
  const frame = make("iframe", { id: "print-frame", srcdoc: file, tabIndex: -1 });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  setAria(frame, "hidden", true);
  frame.addEventListener("load", async () => {
    const fonts = frame.contentDocument?.fonts ?? [];
    await Promise.all([...fonts].map((font) => font.load()));
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
