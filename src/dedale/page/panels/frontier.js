/** Shows the frontier with its front on the left or its top on the right, as Python writes a list. */

import { signal } from "@preact/signals-core";
import { byId, isWhole, make, onClick, setText } from "../dom.js";
import { formatValue, say } from "../language.js";
import { frontierKind, LINE, rowAt } from "../replay/trace.js";
import { presenting, unfolded } from "../state/display.js";
import { isCovered } from "../state/game.js";
import { abridged, chip, MAX_CHIPS_UNFOLDED, note } from "./chips.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */

/** @type {Record<string, number>} */
const MAX_CHIPS = { queue: 9, stack: 9, priority: 5, calls: 5 };
const MAX_CHIPS_COMPARED = 3;
const MAX_BLOCKS = 24;

/** The boards and the frontier change size together. */
const room = signal(0);
new ResizeObserver(() => room.value++).observe(byId("stage"));

onClick("frontier-whole", () => {
  unfolded.value = !unfolded.value;
});

/** @param {Cursor} cursor */
export function showFrontier(cursor) {
  const { trace } = cursor;
  const { kind, name, title, peak, is_call_stack: isCallStack } = trace.containers[trace.frontier];
  byId("frontier-panel").hidden = !title;
  if (!title) return;
  showOtherFrontier(cursor);
  const count = countOf(cursor, trace.frontier);
  const isPath = isCallStack && cursor.finished && count > 0;
  setText(
    byId("frontier-title"),
    say(isPath ? "frontier.path" : title, { name, ...cursor.declaredNumbers() }),
  );
  setText(byId("frontier-count"), formatValue(count));
  setText(byId("frontier-whole"), say(unfolded.value ? "frontier.less" : "frontier.more"));
  byId("frontier-whole").hidden = isCovered.value;

  const list = byId("frontier");
  list.classList.toggle("whole", unfolded.value && !isCovered.value);
  list.dataset.kind = isPath ? "path" : kind;
  const usual = kind === "calls" && !isCallStack ? MAX_CHIPS.stack : MAX_CHIPS[kind];
  const shown = list.textContent;
  if (isCovered.value) list.replaceChildren(note(say("predict.covered")));
  else if (unfolded.value && !presenting.value)
    list.replaceChildren(...chips(cursor, trace.frontier, MAX_CHIPS_UNFOLDED));
  else fill(list, cursor, trace.frontier, usual);
  const isStack = kind === "stack" || kind === "calls";
  if (unfolded.value && list.textContent !== shown)
    list.scrollTo(0, isStack ? list.scrollHeight : 0);

  const blocks = byId("blocks");
  blocks.hidden = !isCallStack;
  const slots = blocks.hidden ? 0 : Math.min(peak, MAX_BLOCKS);
  const filled = Math.min(count, slots);
  /** @param {number} i */
  const look = (i) => (i >= filled ? "" : isPath || i === filled - 1 ? "top" : "call");
  blocks.replaceChildren(
    ...Array.from({ length: slots }, (_, i) => make("span", { className: look(i) })),
  );
}

/** @param {Cursor} cursor */
function showOtherFrontier(cursor) {
  const other = cursor.trace.other_frontiers.at(0);
  const [title, list] = [byId("other-frontier-title"), byId("other-frontier")];
  title.hidden = list.hidden = other === undefined || isCovered.value;
  if (other === undefined || isCovered.value) return;
  setText(title.children[0], say(cursor.trace.containers[other].title));
  setText(title.children[1], formatValue(countOf(cursor, other)));
  fill(list, cursor, other, MAX_CHIPS.queue);
}

/**
 * Under each of the boards that are compared, its frontier in one line, and a bar on a shared scale.
 * @param {Cursor[]} cursors @param {HTMLElement[]} footers
 */
export function showFrontiers(cursors, footers) {
  const largest = Math.max(...cursors.map(({ trace }) => trace.bars.at(-1)?.full ?? 1));
  cursors.forEach((cursor, index) => {
    const values = { count: cursor.countWaiting(), most: cursor.counters().max_frontier };
    footers[index].style.setProperty("--share", String(values.count / largest));
    footers[index].style.setProperty("--peak", String(values.most / largest));
    const list = make("ol", { className: "chips" });
    const title = make("p", {}, say(`compare.${frontierKind(cursor.trace)}`, values));
    footers[index].replaceChildren(title, list);
    fill(list, cursor, cursor.frontier, MAX_CHIPS_COMPARED);
  });
}

/** With as many entries as are wholly in sight, and the count of the others. @param {HTMLElement} list @param {Cursor} cursor @param {number} frontier @param {number} most */
function fill(list, cursor, frontier, most) {
  room.value; // reading it makes each change of room draw again
  let count = Math.max(1, Math.min(most, countOf(cursor, frontier)));
  do list.replaceChildren(...chips(cursor, frontier, count));
  while (--count > 0 && !isWhole(list));
}

/** The entry that leaves next always shows. @param {Cursor} cursor @param {number} frontier @param {number} most */
function chips(cursor, frontier, most) {
  const [kind, count] = [frontierKind(cursor.trace), countOf(cursor, frontier)];
  if (!count) return [note(say("frontier.empty"))];
  // What has just joined a queue is at its far end, which must show too.
  const ofQueue = Math.max(0, Math.min(2, most - 2));
  const back = { queue: ofQueue, stack: most, calls: most }[kind] ?? 0;
  return abridged(count, most - back, back, (place) => {
    const entry = cursor.entries[frontier][place];
    const item = chip(cursor, entry);
    if (kind === "calls" ? place === count - 1 : entry > cursor.stepStart)
      item.className ||= "fresh";
    return item;
  });
}

/** Line by line, the calls return one by one from the goal, though their cells stay in `path`. @param {Cursor} cursor @param {number} frontier */
function countOf(cursor, frontier) {
  const row = rowAt(cursor.trace, Math.max(0, cursor.position - 1));
  const returning = row.op === LINE && cursor.trace.succeeding_lines.includes(row.line);
  return returning ? cursor.value("visited", row.node) + 1 : cursor.entries[frontier].length;
}
