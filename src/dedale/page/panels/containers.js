/** Shows what was observed of a program: its variables' containers, its call stack, its prints. */

import { byId, make, setOptions, setText } from "../dom.js";
import { formatValue, language, say } from "../language.js";
import { containerColour, rowAt } from "../replay/trace.js";
import { abridged, chip, MAX_CHIPS_UNFOLDED } from "./chips.js";
import { unfolded } from "./frontier.js";

/** @typedef {import("../replay/cursor.js").Cursor} Cursor */
/** @typedef {import("../replay/trace.js").Trace} Trace */

/** In the order they are listed, after the frontier. */
const ROLES = ["written", "variable", "calls"];
/** The frontier shows both its ends; another container, its latest entries. */
const END_CHIPS = 6;
const MAX_PRINTS = 200;

/** @type {unknown[]} */
let listed = [];

/** @param {Trace} trace @param {number} container */
export function containerName({ containers }, container) {
  return say(containers[container].legend, { name: containers[container].name });
}

/** Those that ever hold something, the frontier first. @param {Trace} trace */
export function observedContainers({ containers, frontier }) {
  const numbers = ROLES.flatMap((role) =>
    [...containers.keys()].filter((number) => containers[number].role === role),
  );
  const others = numbers.filter((number) => number !== frontier && containers[number].peak);
  return numbers.includes(frontier) ? [frontier, ...others] : others;
}

/** @param {Cursor} cursor @param {(container: number) => void} chooseFrontier */
export function showContainers(cursor, chooseFrontier) {
  const { trace } = cursor;
  const numbers = observedContainers(trace);
  byId("containers-panel").hidden = !numbers.length;
  if (!numbers.length) return;
  setText(byId("containers-whole"), say(unfolded.value ? "frontier.less" : "frontier.more"));
  if (listed[0] !== cursor || listed[1] !== language.value) {
    listed = [cursor, language.value];
    const choice = byId("frontier-choice", HTMLSelectElement);
    setOptions(
      choice,
      numbers.map((number) => [String(number), containerName(trace, number)]),
      String(trace.frontier),
    );
    choice.onchange = () => chooseFrontier(Number(choice.value));
  }
  const none = numbers.every((number) => number === trace.roles.calls) && trace.length > 1;
  byId("containers").replaceChildren(
    ...numbers.map((number) => section(cursor, number)),
    ...(none ? [make("p", {}, say("program.no_containers"))] : []),
  );
}

/** @param {Cursor} cursor @param {number} container */
function section(cursor, container) {
  const { trace } = cursor;
  const { role, kind } = trace.containers[container];
  const entries = cursor.entries[container];
  const front = container === trace.frontier ? END_CHIPS : 0;
  const back = unfolded.value ? MAX_CHIPS_UNFOLDED - front : END_CHIPS;
  const chips = abridged(entries.length, front, back, (place) => chip(cursor, entries[place]));
  const name = make("span", {}, make("b", {}, containerName(trace, container)));
  if (role === "variable") name.append(` ${say(`container.${kind}`)}`);
  const heading = make("h3", {}, name, formatValue(entries.length));
  const element = make("div", {}, heading, make("ol", {}, ...chips));
  element.style.setProperty("--chip", `var(--${containerColour(trace, container)})`);
  return element;
}

/** @param {Cursor} cursor */
export function showPrints({ trace, entries }) {
  const latest = entries[trace.roles.prints]?.slice(-MAX_PRINTS) ?? [];
  const text = latest.map((entry) => trace.texts[rowAt(trace, entry).value]).join("\n");
  byId("prints-panel").hidden = !latest.length;
  const prints = byId("prints");
  if (prints.textContent !== text) Object.assign(prints, { textContent: text, scrollTop: 1e9 });
}
