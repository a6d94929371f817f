/** Shows the frontier in the order it will be taken. */

import { byId, make, onClick, setText } from "../dom.js";
import { formatValue, say } from "../language.js";
import { nameOf } from "../maze.js";
import { Op, rowAt, seatNumbers } from "../replay/trace.js";
import { Signal } from "../signal.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */

const MOST_CHIPS = { queue: 9, stack: 9, priority: 5, calls: 5 };
const MOST_CHIPS_UNFOLDED = 200;
const MOST_BLOCKS = 24;

/** Whether the learner asked to see more than the first entries. */
export const unfolded = new Signal(false);
for (const id of ["frontier-whole", "containers-whole"])
  onClick(id, () => unfolded.set(!unfolded.value));

/** @param {Cursor} cursor */
export function showFrontier(cursor) {
  const { trace } = cursor;
  const returned = callsReturned(cursor);
  const count = cursor.waiting - returned;
  const isPath = trace.frontier === "calls" && cursor.finished && count > 0;
  setText(byId("frontier-title"), say(isPath ? "frontier.path" : `${trace.search}.frontier`));
  setText(byId("frontier-count"), formatValue(count));

  setText(byId("frontier-whole"), say(unfolded.value ? "frontier.less" : "frontier.more"));
  const most = unfolded.value ? MOST_CHIPS_UNFOLDED : MOST_CHIPS[trace.frontier];
  const seats = cursor.frontier(returned + most + 1).slice(returned);
  const fresh = freshSeats(cursor);
  const chips = seats.map((seat) => chip(cursor, seat, fresh.includes(seat)));
  if (count > most + 1) {
    // What has just joined a queue is at its far end, which must show too.
    const back = trace.frontier === "queue" ? [seats[0] + count - 2, seats[0] + count - 1] : [];
    const hidden = make("li", { className: "more" }, `+${formatValue(count - most + back.length)}`);
    chips.splice(
      most - back.length,
      Infinity,
      hidden,
      ...back.map((seat) => chip(cursor, seat, fresh.includes(seat))),
    );
  }
  if (trace.frontier === "calls") chips.reverse(); // it grows to the right, like its blocks
  const list = byId("frontier");
  list.classList.toggle("whole", unfolded.value);
  list.dataset.kind = isPath ? "path" : trace.frontier;
  list.replaceChildren(
    ...(count ? chips : [make("li", { className: "more" }, say("frontier.empty"))]),
  );

  const blocks = byId("blocks");
  blocks.hidden = trace.frontier !== "calls";
  const slots = blocks.hidden ? 0 : Math.min(trace.counters.max_frontier, MOST_BLOCKS);
  const filled = Math.min(count, slots);
  /** @param {number} i */
  const kind = (i) => (i >= filled ? "" : isPath || i === filled - 1 ? "top" : "call");
  blocks.replaceChildren(
    ...Array.from({ length: slots }, (_, i) => make("span", { className: kind(i) })),
  );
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
