/** The check of a class's files: its rules, its progress, then the table, the CSV and the report. */

import { computed, effect } from "@preact/signals-core";
import { checkAll, marking, receiveClass, stopMarking } from "../../actions/classCheck.js";
import { workOn } from "../../actions/places.js";
import { byId, make, on, onClick } from "../../dom.js";
import { download } from "../../download.js";
import { digest, newDraft } from "../../formats/draft.js";
import { language, say } from "../../language.js";
import * as state from "../../state/classCheck.js";
import { wordsOf } from "../../state/exercises.js";
import { space } from "../../state/place.js";
import { MARKS } from "../../state/verdict.js";
import { aria, children, filePicker, select, text, visible } from "../bind.js";
import { rulesForm } from "../code/rules.js";
import { chosenFiles, droppedFiles } from "./dropped.js";
import { authored, ours } from "./list.js";

const { classExercise, classProgress, classResult, classRules, classStatus } = state;
const exercises = computed(() => [...authored.value, ...ours.value]);
const words = computed(() => classResult.value?.marks.words[language.value]);

select(
  "class-exercise",
  () => [
    ["", say("class.other_exercise")],
    ...exercises.value.map((draft) => [draft.id, wordsOf(draft)?.title ?? ""]),
  ],
  () => classExercise.value?.id ?? "",
  (id) => {
    classExercise.value = exercises.value.find((draft) => draft.id === id) ?? null;
    classRules.value = classExercise.value?.rules ?? classRules.value;
  },
);
rulesForm(
  byId("class-rules"),
  () => classRules.value,
  (rules) => {
    classRules.value = rules;
    classExercise.value = null;
  },
);

for (const kind of ["files", "folder"])
  filePicker(`choose-class-${kind}`, `class-${kind}`, (files) =>
    receiveClass(Promise.resolve(chosenFiles(files))),
  );
on(window, "drop", ({ dataTransfer }) => {
  if (space.value === "exercises" && dataTransfer?.files.length)
    receiveClass(droppedFiles(dataTransfer));
});
onClick("class-again", () => checkAll(classResult.value?.files ?? []));
onClick("class-stop", stopMarking);
onClick("class-csv", () => save("csv", "csv"));
onClick("class-report", () => save("report", "html"));

text("class-status", () => classStatus.value());
aria("class", "busy", () => marking.isBusy.value);
effect(() => {
  byId("class-working").hidden = !marking.isBusy.value;
  byId("class-working").scrollIntoView({ block: "nearest" });
});
classProgress.subscribe((share) => {
  if (share === null) byId("class-progress").removeAttribute("value");
  else byId("class-progress", HTMLProgressElement).value = share;
});
visible("class-result", () => classResult.value);
children("class-rows", () => words.value?.rows.map(row) ?? []);
visible("class-left-title", () => words.value?.leftOut.length);
children(
  "class-left",
  () => words.value?.leftOut.map((pair) => make("li", {}, pair.join(" — "))) ?? [],
);

/** The teacher comes back to the pupil whose file they were reading. @type {HTMLElement | null} */
let lastOpened = null;
history.scrollRestoration = "manual";
space.subscribe((now) => {
  if (now === "exercises") queueMicrotask(() => lastOpened?.focus());
  if (now === "explore") lastOpened = null;
});

/** @param {"csv" | "report"} part @param {string} extension */
function save(part, extension) {
  const stem = classResult.value?.title.replace(/\.\w+$/, "");
  if (words.value) download(words.value[part], `${stem}.${extension}`);
}

/** @param {string[]} cells @param {number} place */
function row([name, verdict, shortest, reason, , call], place) {
  const { marks, rules } = /** @type {state.Result} */ (classResult.value);
  const { kind, source } = marks.pupils[place];
  const open = make("button", { className: "link" }, name);
  const id = () => `received ${digest(JSON.stringify([name, source, rules]))}`;
  onClick(open, () => {
    lastOpened = open;
    workOn(newDraft({ id: id(), name, source: source ?? "", rules }));
  });
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, source === null ? name : open),
    make("td", { className: kind }, `${MARKS[kind]}\u00a0${verdict}`),
    make("td", {}, shortest),
    make("td", {}, reason, make("small", {}, call)),
  );
}
