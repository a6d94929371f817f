/** Says how a program was run, and what was taken for its world and its frontier. */

import { byId, setText } from "../dom.js";
import { language, say, translated } from "../language.js";

/** @param {import("../replay/trace.js").Observed} observed */
export function showReading({ inferred, options }) {
  setText(byId("inferred"), translated(...inferred));
  const { search = [] } = options;
  const label = search.length > 1 && search.find(({ chosen }) => chosen)?.label[language.value];
  setText(byId("chosen-search"), label ? say("watch.chosen", { search: label }) : "");
}
