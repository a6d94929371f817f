/** Beside the file that a teacher writes: what pupils will see, the cases, and any mistake. */

import { computed } from "@preact/signals-core";
import * as actions from "../../actions/authoring.js";
import { goTo } from "../../actions/places.js";
import { boot } from "../../boot.js";
import { byId, make, on, onClick } from "../../dom.js";
import { language, say, translated } from "../../language.js";
import { classExercise } from "../../state/classCheck.js";
import { draft } from "../../state/drafts.js";
import { draftId } from "../../state/place.js";
import { isAuthoring } from "../../state/playing.js";
import { listedInFull, readyToSet, review } from "../../state/review.js";
import { aria, children, data, mode, options, text, visible } from "../bind.js";
import { fromMarkdown } from "../markdown.js";

/** @typedef {import("../../state/drafts.js").MarkedFunction} MarkedFunction */
/** @typedef {import("../../state/drafts.js").Case} Case */

const FIRST_CASES = 5;

const isBlank = computed(() => !draft.value?.source.trim());
const handout = computed(() => (isBlank.value ? null : review.value?.set?.exercise));
const mistake = computed(() => (isBlank.value ? null : review.value?.mistake));

mode("authoring", () => isAuthoring.value);
aria("preview", "busy", () => actions.reviewing.isBusy.value);
onClick("author-back", () => goTo("teacher"));
options("template", () => [
  ["", say("author.template")],
  ...boot.templates.map((name) => [name, say(`template.${name}`)]),
  ...boot.exercises.map(({ id, words }) => [id, words[language.value].title]),
]);
on("template", "change", () => {
  const list = byId("template", HTMLSelectElement);
  actions.useTemplate(list.value);
  list.value = "";
});

visible("author-how", () => isBlank.value);
visible("pupil-view", () => handout.value);
text("preview-title", () => handout.value?.title ?? "");
children("preview-words", () => fromMarkdown(handout.value?.statement ?? ""));
children("preview-hints", () =>
  (handout.value?.hints ?? []).map((hint) => make("li", {}, ...fromMarkdown(hint))),
);
text("preview-starter", () => handout.value?.starter.trimEnd() ?? "");
visible("use-board", () => readyToSet.value?.board);
onClick("use-board", actions.useExplorersBoard);

visible("review", () => !isBlank.value);
data("review", "kind", () => (mistake.value ? "wrong" : "right"));
text("review-words", () => {
  if (!review.value) return say("author.reading");
  return translated(...(mistake.value ? [mistake.value] : review.value.remarks.slice(0, 1)));
});
visible("go-to-mistake", () => mistake.value && review.value?.line);
text("review-remarks", () =>
  mistake.value ? "" : translated(...(review.value?.remarks.slice(1) ?? [])),
);
children("review-cases", () => {
  const functions = mistake.value ? [] : (handout.value?.functions ?? []);
  return functions.flatMap(casesOf);
});

/** @param {MarkedFunction} marked */
function casesOf({ name, points, cases }) {
  const isInFull = listedInFull.value.includes(name) || cases.length <= FIRST_CASES;
  const isNew = (/** @type {Case} */ tried) =>
    cases.find((other) => other.expected === tried.expected) === tried;
  const rows = (isInFull ? cases : cases.filter(isNew).slice(0, FIRST_CASES)).map((tried) => {
    const place = cases.indexOf(tried);
    const call = tried.call || `${name}(${tried.arguments})`;
    const play = make("button", { className: "link" }, say("author.play"));
    onClick(play, () => actions.playSolution({ function: name, place, alias: "", call }));
    const cells = [make("code", {}, call), make("code", {}, tried.expected), play];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
  });
  const headings = ["author.cases", "author.expected"].map((key) => make("th", {}, say(key)));
  const all = make(
    "button",
    { className: "link", hidden: isInFull },
    say("author.all", { count: cases.length }),
  );
  onClick(all, () => {
    listedInFull.value = [...listedInFull.value, name];
  });
  const table = make("table", {}, make("tr", {}, ...headings, make("td")), ...rows);
  return [make("h3", {}, say("review.function", { name, points })), table, all];
}

for (const id of ["author-share", "author-try", "author-class"])
  aria(id, "disabled", () => !readyToSet.value);
onClick("author-try", actions.tryAsPupil);
onClick("author-class", () => {
  if (!readyToSet.value) return;
  classExercise.value = draftId.value;
  goTo("teacher");
  queueMicrotask(() => byId("class").scrollIntoView({ block: "nearest" }));
});
