/** Where a long run has no lines, its call stack and its variables are read from its tree. */

import { byId, make, onClick, update } from "../dom.js";
import { say } from "../language.js";
import { clock } from "../state/clock.js";
import { momentOf } from "../state/tree.js";
import { fieldsOf, inLine, shortText } from "../tree/labels.js";

const MAX_FRAMES = 4;

onClick("show-lines", () => clock.chooseStepSize("line"));

/** From the outermost. @param {import("../replay/cursor.js").Cursor} cursor */
function nodesUnderWay(cursor) {
  const { tree } = cursor.trace;
  return tree?.isOfCalls ? tree.path(tree.focus(momentOf(cursor))) : [];
}

/** Each is only written out when it is asked for, since there may be thousands. @param {import("../replay/cursor.js").Cursor} cursor */
export function callsUnderWay(cursor) {
  const { tree } = cursor.trace;
  return nodesUnderWay(cursor).map((node) => () => (tree ? shortText(tree, node) : ""));
}

/** @param {import("../replay/cursor.js").Cursor} cursor */
export function showArguments(cursor) {
  const { tree } = cursor.trace;
  const sections = nodesUnderWay(cursor)
    .slice(-MAX_FRAMES)
    .reverse()
    .flatMap((node) => {
      if (!tree) return [];
      const { name, values } = fieldsOf(tree, node);
      const definitions = values.map((value, place) => {
        const term = make("dt", {}, tree.plain.parameters[name]?.[place] ?? "");
        const className = `plain ${value.length > 20 ? "wide" : ""}`;
        return make("div", { className }, term, make("dd", {}, make("span", {}, inLine(value))));
      });
      const title = say("tree.on_entry", { call: shortText(tree, node) });
      return [make("section", {}, make("h3", {}, title), make("dl", {}, ...definitions))];
    });
  update(byId("variables"), sections);
}
