/** Shows what the colours and marks mean. */

import { SMALLEST_NUMBERED, SMALLEST_WITH_SUM, showsValues } from "../board/cells.js";
import { paintFaultBadge } from "../board/fault.js";
import { paintPill, SMALLEST_NUMBERED_GRAPH } from "../board/graph/painter.js";
import { markBesideValue, markOf } from "../board/looks.js";
import { contextOf, tile } from "../board/tiles.js";
import { byId, make, setAria } from "../dom.js";
import { say } from "../language.js";
import { NONE } from "../maze.js";
import { hasSearch } from "../replay/trace.js";
import { theme } from "../state/display.js";

/** @typedef {import("../replay/trace.js").Trace} Trace */

const SWATCH = 32;
let shown = "";

/** @param {import("../world.js").World} world @param {Trace[]} traces @param {number} pitch */
export function showLegend(world, traces, pitch) {
  if (!traces.length && shown.startsWith(world.kind)) return;
  // It promises only the numbers that cells of this size can hold.
  const hasPills = world.kind === "graph";
  const numbered = pitch >= (hasPills ? SMALLEST_NUMBERED_GRAPH : SMALLEST_NUMBERED);
  const label = traces.length === 1 && numbered ? traces[0].label : null;
  const numbers = label === "f" && (hasPills || pitch < SMALLEST_WITH_SUM) ? "f_alone" : label;
  const hasValues = traces.some((trace) => showsValues(trace, pitch));
  const hasRanks = numbered && !hasValues && traces.some(({ roles }) => "finished" in roles);
  const entries = [
    ...world.grounds().map((ground) => [ground, say(`legend.${ground}`)]),
    ...layersOf(traces, numbers, hasRanks),
    ...(traces.every(hasSearch) ? [["halo", say("legend.examined")]] : []),
    ...(traces.length ? marksOf(traces) : pathOf(world)),
  ];
  const wanted = [world.kind, entries, hasValues, hasRanks, theme.value].join();
  if (wanted === shown) return;
  shown = wanted;
  const items = entries.map(([colour, words]) => {
    const swatch = make("canvas", { width: SWATCH, height: SWATCH, className: colour });
    setAria(swatch, "hidden", true);
    const hasLabel = Boolean(label) && (colour !== "waiting" || label !== "distance");
    const mark = markOf(colour, hasLabel || (hasRanks && colour.startsWith("finished")));
    const [pen, middle] = [contextOf(swatch), SWATCH / 2];
    if (colour.startsWith("halo") || colour === "cycle") return make("li", {}, swatch, words);
    if (colour === "fault") paintFaultBadge(pen, middle, middle, middle - 2);
    else if (hasPills)
      paintPill(pen, { x: middle, y: middle, width: SWATCH - 2, height: SWATCH - 2 }, colour);
    else
      pen.drawImage(
        tile(SWATCH, colour, hasValues ? markBesideValue(colour) : mark, colour === "mud" ? 6 : 1),
        0,
        0,
      );
    return make("li", {}, swatch, words);
  });
  byId("legend").replaceChildren(...items);
}

/** Before there is a run, a world with a goal promises a path. @param {import("../world.js").World} world */
function pathOf(world) {
  return world.goal === NONE ? [] : [["solution", say("legend.path")]];
}

/** What is drawn over the nodes and between them. @param {Trace[]} traces */
function marksOf(traces) {
  const [trace] = traces;
  const { colour, legend } = trace.containers[trace.roles.path];
  const hasCycles = traces.some(({ containers, roles }) => containers[roles.back_arcs].peak);
  return [
    ...(hasCycles ? [["cycle", say("legend.back_arc")]] : []),
    ...(trace.used.has(trace.roles.read) ? [["halo dashed", say("legend.read")]] : []),
    ...(trace.layers.includes(trace.roles.path) ? [[colour, say(legend)]] : []),
    ...(trace.faulty_step.length ? [["fault", say("program.faulty_step")]] : []),
  ];
}

/** Each colour that a container gives, with its words; the frontier first. @param {Trace[]} traces @param {string | null} numbers @param {boolean} hasRanks */
function layersOf(traces, numbers, hasRanks) {
  /** @type {string[][]} */
  const entries = [];
  for (const trace of traces) {
    for (const container of trace.layers) {
      if (container === trace.roles.path) continue;
      const { role, legend, name, colour } = trace.containers[container];
      const key = role === "finished" && hasRanks && !name ? "legend.finished_rank" : legend;
      const isPlain = container === trace.roles.visited && (numbers || traces.length > 1);
      const words = isPlain
        ? say(numbers ? `legend.visited_${numbers}` : "legend.visited")
        : say(key, { name });
      const isFrontier = [trace.frontier, ...trace.other_frontiers].includes(container);
      const place = isFrontier ? 0 : container + 1;
      if (entries[place] && entries[place][0] !== colour && traces.length > 1)
        entries.push([colour, words]);
      else entries[place] = [colour, words];
    }
  }
  return Object.values(entries);
}
