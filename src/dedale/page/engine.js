/**
 * The one module that knows where answers come from: the server, or on the site the browser's own
 * Python. The code in the editor always runs in the browser.
 */

import { boot } from "./boot.js";
import { follow } from "./python/courses.js";
import { askHost } from "./python/host.js";
import { firstRun } from "./python/site.js";
import { unpack } from "./replay/trace.js";
import { askServer } from "./server.js";
import { space } from "./state/place.js";

/** @typedef {import("./drawing.js").Content} Content */
/** @typedef {import("./drawing.js").AnyContent & import("./drawing.js").Settings & {searches: string[]}} Run */
/** @typedef {Run & {board: string, search: string, language: string}} Subject */
/** @typedef {{grid: boolean, graph: boolean, mud: boolean, thin: boolean}} Abilities */
/** @typedef {{format: string | null, wall: string | null, directed: boolean | null}} Hints */
/** @typedef {{name: string, source: string, typed: string, task: string | null, function: string, call: string, modules: string[][], exercise: object | null, offer: Offer | null}} Program */
/** @typedef {import("./state/playing.js").Offer} Offer */
/** @typedef {import("./state/drafts.js").Rules} Rules */
/** @typedef {"right" | "partial" | "wrong" | "unjudged"} Kind */
/** @typedef {Record<"reason" | "remarks" | "evidence", Record<string, string>[]>} Reasons */
/** @typedef {Reasons & {kind: Kind, name: string, line: number, call: string, offer: Offer | null, board: Content | null}} FunctionVerdict */
/** @typedef {{kind: Kind, functions: FunctionVerdict[], remarks: Record<string, string>[], output: string}} Verdict */
/** @typedef {{exercise: import("./state/drafts.js").Handout, board: Content | null}} SetExercise */
/** @typedef {{set: SetExercise | null, solution: string, hidden: number[], mistake: Record<string, string> | null, line: number, remarks: Record<string, string>[]}} Review */
/** @typedef {{tally: string, columns: string[], rows: string[][], leftOut: string[][], csv: string, report: string}} MarksInWords */
/** @typedef {{name: string, kinds: Kind[], file: string | null, source: string | null, modules: string[][]}} Pupil */
/** @typedef {{pupils: Pupil[], words: Record<string, MarksInWords>}} Marks */

/** @param {ArrayBuffer} bytes */
const textIn = (bytes) => new TextDecoder().decode(bytes);
/** @param {ArrayBuffer} bytes */
const parse = (bytes) => JSON.parse(textIn(bytes));

/** @param {string} job @param {string | Blob} body @param {AbortSignal} [signal] */
async function ask(job, body, signal) {
  return boot.site ? (await askHost(job, body, signal)).body : askServer(job, body, signal);
}

/** Whether what is on show is drawn without Pillow, and so has no films. */
export function isInBrowser() {
  return Boolean(boot.site) || space.value === "code";
}

/**
 * @param {Run} run
 * @param {boolean} lines whether to record each line that runs
 * @param {AbortSignal} signal
 */
export async function record(run, lines, signal) {
  const body = JSON.stringify({ ...run, lines });
  if (!("program" in run)) {
    const job = "puzzle" in run ? "puzzle" : "traces";
    return unpack(firstRun({ ...run, lines }) ?? (await ask(job, body, signal)));
  }
  return unpack(await follow("watch", body, { signal, owner: JSON.stringify(run.program) }));
}

/** @param {Program} program @param {Rules} rules @param {AbortSignal} signal @returns {Promise<Verdict>} */
export async function check(program, rules, signal) {
  const body = JSON.stringify({ program, rules: { ...rules, task: rules.task ?? "path" } });
  return parse(await follow("check", body, { signal }));
}

/** Where those moves lead. @param {object} question @param {AbortSignal} signal @returns {Promise<import("./state/tree.js").Position>} */
export async function positionAfter(question, signal) {
  return parse(await ask("position", JSON.stringify(question), signal));
}

/** What Run can play. @param {string} declaration @param {AbortSignal} signal @returns {Promise<import("./state/playing.js").ListedOffer[]>} */
export async function offersIn(declaration, signal) {
  return parse(await follow("offers", declaration, { signal }));
}

/**
 * What a teacher's file gives. One Python serves for as long as that file is being written.
 * @param {import("./state/drafts.js").Draft} from @param {boolean} isWhole whether all the cases are wanted
 * @param {AbortSignal} signal @returns {Promise<Review>}
 */
export async function reviewOf({ id, source }, isWhole, signal) {
  const body = JSON.stringify({ file: source, isWhole });
  return parse(await follow("review", body, { signal, owner: `review ${id}` }));
}

/** One of ours or a template, a former exercise as a file, or a file with another board. @param {object} wanted */
export async function exerciseFile(wanted) {
  return textIn((await askHost("exercise file", JSON.stringify(wanted))).body);
}

/**
 * @param {[string, File][]} named
 * @param {{links: {author: string, source: string}[], exercise: object | null, rules: Rules, title: string}} order
 * @param {AbortSignal} signal @param {(done: number, total: number) => void} onProgress @returns {Promise<Marks>}
 */
export async function checkClass(named, order, signal, onProgress) {
  const head = JSON.stringify({ files: named.map(([name, file]) => [name, file.size]), ...order });
  const body = new Blob([head, "\n", ...named.map(([, file]) => file)]);
  return parse(await follow("class", body, { signal, onProgress }));
}

/** The Python in a file, however it was saved. @param {File} file */
export async function sourceIn(file) {
  return textIn((await askHost("source", new Blob([JSON.stringify(file.name), "\n", file]))).body);
}

/** One of our searches, as a whole program. @param {Run} run @param {string} language */
export async function listing(run, language) {
  return textIn(await ask("listing", JSON.stringify({ ...run, lines: false, language })));
}

/**
 * @param {{rows: number, cols: number, kind: string, seed: number, loops: boolean, thin: boolean} | {vertices: number, seed: number, weighted: boolean}} recipe
 * @returns {Promise<Content>}
 */
export async function generate(recipe) {
  return parse(await ask("generate", JSON.stringify(recipe)));
}

/**
 * @param {Blob} file @param {Hints} hints
 * @returns {Promise<Content & {notice: Record<string, string>, couldBeGraph: boolean}>}
 */
export async function read(file, hints) {
  return parse(await ask("open", new Blob([JSON.stringify(hints), "\n", file])));
}

/** The text form of a maze or a graph. @param {Run} run */
export function write(run) {
  return ask("text", JSON.stringify(run));
}

/**
 * A maze as lettered vertices; or a graph, with a position for each vertex that had none.
 * @param {Run | {graph: object, alphabetical: boolean}} content @returns {Promise<import("./graph.js").PlainGraph>}
 */
export async function placed(content) {
  return parse(await ask("graph", JSON.stringify(content))).graph;
}

/**
 * @param {Run} setup
 * @param {{search: string, kind: string, sharp: boolean, language: string, theme: string, boardOnly: boolean, step: number | null, lines: boolean, picture: string}} order
 */
export function film(setup, order) {
  const body = JSON.stringify({ ...setup, ...order });
  return "program" in setup ? follow("export watch", body, {}) : ask("export", body);
}

/**
 * The questions that a worksheet can ask, or why not.
 * @param {Subject} subject
 * @returns {Promise<{name: string, usual: boolean, objection: Record<string, string> | null}[]>}
 */
export async function worksheetQuestions(subject) {
  return parse(await ask("questions", JSON.stringify(subject)));
}

/** A whole HTML file. @param {Subject & {questions: string[], copies: number, seed: number}} order */
export async function worksheet(order) {
  return textIn(await ask("worksheet", JSON.stringify(order)));
}

/** The address of a picture; empty if the link is too long for one. @param {string} link */
export async function qrCode(link) {
  return textIn(await ask("qr", link));
}

/** What boards the watched program can be given. It is slow. @returns {Promise<Abilities>} */
export async function askAbilities() {
  return parse(await ask("abilities", ""));
}

/** A text that changes whenever the watched program is saved. */
export async function fileVersion() {
  return textIn(await ask("version", ""));
}
