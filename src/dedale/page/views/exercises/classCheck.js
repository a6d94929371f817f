/** The marking of a class: its exercise, its progress, then the table, the CSV and the report. */

import { computed, effect } from "@preact/signals-core";
import * as actions from "../../actions/classCheck.js";
import { byId, make, on, onClick } from "../../dom.js";
import { download } from "../../download.js";
import { language, say } from "../../language.js";
import * as state from "../../state/classCheck.js";
import { draftId, space } from "../../state/place.js";
import { MARKS } from "../../state/verdict.js";
import { aria, children, field, filePicker, select, setter, text, visible } from "../bind.js";
import { rulesForm } from "../code/rules.js";
import { chosenFiles, droppedFiles } from "./dropped.js";

const { classExercise, classFiles, classLinks, classProgress, classResult, classRules } = state;
const { marking } = actions;
const words = computed(() => classResult.value?.marks.words[language.value]);
const markable = computed(() => (space.value === "teacher" ? actions.markable.value : []));

select(
  "class-exercise",
  () => [["", say("class.other_exercise")], ...markable.value.map(({ id, name }) => [id, name])],
  () => classExercise.value,
  setter(classExercise),
);
rulesForm(byId("class-rules"), () => classRules.value, setter(classRules));
visible("class-rules", () => !markable.value.some(({ id }) => id === classExercise.value));

for (const kind of ["files", "folder"])
  filePicker(`choose-class-${kind}`, `class-${kind}`, (files) =>
    actions.receiveClass(Promise.resolve(chosenFiles(files))),
  );
on(window, "drop", ({ dataTransfer }) => {
  if (space.value === "teacher" && dataTransfer?.files.length)
    actions.receiveClass(droppedFiles(dataTransfer));
});
field("class-links", () => classLinks.value, setter(classLinks));
visible("class-mark-links", () => classLinks.value.trim());
visible("class-again", () => classFiles.value.length);
for (const id of ["class-again", "class-mark-links"]) onClick(id, actions.markClass);
onClick("class-stop", actions.stopMarking);
onClick("class-csv", () => save("csv", "csv"));
onClick("class-report", () => save("report", "html"));

text("class-status", () => state.classStatus.value() || (words.value?.tally ?? ""));
aria("class", "busy", () => marking.isBusy.value);
effect(() => {
  byId("class-working").hidden = !marking.isBusy.value;
  byId("class-working").scrollIntoView({ block: "nearest" });
});
classProgress.subscribe((share) => {
  if (share === null) byId("class-progress").removeAttribute("value");
  else byId("class-progress", HTMLProgressElement).value = share;
});
visible("class-result", () => classResult.value && !marking.isBusy.value);
classResult.subscribe(() => {
  queueMicrotask(() => byId("class-result").scrollIntoView({ block: "start" }));
});
text("class-name", () => classResult.value?.title ?? "");
children(
  "class-columns",
  () => words.value?.columns.map((column) => make("th", { scope: "col" }, column)) ?? [],
);
children("class-rows", () => words.value?.rows.map(row) ?? []);
visible("class-left-title", () => words.value?.leftOut.length);
children(
  "class-left",
  () => words.value?.leftOut.map((pair) => make("li", {}, pair.join(" — "))) ?? [],
);

// The teacher comes back to the pupil whose code they were reading.
history.scrollRestoration = "manual";
space.subscribe((now) => {
  const buttons = now === "teacher" ? [...byId("class-rows").querySelectorAll("button")] : [];
  queueMicrotask(() => buttons.find(({ value }) => value === draftId.value)?.focus());
});

/** @param {"csv" | "report"} part @param {string} extension */
function save(part, extension) {
  const stem = classResult.value?.title.replace(/\.\w+$/, "");
  if (words.value) download(words.value[part], `${stem}.${extension}`);
}

/** The verdicts follow the name. @param {string[]} cells @param {number} place */
function row([name, ...cells], place) {
  const kinds = classResult.value?.marks.pupils[place].kinds ?? [];
  const opened = actions.pupilsDrafts.value[place];
  const open = make("button", { className: "link", value: opened?.id ?? "" }, name);
  onClick(open, () => opened && actions.openPupil(opened));
  const others = cells.map((cell, column) => {
    const kind = kinds.at(column);
    return kind
      ? make("td", { className: kind }, `${MARKS[kind]}\u00a0${cell}`)
      : make("td", {}, cell);
  });
  return make("tr", {}, make("th", { scope: "row" }, opened ? open : name), ...others);
}
