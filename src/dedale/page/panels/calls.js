/** Shows a program's call stack, the latest call first. */

import { byId, make, update } from "../dom.js";
import { say } from "../language.js";
import { textsOf } from "../replay/observed.js";
import { hasLinesAt } from "../replay/trace.js";
import { abridged, note } from "./chips.js";
import { callsUnderWay } from "./underWay.js";

const [INNER_CALLS, OUTER_CALLS] = [60, 5];

/** From the outermost, each gives its text. @param {import("../replay/cursor.js").Cursor} cursor */
export function callsOf(cursor) {
  const { trace, entries, position } = cursor;
  if (!hasLinesAt(trace, position)) return callsUnderWay(cursor);
  return entries[trace.roles.calls].map((entry) => () => textsOf(cursor, [entry])[0]);
}

/** @param {import("../replay/cursor.js").Cursor} cursor */
export function showCalls(cursor) {
  const calls = callsOf(cursor).reverse();
  const items = abridged(
    calls.length,
    INNER_CALLS,
    OUTER_CALLS,
    (place) => make("li", {}, make("small", {}, `${calls.length - place} `), calls[place]()),
    (count) => note(say("watch.other_calls", { count })),
  );
  update(byId("calls"), calls.length ? items : [note(say("watch.no_calls"))]);
}
