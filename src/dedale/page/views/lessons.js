/** The lesson panel: a search's idea, its steps, then one at a time the claims that each have a maze to show them. */

import { computed, effect } from "@preact/signals-core";
import { demonstrate, openLesson } from "../actions/lessons.js";
import { choosePuzzle } from "../actions/puzzle.js";
import { chooseSearches } from "../actions/viewing.js";
import { boot } from "../boot.js";
import { byId, make, onClick, setAria, setText } from "../dom.js";
import { language, say } from "../language.js";
import { HEADINGS, lesson, lessonPage } from "../state/lesson.js";
import { puzzle } from "../state/puzzle.js";
import { searches, shown } from "../state/run.js";
import { aria, children, mode, select } from "./bind.js";
import { isCompact } from "./compact.js";

const kind = computed(() => shown.value.kind);
const pages = computed(() => (lesson.value ? pagesOf(puzzle.value?.name ?? lesson.value) : []));

onClick("lessons", () => {
  openLesson(lesson.value ? null : searches.value[0]);
  queueMicrotask(() => {
    byId("lesson-choice").focus();
    if (lesson.value && isCompact.value) byId("lesson-panel").scrollIntoView();
  });
});
onClick("lesson-close", () => {
  openLesson(null);
  byId("lessons").focus();
});
onClick("lesson-previous", () => lessonPage.value--);
onClick("lesson-next", () => lessonPage.value++);
select(
  "lesson-choice",
  () =>
    puzzle.value
      ? Object.keys(boot.puzzles).map((name) => [name, say(`${name}.name`)])
      : boot.searches
          .filter((name) => name !== "misplaced")
          .map((name) => [name, say(`${name}.title`)]),
  () => puzzle.value?.name ?? lesson.value ?? "",
  (name) => (puzzle.value ? choosePuzzle(name) : chooseSearches([name])),
);
mode("learning", () => lesson.value);
aria("lessons", "pressed", () => lesson.value !== null);

// The pages all take their room, so that turning one never moves the board.
children("lesson", () => pages.value);
effect(() => {
  const page = pages.value.at(lessonPage.value % pages.value.length);
  if (!page) return;
  for (const other of pages.value) other.classList.toggle("shown", other === page);
  const place = { page: pages.value.indexOf(page) + 1, count: pages.value.length };
  setText(byId("lesson-place"), say("lesson.place", place));
  setText(byId("lesson-heading"), say(`lesson.${page.dataset.heading}`));
});

/** @param {string} heading @param {HTMLElement[]} content */
function pageOf(heading, ...content) {
  const element = make("div", {}, ...content);
  element.dataset.heading = heading;
  return element;
}

/** @param {string} search */
function pagesOf(search) {
  const words = boot.lessons[kind.value][language.value][search];
  if (!words) return [pageOf("guarantees", make("p", {}, say(`${search}.promise`)))];
  const letters = () => make("p", { className: "note" }, say("lesson.v_and_e"));
  const claims = HEADINGS.flatMap((heading) =>
    Object.entries(words[heading] ?? {}).map(([claim, text]) => {
      const notes = heading === "complexity" ? [letters()] : [];
      return pageOf(heading, claimElement(search, claim, text), ...notes);
    }),
  );
  const steps = make("ol", {}, ...words.steps.map((step) => make("li", {}, step)));
  return [pageOf("idea", make("p", {}, words.idea)), pageOf("steps", steps), ...claims];
}

/** @param {string} search @param {string} claim @param {string} text */
function claimElement(search, claim, text) {
  const button = make("button", { className: "filled", value: claim }, say("lesson.show"));
  setAria(button, "describedby", `claim-${claim}`);
  onClick(button, () => {
    byId("lesson").querySelector("[aria-current]")?.removeAttribute("aria-current");
    setAria(button, "current", "true");
    demonstrate(search, claim);
    if (isCompact.value) byId("board").scrollIntoView();
  });
  return make("div", { className: "claim" }, make("p", { id: `claim-${claim}` }, text), button);
}
