/** The list of example programs. Each opens as a program of its own, beside the pupil's. */

import { openExampleProgram } from "../../actions/places.js";
import { boot } from "../../boot.js";
import { make, onClick } from "../../dom.js";
import { language } from "../../language.js";
import { dialog } from "../../state/display.js";
import { children } from "../bind.js";
import { inChapters } from "../chapters.js";

/** @typedef {import("../../boot.js").ExampleProgram} ExampleProgram */

children("example-programs", () =>
  dialog.value === "example-programs-dialog" ? inChapters(boot.examplePrograms, listOf) : [],
);

/** @param {ExampleProgram[]} examples */
function listOf(examples) {
  return make("ul", {}, ...examples.map(row));
}

/** @param {ExampleProgram} example */
function row({ id, words }) {
  const { title, source } = words[language.value];
  const button = make("button", { className: "filled", value: id }, title);
  onClick(button, () => openExampleProgram(title, source));
  return make("li", {}, button);
}
