/** Opens whatever file it is given: a maze, a graph, a program or a backup. No program runs. */

import { boot } from "../boot.js";
import { listing, read, sourceIn } from "../engine.js";
import { isBackup } from "../formats/backup.js";
import { digest, NO_RULES, newDraft } from "../formats/draft.js";
import { exerciseKeyIn, isExerciseFile } from "../formats/programFile.js";
import { language, say, translated } from "../language.js";
import { Refusal } from "../refusal.js";
import { dialog } from "../state/display.js";
import { drafts } from "../state/drafts.js";
import { opened } from "../state/notice.js";
import { space } from "../state/place.js";
import { puzzle } from "../state/puzzle.js";
import { plainRun, searches } from "../state/run.js";
import { objection } from "../state/tools.js";
import { writeExercise } from "./authoring.js";
import { openBackup } from "./backups.js";
import { openContent } from "./boards.js";
import { openWork } from "./exercises.js";
import { Latest } from "./latest.js";
import { loading } from "./loading.js";
import { notify, report } from "./notice.js";
import { workOn } from "./places.js";

/** @type {import("../engine.js").Hints} */
export const NO_HINTS = { format: null, wall: null, directed: null };
const MAX_PROGRAM_MEGABYTES = 20; // a notebook holds its pictures
/** Python that does more than hold data. */
const STATEMENT = /^[ \t"]*(def|class|for|while|import|from|print)\b/m;
const BY_COST = ["dijkstra", "astar"];

/** A program opens whatever becomes of the board meanwhile. */
const reading = new Latest();

/** @param {File} file */
export function isPython({ name }) {
  return !boot.watching && /\.(pyw?|ipynb|py\.txt)$/i.test(name);
}

/** Hands the file to `open`, unless it is a backup. @param {File} file @param {(file: File) => void} open */
export function receive(file, open) {
  dialog.value = null;
  const test = async () => !boot.watching && (await isBackup(file));
  loading.ask(test, (isOne) => (isOne ? openBackup : open)(file));
}

/** @param {File} file */
export function openFile(file) {
  receive(file, space.value !== "explore" && isPython(file) ? openProgram : openBoard);
}

/** @param {File} file @param {number} limit in megabytes */
function refusesSize({ name, size }, limit) {
  const message = () => say("error.file_too_big", { limit });
  if (size > limit * 2 ** 20)
    notify(() => say("open.about", { name, message: message() }), "error");
  return size > limit * 2 ** 20;
}

/** A stray number is a grid too, but a flat one, or one with neither walls nor ends. @param {import("../drawing.js").Content} content */
function looksMeant(content) {
  if ("graph" in content) return content.graph.names.length > 2;
  const { rows, cols, costs, thinWalls, start, goal } = content.maze;
  return Boolean(thinWalls || (rows > 1 && cols > 1 && (costs.includes("0") || (start && goal))));
}

/** @param {File} file @param {boolean} isPasted and so perhaps by mistake */
export function openBoard(file, hints = NO_HINTS, isPasted = false) {
  opened.value = { file, hints, couldBeGraph: false };
  if (refusesSize(file, boot.limits.fileMegabytes)) return;
  /** @param {Awaited<ReturnType<typeof read>>} answer */
  function show({ notice, couldBeGraph, ...content }) {
    const refusal = objection(content);
    if (refusal) return notify(() => say(refusal), "error");
    opened.value = { file, hints, couldBeGraph };
    if (isPasted && !looksMeant(content))
      return notify(() => say("open.doubtful", { notice: translated(notice) }), "doubtful");
    openContent(content);
    notify(() => say("open.about", { name: file.name, message: translated(notice) }), "read");
  }
  /** @param {unknown} error */
  function fail(error) {
    const holdsNoBoard = error instanceof Refusal && !error.asksDirection;
    if (!holdsNoBoard || !isPython(file) || hints !== NO_HINTS) return report(error, file.name);
    loading.ask(
      () => file.text(),
      (text) => (STATEMENT.test(text) ? openProgram(file) : report(error, file.name)),
    );
  }
  loading.ask(() => read(file, hints), show, fail);
}

/** A teacher's file opens as an exercise to write. @param {File} file */
export function openProgram(file, isExercise = false) {
  if (refusesSize(file, MAX_PROGRAM_MEGABYTES)) return;
  const name = file.name.replace(/(\.py)?\.\w+$/i, "");
  /** @param {string} text */
  function open(text) {
    const isWork = exerciseKeyIn(text) || !(isExercise || isExerciseFile(text));
    if (isWork) openWork(name, text);
    else writeExercise(text, name);
  }
  reading.ask(
    () => sourceIn(file),
    open,
    (error) => report(error, file.name),
  );
}

/** Opens the search on show as a program. */
export function copyListing() {
  const [search] = searches.value;
  const title = puzzle.value?.name ?? search;
  /** @param {string} source */
  function open(source) {
    const id = `listing ${digest(source)}`;
    const rules = { ...NO_RULES, task: BY_COST.includes(search) ? "cheapest" : null };
    // A puzzle holds its own data, and is given no board.
    const copy = { name: say(`${title}.name`), source, rules, isListing: !puzzle.value };
    const isChanged = (drafts.value.get(id)?.source ?? source) !== source;
    workOn(newDraft(isChanged ? copy : { id, ...copy }));
  }
  loading.ask(
    () => listing({ ...plainRun.value, searches: [search] }, language.value),
    open,
    report,
  );
}
