/** Checks a class's files on the page, and offers the table, the CSV and the report. */

import { boot } from "../boot.js";
import { isBackup } from "../code/backup/format.js";
import { openBackup } from "../code/backup/restoring.js";
import { allDrafts, NO_RULES, newDraft } from "../code/drafts.js";
import { digest } from "../code/links.js";
import { workOn } from "../code/opening.js";
import { rulesForm } from "../code/rules.js";
import { MARKS } from "../code/verdict.js";
import { byId, make, onClick, setAria, setOptions, setText } from "../dom.js";
import { download } from "../download.js";
import { checkClass } from "../engine.js";
import { language, say } from "../language.js";
import { Refusal } from "../refusal.js";
import { Signal } from "../signal.js";
import { space } from "../space.js";
import { chosenFiles, droppedFiles, MAX_FILES } from "./dropped.js";
import { draftForOurs, wordsOf } from "./ours.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */
/** @typedef {import("./dropped.js").Named} Named */
/** @typedef {{marks: import("../engine.js").Marks, rules: typeof NO_RULES, title: string}} Result */

const MAX_MEGABYTES = 200;
const result = new Signal(/** @type {Result | null} */ (null));
/** A function, so that it follows the language. @type {Signal<() => string>} */
const status = new Signal(() => "");
let rules = { ...NO_RULES, task: /** @type {string | null} */ ("path") };
let checking = new AbortController();
/** @type {Named[]} */
let latest = [];

/** @param {Clock} clock */
export function listenToClassCheck(clock) {
  /** @param {Named[]} files */
  async function receive(files) {
    const alone = files.length === 1 ? files[0][1] : null;
    return alone && (await isBackup(alone)) ? openBackup(clock, alone) : checkAll(files);
  }
  listenToRules();
  for (const kind of ["files", "folder"]) {
    const input = byId(`class-${kind}`, HTMLInputElement);
    onClick(`choose-class-${kind}`, () => input.click());
    input.addEventListener("change", () => {
      if (input.files?.length) receive(chosenFiles(input.files));
      input.value = "";
    });
  }
  addEventListener("drop", ({ dataTransfer }) => {
    if (space.value === "exercises" && dataTransfer?.files.length)
      droppedFiles(dataTransfer).then(receive, () => status.set(() => say("class.unreadable")));
  });
  onClick("class-again", () => checkAll(latest));
  onClick("class-stop", () => {
    checking.abort();
    showBusy(false);
    status.set(() => say("class.stopped"));
  });
  onClick("class-csv", () => save("csv", "csv"));
  onClick("class-report", () => save("report", "html"));
  for (const signal of [result, language]) signal.follow(() => showResult(clock));
  for (const signal of [status, language])
    signal.follow(() => setText(byId("class-status"), status.value()));
}

/** The rules may be those of an exercise. */
function listenToRules() {
  const choice = byId("class-exercise", HTMLSelectElement);
  const showRules = rulesForm(byId("class-rules"), (changed) => {
    rules = changed;
    choice.value = "";
  });
  const exercises = () => [
    ...allDrafts().filter(({ isAuthored }) => isAuthored),
    ...boot.exercises.map((_, index) => draftForOurs(index)),
  ];
  function list() {
    if (space.value !== "exercises") return;
    /** @type {[string, string][]} */
    const named = exercises().map((one) => [one.id, wordsOf(one)?.title ?? ""]);
    setOptions(choice, [["", say("class.other_exercise")], ...named]);
    showRules(rules);
  }
  choice.addEventListener("change", () => {
    rules = exercises().find(({ id }) => id === choice.value)?.rules ?? rules;
    showRules(rules);
  });
  space.follow(list);
  language.follow(list);
}

/** @param {boolean} busy */
function showBusy(busy) {
  byId("class-working").hidden = !busy;
  byId("class-progress").removeAttribute("value");
  setAria(byId("class"), "busy", busy);
}

/** @param {Named[]} files */
async function checkAll(files) {
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (files.length > MAX_FILES || size > MAX_MEGABYTES * 2 ** 20)
    return status.set(() => say("class.too_big", { count: MAX_FILES, limit: MAX_MEGABYTES }));
  checking.abort();
  checking = new AbortController();
  const [{ signal }, asked, title] = [checking, rules, titleOf(files)];
  latest = files;
  result.set(null);
  showBusy(true);
  byId("class-working").scrollIntoView({ block: "nearest" });
  status.set(() => say("class.reading"));
  try {
    const marks = await checkClass(files, asked, title, signal, (done, total) => {
      if (signal.aborted) return;
      byId("class-progress", HTMLProgressElement).value = done / total;
      status.set(() => say("class.progress", { done, total }));
    });
    signal.throwIfAborted();
    result.set({ marks, rules: asked, title });
    status.set(() => marks.words[language.value].tally);
  } catch (error) {
    if (signal.aborted) return;
    const words = error instanceof Refusal ? error.translations : null;
    status.set(() => words?.[language.value] ?? say("class.unreadable"));
  }
  showBusy(false);
}

/** @param {Named[]} files */
function titleOf(files) {
  const tops = new Set(files.map(([name]) => name.replace(/^\//, "").split("/")[0]));
  const exercise = byId("class-exercise", HTMLSelectElement);
  const name = exercise.value ? exercise.selectedOptions[0].text : say("class.unnamed");
  return tops.size === 1 ? [...tops][0] : name;
}

/** @param {"csv" | "report"} part @param {string} extension */
function save(part, extension) {
  if (!result.value) return;
  const stem = result.value.title.replace(/\.\w+$/, "");
  download(result.value.marks.words[language.value][part], `${stem}.${extension}`);
}

/** @param {Clock} clock */
function showResult(clock) {
  byId("class-result").hidden = !result.value;
  if (!result.value) return;
  const { marks, rules } = result.value;
  const { rows, leftOut } = marks.words[language.value];
  const lines = rows.map(([name, verdict, shortest, reason, , call], place) => {
    const { kind, source } = marks.pupils[place];
    const open = make("button", { className: "link" }, name);
    open.addEventListener("click", () => {
      const id = `received ${digest(JSON.stringify([name, source, rules]))}`;
      const kept = allDrafts().find((one) => one.id === id);
      workOn(clock, kept ?? newDraft({ id, name, source: source ?? "", rules }));
    });
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, source === null ? name : open),
      make("td", { className: kind }, `${MARKS[kind]}\u00a0${verdict}`),
      make("td", {}, shortest),
      make("td", {}, reason, make("small", {}, call)),
    );
  });
  byId("class-rows").replaceChildren(...lines);
  byId("class-left-title").hidden = !leftOut.length;
  byId("class-left").replaceChildren(...leftOut.map((pair) => make("li", {}, pair.join(" — "))));
}
