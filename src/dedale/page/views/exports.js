/** The Export dialog. */

import { effect } from "@preact/signals-core";
import { exporting, exportRun, FILMS, saveText } from "../actions/exports.js";
import { byId, onClick } from "../dom.js";
import { isInBrowser } from "../engine.js";
import { say } from "../language.js";
import { titles } from "../state/run.js";
import { buttons, options, visible } from "./bind.js";

onClick("save-text", saveText);
options("export-search", () => titles.value.map((search) => [search, say(`${search}.name`)]));
visible("export-which", () => titles.value.length > 1);
visible("export-films", isInBrowser);
visible("export-progress", () => exporting.isBusy.value);
effect(() => {
  byId("export-choices", HTMLFieldSetElement).disabled = exporting.isBusy.value;
});

for (const button of buttons("#export-kinds button")) {
  visible(button, () => !(FILMS.includes(button.value) && isInBrowser()));
  onClick(button, () =>
    exportRun(button.value, byId("export-search", HTMLSelectElement).value, {
      boardOnly: byId("board-only", HTMLInputElement).checked,
      code: byId("export-code", HTMLInputElement).checked,
    }),
  );
}
