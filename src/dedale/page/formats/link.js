/**
 * A link's fragment: `v1.` to `v6.`, then JSON, deflated, in URL-safe base 64. Old versions must always open.
 * Version 2 may hold a graph in place of the maze, `push` and `all`.
 * Version 3 may hold `work` and `predict`; or only `exercise`, the name of one of ours.
 * Version 4 may hold `work` alone, whose exercise may have functions, and whose code may have an author.
 * Version 5 holds a puzzle, or a search that earlier releases lack.
 * Version 6 is for a frame in another page, which shows it alone. `embedded` says how its program runs.
 * Any may hold `picture`, which an earlier release passes over. A link takes the lowest version that holds it.
 */

import { boot } from "../boot.js";
import { weightOf } from "../graph.js";
import { ORDERS } from "../maze.js";
import { SPEEDS } from "../state/clock.js";
import { handoutIn, oursNamed } from "../state/exercises.js";
import { PICTURES } from "../state/tree.js";
import { PROMISES, TASKS } from "./draft.js";

const VERSION = 6;
const HANDOUT_VERSION = 1;
/** Well above what the largest maze takes, as a fragment and once inflated. */
const MAX_CHARACTERS = 1_000_000;

/**
 * @typedef {object} Extras
 * @property {import("../replay/stops.js").StepSize} stepSize
 * @property {number} speed
 * @property {string | null} lesson
 * @property {number} [step] by lines if the step size is "line", else by cells
 * @property {import("../state/links.js").Shared} [work] a program or an exercise
 * @property {import("../state/tree.js").Picture} [picture]
 * @property {{own: boolean, tree: string | null}} [embedded]
 * @property {boolean} [predict] whether it opens as a game
 */
/** @typedef {import("../engine.js").Run & Extras} Link */
/** It is short, so that its QR code can be read across a room. @typedef {{exercise: string}} Pointer */
/** @typedef {Link | Pointer | {work: import("../state/links.js").Shared}} Contents */

/** Its message is the key of the sentence that says what is wrong. */
export class BadLink extends Error {}

/** A later version of Dédale made it. */
export class NewerLink extends BadLink {
  message = "link.newer";
}

/** @param {Contents} link */
export async function encode(link) {
  if (!("searches" in link)) return packed("exercise" in link ? 3 : 4, link);
  const { stepSize, ...rest } = link;
  return packed(versionOf(link), { ...rest, grain: stepSize }); // its stored name
}

/** @param {Link} link */
function versionOf(link) {
  if (link.embedded) return 6;
  if ("puzzle" in link || link.searches.some((name) => !boot.basicSearches.includes(name)))
    return 5;
  if (link.work?.code?.author || handoutIn(link.work?.exercise ?? null)) return 4;
  if (link.work || link.predict) return 3;
  return "graph" in link || link.all || link.push === "listed" ? 2 : 1;
}

/** @param {number} version @param {object} content */
async function packed(version, content) {
  const stream = new Blob([JSON.stringify(content)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment @returns {Promise<Contents>} */
export async function decode(fragment) {
  if (fragment.length > MAX_CHARACTERS) throw new BadLink("link.too_big");
  const [, version, payload] = fragment.match(/^v(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) throw new NewerLink();
  try {
    const { grain, ...rest } = JSON.parse(await inflate(payload));
    if ("exercise" in rest && !oursNamed(rest.exercise)) throw new NewerLink();
    if ("exercise" in rest) return { exercise: rest.exercise };
    if (!("searches" in rest) && isWork(rest.work)) return { work: rest.work };
    return checked({ push: "reversed", all: false, ...rest, stepSize: grain });
  } catch (error) {
    throw error instanceof BadLink ? error : new BadLink("link.damaged");
  }
}

/** @param {string} payload */
async function inflate(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_CHARACTERS) throw new BadLink("link.too_big");
  }
  return text;
}

/** @param {number} value @param {number} low @param {number} high */
function within(value, low, high) {
  return Number.isInteger(value) && low <= value && value <= high;
}

/** @param {Link} link */
function checked(link) {
  const conditions = [
    isDrawing(link),
    new Set(link.searches).size === link.searches.length,
    link.searches.length > 0 && link.searches.every((search) => boot.searches.includes(search)),
    ["reversed", "listed"].includes(link.push ?? "") && typeof link.all === "boolean",
    ["cell", "line", "event"].includes(link.stepSize) && SPEEDS.includes(link.speed),
    link.lesson === null || boot.searches.includes(link.lesson),
    within(link.step ?? 0, 0, Infinity),
    PICTURES.includes(link.picture ?? "board"),
    link.work === undefined || isWork(link.work),
  ];
  if (!conditions.every(Boolean)) throw new BadLink("link.damaged");
  return link;
}

/** The engine reads a puzzle's settings. @param {Link} link */
function isDrawing(link) {
  if ("puzzle" in link)
    return (
      Object.hasOwn(boot.puzzles, link.puzzle.split(":")[0]) && typeof link.pruning === "boolean"
    );
  if ("graph" in link) return isGraph(link.graph) && typeof link.alphabetical === "boolean";
  return (
    isMaze(link.maze) && typeof link.diagonal === "boolean" && ORDERS.includes(link.order ?? "")
  );
}

/** @param {import("../state/links.js").Shared} work */
export function isWork({ exercise, board, rules, code }) {
  /** @param {unknown[]} values */
  const areTexts = (...values) => values.every((value) => typeof value === "string");
  if (typeof exercise === "string" && !oursNamed(exercise)) throw new NewerLink();
  const words = typeof exercise === "string" ? null : exercise;
  return [
    code ? areTexts(code.name, code.source, code.typed, code.author ?? "") : words,
    isHandoutOrNone(handoutIn(exercise)),
    words === null || areTexts(words.title, words.statement, words.starter, ...words.hints),
    words === null || Array.isArray(words.hints),
    board === null || ("graph" in board ? isGraph(board.graph) : isMaze(board.maze)),
    [null, ...TASKS].includes(rules.task) && typeof rules.shortest === "boolean",
    rules.promises.every((promise) => PROMISES.includes(promise)),
    areTexts(rules.function, rules.call),
  ].every(Boolean);
}

/** The engine reads the rest of it. @param {import("../state/drafts.js").Handout | null} handout */
function isHandoutOrNone(handout) {
  if (handout && handout.version > HANDOUT_VERSION) throw new NewerLink();
  return !handout || (typeof handout.id === "string" && Array.isArray(handout.functions));
}

/** @param {import("../maze.js").PlainMaze} maze */
function isMaze({ rows, cols, costs, thinWalls, start, goal }) {
  if (Math.max(rows, cols) > boot.limits.side) throw new BadLink("link.too_big");
  /** @param {string} digits @param {RegExp} pattern */
  const fills = (digits, pattern) => digits.length === rows * cols && digits.match(pattern);
  /** @param {number[] | null} end */
  const isEnd = (end) =>
    end === null ||
    (within(end[0], 0, rows - 1) &&
      within(end[1], 0, cols - 1) &&
      costs[end[0] * cols + end[1]] !== "0");
  return [
    within(rows, 1, Infinity) && within(cols, 1, Infinity),
    fills(costs, /^\d+$/) && (thinWalls === null || fills(thinWalls, /^[0-3]+$/)),
    isEnd(start) && isEnd(goal),
  ].every(Boolean);
}

/** @param {import("../graph.js").PlainGraph} graph */
function isGraph(graph) {
  const { names, arcs, estimates, positions, directed, weighted } = graph;
  const last = names.length - 1;
  /** @param {import("../graph.js").Arc} arc @param {number} from */
  const isArc = ([to, weight], from) =>
    within(to, 0, last) &&
    (weighted ? Number.isFinite(weight) : weight === 1) &&
    weightOf(graph, from, to) === weight &&
    (directed || weightOf(graph, to, from) === weight);
  return (
    names.length <= boot.limits.vertices &&
    [new Set(names).size, arcs.length, estimates.length, positions.length].every(
      (n) => n === names.length,
    ) &&
    names.every((name) => typeof name === "string" && name.length <= 2 * boot.limits.name) &&
    arcs.every((leaving, from) => leaving.every((arc) => isArc(arc, from))) &&
    estimates.every((estimate) => estimate === null || Number.isFinite(estimate)) &&
    positions.every((position) => position.length === 2 && position.every(Number.isFinite)) &&
    within(graph.start, Math.min(0, last), last) &&
    within(graph.goal, -1, last)
  );
}
