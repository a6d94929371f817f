/** A link's fragment: `v1.`, then JSON, deflated, in URL-safe base 64. Old versions must always open. */

import { boot } from "../boot.js";
import { SPEEDS } from "../replay/clock.js";
import { ORDERS } from "./settings.js";

const VERSION = 1;
/** Well above what the largest maze takes, as a fragment and once inflated. */
const MAX_CHARACTERS = 1_000_000;

/**
 * @typedef {object} Extras
 * @property {import("../replay/stops.js").StepSize} stepSize
 * @property {number} speed
 * @property {string | null} lesson
 * @property {number} [step] by lines if the step size is "line", else by cells
 */
/** @typedef {import("./setup.js").PlainSetup & Extras} Link */

/** Its message is the key of the sentence that says what is wrong. */
export class BadLink extends Error {}

/** @param {Link} link */
export async function encode({ stepSize, ...rest }) {
  const stream = new Blob([JSON.stringify({ ...rest, grain: stepSize })]) // its stored name
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment @returns {Promise<Link>} */
export async function decode(fragment) {
  if (fragment.length > MAX_CHARACTERS) throw new BadLink("link.too_big");
  const [, version, payload] = fragment.match(/^v(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) throw new BadLink("link.newer");
  try {
    const { grain, ...rest } = JSON.parse(await inflate(payload));
    return checked({ ...rest, stepSize: grain });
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

/** @param {Link} link */
function checked(link) {
  const { rows, cols, costs, thinWalls, start, goal } = link.maze;
  if (Math.max(rows, cols) > boot.limits.side) throw new BadLink("link.too_big");
  /** @param {number} value @param {number} low @param {number} high */
  const within = (value, low, high) => Number.isInteger(value) && low <= value && value <= high;
  /** @param {string} digits @param {RegExp} pattern */
  const fills = (digits, pattern) => digits.length === rows * cols && digits.match(pattern);
  /** @param {number[] | null} end */
  const isEnd = (end) =>
    end === null ||
    (within(end[0], 0, rows - 1) &&
      within(end[1], 0, cols - 1) &&
      costs[end[0] * cols + end[1]] !== "0");
  const conditions = [
    within(rows, 1, Infinity) && within(cols, 1, Infinity),
    fills(costs, /^\d+$/) && (thinWalls === null || fills(thinWalls, /^[0-3]+$/)),
    isEnd(start) && isEnd(goal),
    new Set(link.searches).size === link.searches.length,
    link.searches.length > 0 && link.searches.every((search) => boot.searches.includes(search)),
    typeof link.diagonal === "boolean" && ORDERS.includes(link.order),
    ["cell", "line", "event"].includes(link.stepSize) && SPEEDS.includes(link.speed),
    link.lesson === null || boot.searches.includes(link.lesson),
    within(link.step ?? 0, 0, Infinity),
  ];
  if (!conditions.every(Boolean)) throw new BadLink("link.damaged");
  return link;
}
