/** The panels for a learner's program: its containers, its call stack, its prints, its story. */

import { byId, make, setOptions, setText } from "../dom.js";
import { formatValue, language, say, sayAll } from "../language.js";
import { NONE, nameOf } from "../maze.js";
import { Act, actAt, CALLS, GRID } from "../replay/program.js";
import { stopsOf } from "../replay/stops.js";
import { showCode } from "./code.js";
import { unfolded } from "./frontier.js";
import { showSentence } from "./sentence.js";

/** @typedef {import("../replay/program.js").ProgramCursor} ProgramCursor */
/** @typedef {import("../replay/clock.js").Clock} Clock */

/** The frontier shows both its ends; another container, its latest entries. */
const END_CHIPS = 6;
const MOST_UNFOLDED = 200;
const MOST_PRINTS = 200;
const MOST_CLAUSES = 3;
const MOST_CELLS = 4;

/** The rows of the step that has just been taken. @param {Clock} clock @param {ProgramCursor} cursor */
function stepRows(clock, { trace, position }) {
  const from = stopsOf(trace, clock.grain)[clock.step - Number(clock.isOnStop())] ?? 0;
  return Array.from({ length: position - from }, (_, i) => actAt(trace, from + i));
}

/** The cells that this step read in the grid. @param {Clock} clock @param {ProgramCursor} cursor */
export function cellsJustRead(clock, cursor) {
  return [
    ...new Set(
      stepRows(clock, cursor)
        .filter(({ act }) => act === Act.READ)
        .map(({ cell }) => cell),
    ),
  ];
}

/** @param {Clock} clock @param {ProgramCursor} cursor */
export function showProgram(clock, cursor) {
  const { program, trace, finished } = cursor;
  const failed = finished && program.errorLine !== NONE;
  const line = failed
    ? program.errorLine
    : (cursor.latest(({ act }) => act === Act.LINE)?.other ?? NONE);
  showCode(trace.source, line);
  byId("code").classList.toggle("failed", failed);
  setText(byId("code-title"), program.title);
  const outcome = program.outcome.map((sentence) => sentence[language.value]).join(" ");
  if (finished) showSentence(outcome, program.mood, false);
  else showSentence(sayAll(story(clock, cursor)), "exploring", clock.playing);
  showContainers(clock, cursor);

  const prints = byId("prints");
  byId("prints-panel").hidden = !cursor.prints.length;
  const text = cursor.prints
    .slice(-MOST_PRINTS)
    .map((index) => program.texts[actAt(trace, index).text])
    .join("\n");
  if (prints.textContent !== text) Object.assign(prints, { textContent: text, scrollTop: 1e9 });
  setText(
    byId("program-counters"),
    say("program.counters", { lines: cursor.lines, cells: cursor.cellsRead }),
  );
}

/** @param {ProgramCursor} cursor @param {number} container */
export function containerName({ program }, container) {
  if (container === CALLS || container === GRID)
    return say(container === CALLS ? "film.calls" : "program.grid");
  return program.containers[container].name;
}

/** The containers that ever hold something, the frontier first. @param {ProgramCursor} cursor */
export function containersOf({ program: { containers, frontier } }) {
  const used = [...containers.keys()].filter(
    (number) => containers[number].peak && number !== frontier,
  );
  return [
    frontier,
    ...used.filter((number) => number !== CALLS),
    ...used.filter((number) => number === CALLS),
  ];
}

/** @type {unknown[]} */
let listed = [];

/** @param {Clock} clock @param {ProgramCursor} cursor */
function showContainers(clock, cursor) {
  const { program, trace } = cursor;
  const choice = byId("frontier-choice", HTMLSelectElement);
  const numbers = containersOf(cursor);
  setText(byId("containers-whole"), say(unfolded.value ? "frontier.less" : "frontier.more"));
  if (listed[0] !== cursor || listed[1] !== language.value) {
    listed = [cursor, language.value];
    setOptions(
      choice,
      numbers.map((number) => [String(number), containerName(cursor, number)]),
      String(program.frontier),
    );
    choice.onchange = () => clock.chooseFrontier(Number(choice.value));
  }
  const sections = numbers.map((number) => {
    const { kind } = program.containers[number];
    const entries = cursor.entries[number];
    /** @param {number} index */
    const chip = (index) => {
      const [text, note] = program.texts[actAt(trace, index).text].split("\t");
      return make("li", {}, text, ...(note ? [make("small", {}, ` ${note}`)] : []));
    };
    const half = number === program.frontier ? END_CHIPS : 0;
    const hidden = unfolded.value
      ? entries.length - MOST_UNFOLDED
      : entries.length - half - END_CHIPS;
    const more = make("li", { className: "more" }, `+${formatValue(Math.max(0, hidden))}`);
    const chips =
      hidden > 0
        ? [...entries.slice(0, half).map(chip), more, ...entries.slice(half + hidden).map(chip)]
        : entries.map(chip);
    const name = make(
      "span",
      {},
      make("b", {}, containerName(cursor, number)),
      number > GRID ? ` ${say(`container.${kind}`)}` : "",
    );
    const section = make(
      "div",
      {},
      make("h3", {}, name, formatValue(entries.length)),
      make("ol", {}, ...chips),
    );
    section.style.setProperty("--chip", `var(--${cursor.colourOf(number)})`);
    return section;
  });
  const none = numbers.every((number) => number === CALLS) && cursor.length > 1;
  byId("containers").replaceChildren(
    ...sections,
    ...(none ? [make("p", {}, say("program.no_containers"))] : []),
  );
}

/** What the step did, as in learner/watching/replay.py. @param {Clock} clock @param {ProgramCursor} cursor */
function story(clock, cursor) {
  const {
    program,
    trace: { maze },
  } = cursor;
  if (!cursor.position)
    return [
      {
        key: "step.ready",
        values: { start: nameOf(maze, maze.start), goal: nameOf(maze, maze.goal) },
      },
    ];
  const byLine = clock.grain === "line";
  /** @type {Map<string, {key: string, container: number, cells: string[]}>} */
  const groups = new Map();
  for (const { act, container, text, cell } of stepRows(clock, cursor)) {
    const verbs = { [CALLS]: ["call", "return"], [GRID]: ["write", ""] }[container] ?? [
      "join",
      "leave",
    ];
    const changes =
      (act === Act.ADD || act === Act.REMOVE) && (byLine || container !== CALLS || cell !== NONE);
    const verb = changes ? verbs[act - Act.ADD] : byLine && act === Act.READ ? "reads" : "";
    if (!verb) continue;
    const group = groups.get(verb + container) ?? { key: `program.${verb}`, container, cells: [] };
    group.cells.push(act === Act.READ ? nameOf(maze, cell) : program.texts[text].split("\t")[0]);
    groups.set(verb + container, group);
  }
  // A cell that leaves a dictionary and joins it again has only had its value changed.
  for (const joined of [...groups.values()]) {
    const { key, container, cells } = joined;
    const left = groups.get(`leave${container}`);
    if (
      !left ||
      key !== "program.join" ||
      !["dict", "matrix"].includes(program.containers[container].kind)
    )
      continue;
    const both = cells.filter((cell) => left.cells.includes(cell));
    groups.set(`update${container}`, { key: "program.update", container, cells: both });
    for (const group of [joined, left])
      group.cells = group.cells.filter((cell) => !both.includes(cell));
  }
  const told = [...groups.values()].filter(({ cells }) => cells.length);
  /** @param {{container: number}} group */
  const rank = ({ container }) => Number(container !== program.frontier);
  const first = told.toSorted((one, other) => rank(one) - rank(other)).slice(0, MOST_CLAUSES);
  const sentences = told
    .filter((group) => first.includes(group))
    .map(({ key, container, cells }) => {
      const more = say("program.more", { count: cells.length - MOST_CELLS + 1 });
      const shown = cells.length > MOST_CELLS ? [...cells.slice(0, MOST_CELLS - 1), more] : cells;
      return { key, values: { cells: shown, name: program.containers[container].name } };
    });
  const line = (cursor.latest(({ act }) => act === Act.LINE)?.other ?? 0) + 1;
  return sentences.length
    ? sentences
    : [{ key: byLine ? "program.line" : "program.runs", values: { line } }];
}
