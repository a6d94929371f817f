/** Shows the frontier in the order it will be taken. */

import { byId, make, onClick, setText } from "../dom.js";
import { formatValue, say } from "../language.js";
import { nameOf } from "../maze.js";
import { Op, rowAt, seatNumbers } from "../replay/trace.js";
import { Signal } from "../signal.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */

const MAX_CHIPS = { queue: 9, stack: 9, priority: 5, calls: 5 };
const MAX_CHIPS_UNFOLDED = 200;
const MAX_CHIPS_COMPARED = 3;
const MAX_BLOCKS = 24;

/** Whether the learner asked to see more than the first entries. */
export const unfolded = new Signal(false);
/** Whether the entries are kept from a learner who must predict the first of them. */
export const covered = new Signal(false);
for (const id of ["frontier-whole", "containers-whole"])
  onClick(id, () => unfolded.set(!unfolded.value));

/** @param {Cursor} cursor */
export function showFrontier(cursor) {
  const { trace } = cursor;
  const count = cursor.waiting - callsReturned(cursor);
  const isPath = trace.frontier === "calls" && cursor.finished && count > 0;
  setText(byId("frontier-title"), say(isPath ? "frontier.path" : `${trace.search}.frontier`));
  setText(byId("frontier-count"), formatValue(count));
  setText(byId("frontier-whole"), say(unfolded.value ? "frontier.less" : "frontier.more"));
  byId("frontier-whole").hidden = covered.value;

  const list = byId("frontier");
  list.classList.toggle("whole", unfolded.value && !covered.value);
  list.dataset.kind = isPath ? "path" : trace.frontier;
  const most = unfolded.value ? MAX_CHIPS_UNFOLDED : MAX_CHIPS[trace.frontier];
  const shown = list.textContent;
  list.replaceChildren(...(covered.value ? [note(say("predict.covered"))] : chips(cursor, most)));
  if (list.textContent !== shown)
    list.scrollTop = trace.frontier === "calls" ? list.scrollHeight : 0;

  const blocks = byId("blocks");
  blocks.hidden = trace.frontier !== "calls";
  const slots = blocks.hidden ? 0 : Math.min(trace.counters.max_frontier, MAX_BLOCKS);
  const filled = Math.min(count, slots);
  /** @param {number} i */
  const kind = (i) => (i >= filled ? "" : isPath || i === filled - 1 ? "top" : "call");
  blocks.replaceChildren(
    ...Array.from({ length: slots }, (_, i) => make("span", { className: kind(i) })),
  );
}

/**
 * Under each of the boards that are compared, its frontier in one line, and a bar on a shared scale.
 * @param {Cursor[]} cursors @param {HTMLElement[]} footers
 */
export function showFrontiers(cursors, footers) {
  const largest = Math.max(...cursors.map(({ trace }) => trace.counters.max_frontier));
  cursors.forEach((cursor, index) => {
    const values = { count: cursor.waiting, most: cursor.counters().max_frontier };
    footers[index].style.setProperty("--share", String(values.count / largest));
    footers[index].style.setProperty("--peak", String(values.most / largest));
    footers[index].replaceChildren(
      make("p", {}, say(`compare.${cursor.trace.frontier}`, values)),
      make("ol", { className: "chips" }, ...chips(cursor, MAX_CHIPS_COMPARED)),
    );
  });
}

/** That many entries, and the number of those that are left out. @param {Cursor} cursor @param {number} most */
function chips(cursor, most) {
  const kind = cursor.trace.frontier;
  const returned = callsReturned(cursor);
  const count = cursor.waiting - returned;
  if (!count) return [note(say("frontier.empty"))];
  const fresh = freshSeats(cursor);
  /** @param {number[]} seats */
  const chipsOf = (seats) => seats.map((seat) => chip(cursor, seat, fresh.includes(seat)));

  const fits = count <= most + 1;
  // What has just joined a queue is at its far end, which must show too.
  const atBack = kind === "queue" && !fits ? Math.min(2, most - 2) : 0;
  const front = cursor.frontier(returned + (fits ? count : most - atBack)).slice(returned);
  const back = Array.from({ length: atBack }, (_, i) => front[0] + count - atBack + i);
  const hidden = count - front.length - back.length;
  const items = [
    ...chipsOf(front),
    ...(hidden ? [note(`+${formatValue(hidden)}`)] : []),
    ...chipsOf(back),
  ];
  return kind === "calls" ? items.reverse() : items; // it grows to the right, like its blocks
}

/** @param {string} text */
function note(text) {
  return make("li", { className: "more" }, text);
}

/** @param {Cursor} cursor @param {number} seat @param {boolean} fresh */
function chip(cursor, seat, fresh) {
  const { trace } = cursor;
  const name = nameOf(trace.maze, cursor.seats[seat]);
  const item = make("li", {}, trace.frontier === "calls" ? `explore${name}` : name);
  item.dataset.cell = String(cursor.seats[seat]);
  if (trace.frontier === "priority") {
    const numbers = seatNumbers(trace, seat);
    const names = trace.label === "f" ? ["f", "h"] : [trace.label ?? ""];
    item.append(
      ...names.map((name) => make("small", {}, ` ${name} = ${formatValue(numbers[name])}`)),
    );
  }
  if (cursor.isOutdated(seat))
    Object.assign(item, { className: "outdated", title: say("frontier.outdated") });
  else if (fresh) item.className = "fresh";
  return item;
}

/** The seats taken during this step; for the call stack, its top. @param {Cursor} cursor */
function freshSeats(cursor) {
  if (cursor.trace.frontier === "calls") return [cursor.waiting - callsReturned(cursor) - 1];
  const seats = [];
  for (let index = cursor.stepStart() + 1; index < cursor.position; index++) {
    const { op, other } = rowAt(cursor.trace, index);
    if (op === Op.JOIN) seats.push(other);
  }
  return seats;
}

/** Line by line, the calls return one by one from the goal, though their cells stay in `path`. @param {Cursor} cursor */
function callsReturned({ trace, position, waiting, distances }) {
  if (trace.frontier !== "calls" || !position) return 0;
  const { op, cell } = rowAt(trace, position - 1);
  return trace.lineSentences[op - Op.LINE] === "succeed" ? waiting - 1 - distances[cell] : 0;
}
