/** Reads the byte form of traces, which trace/packing.py writes. trace/trace.py explains it. */

import { NONE } from "../maze.js";
import { Tree } from "../tree/tree.js";
import { worldOf } from "../world.js";

const VERSION = 2;
export const WIDTH = 6;
export const OPS = ["add", "remove", "set", "line", "end", "mark", "leap"];
export const [ADD, REMOVE, SET, LINE, END, MARK, LEAP] = OPS.keys();

/** @typedef {{key: string, label: Record<string, string>, chosen: boolean}} Option */

/**
 * @typedef {object} Observed
 * @property {boolean} own_data
 * @property {boolean} has_uncalled
 * @property {Record<string, string>[]} inferred
 * @property {Record<string, Option[] | undefined>} options
 * @property {string} error
 */

/**
 * @typedef {object} Container
 * @property {string} role
 * @property {string} legend
 * @property {string} colour
 * @property {number} peak
 * @property {string} kind
 * @property {string} name
 * @property {string} title
 * @property {string} section
 * @property {boolean} outdates
 * @property {boolean} is_call_stack
 */

/**
 * @typedef {object} Trace
 * @property {import("../world.js").World} world
 * @property {string} search
 * @property {string | null} title
 * @property {string[]} source
 * @property {Record<string, string[] | undefined>} translations our own source, by language
 * @property {Int32Array} rows
 * @property {number} length how many rows
 * @property {Container[]} containers
 * @property {Record<string, number>} roles the first container that has each role
 * @property {Set<number>} used the containers that ever hold something
 * @property {number} frontier
 * @property {number[]} other_frontiers
 * @property {boolean} counts_repeats
 * @property {number[]} layers
 * @property {{counter: string, label: string, colour: string, full: number | null}[]} bars
 * @property {"distance" | "g" | "h" | "f" | null} label
 * @property {string[]} texts
 * @property {Float64Array} numbers
 * @property {boolean} hasLines
 * @property {string[][]} lineSentences
 * @property {number[]} succeeding_lines where a call returns True
 * @property {number[]} path
 * @property {number | null} cost
 * @property {boolean} path_follows_parents
 * @property {number[]} faulty_step
 * @property {string} rules
 * @property {boolean} events_are_lines
 * @property {boolean} has_start
 * @property {string[]} values
 * @property {Record<string, number>} files
 * @property {number[]} blamed
 * @property {Record<string, string>} opening
 * @property {Record<string, string>[]} outcome
 * @property {Record<string, string> | null} convention
 * @property {Record<string, string>[]} remarks
 * @property {string} status
 * @property {boolean} failed
 * @property {Observed | null} observed
 * @property {Tree | null} tree
 * @property {number[] | null} lined the positions that have lines, if not all of them do
 * @property {{steps: number, cost: number | null} | null} [best] of any path, when searches are compared
 */
/** @typedef {ReturnType<typeof rowAt>} Row */

/** @param {ArrayBuffer} packed @returns {Promise<Trace[]>} */
export async function unpack(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer();
  const length = new DataView(buffer).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 8, length)));
  if (header.version !== VERSION) throw new Error(`trace version ${header.version}`);
  const world = worldOf(header.world);
  let offset = 8 + length;
  return header.traces.map(
    (
      /** @type {Trace & {sizes: number[], tree: import("../tree/tree.js").PlainTree | null}} */ trace,
    ) => {
      const numbers = new Float64Array(buffer, offset, trace.sizes[0]);
      const rows = new Int32Array(buffer, offset + numbers.byteLength, trace.sizes[1]);
      const nodes = new Int32Array(buffer, rows.byteOffset + rows.byteLength, trace.sizes[2]);
      offset = nodes.byteOffset + nodes.byteLength + trace.sizes[3] * nodes.BYTES_PER_ELEMENT;
      const numbered = trace.containers.map(({ role }, number) => [role, number]);
      const roles = Object.fromEntries(numbered.reverse());
      const used = new Set();
      for (let at = 2; at < rows.length; at += WIDTH) used.add(rows[at]);
      const length = rows.length / WIDTH;
      const tree = trace.tree && new Tree(trace.tree, nodes, length);
      return { ...trace, ...header.shared, world, roles, used, numbers, rows, length, tree };
    },
  );
}

/** @param {Trace} trace @param {number} index */
export function rowAt({ rows }, index) {
  const at = index * WIDTH;
  return {
    op: rows[at],
    line: rows[at + 1],
    container: rows[at + 2],
    place: rows[at + 3],
    node: rows[at + 4],
    value: rows[at + 5],
  };
}

/** @param {Trace} trace @param {Row} row */
export function roleOf({ containers }, { op, container }) {
  return container === NONE ? OPS[op] : containers[container].role;
}

/** Queue, stack, priority or calls. @param {Trace} trace */
export function frontierKind({ containers, frontier }) {
  return containers[frontier].kind;
}

/** A program in which none was recognised can only go by lines. @param {Trace} trace */
export function hasSearch({ containers, frontier }) {
  return containers[frontier].peak > 0;
}

/** Without a search, a program may still go by the nodes of its tree. @param {Trace} trace */
export function hasSteps(trace) {
  return hasSearch(trace) || Boolean(trace.tree);
}

/** @param {Trace} trace @param {number} position */
export function hasLinesAt({ lined }, position) {
  return !lined || (lined[0] <= position && position < lined[1]);
}

/** The row of the latest event of a tree, or NONE. @param {Trace} trace @param {number} position */
export function latestMark({ rows }, position) {
  let index = position - 1;
  while (index >= 0 && rows[index * WIDTH] < MARK) index--;
  return index;
}

/** The number of that event, which is the same whichever lines were recorded. @param {Trace} trace @param {number} position */
export function eventAt(trace, position) {
  const index = latestMark(trace, position);
  return index === NONE ? 0 : rowAt(trace, index).value;
}

/** @param {Trace} trace @param {number} event */
export function positionOfEvent({ rows, length }, event) {
  for (let index = 0; index < length && event; index++)
    if (rows[index * WIDTH] >= MARK && rows[index * WIDTH + 5] === event) return index + 1;
  return event ? length : 0;
}

/** Gold, unless a learner's is too long or wrong. @param {Trace} trace */
export function pathColour({ containers, roles }) {
  return containers[roles.path].colour;
}

/**
 * The g, h and f of an entry of the frontier; nothing outside a priority queue.
 * @param {Trace} trace @param {Row} row @returns {Record<string, number>}
 */
export function numbersOf({ numbers }, { value }) {
  if (!numbers.length) return {};
  return { g: numbers[3 * value], h: numbers[3 * value + 1], f: numbers[3 * value + 2] };
}

/** An entry's node as it was written, and maybe a note. @param {Trace} trace @param {Row} row */
export function textOf({ texts, world, roles }, { container, node, value }) {
  const hasText = texts.length && container !== roles.back_arcs;
  return hasText ? texts[value].split("\t") : [world.name(node)];
}

/** The key of what a LINE row says, if it says anything. @param {Trace} trace @param {Row} row */
export function lineSentence({ lineSentences }, { op, line, place }) {
  return (op === LINE && lineSentences[line]?.[place]) || "";
}
