/** Asks the engine for something to put on the board. */

import { drawingOf } from "../drawing.js";
import { generate, placed, read } from "../engine.js";
import { framed, unframed } from "../graph.js";
import { say, translated } from "../language.js";
import { given, owner, typedGraph } from "../state/boards.js";
import { dialog } from "../state/display.js";
import { network, plainRun } from "../state/run.js";
import { addDrawing, arrange, edit, openContent } from "./boards.js";
import { undoable } from "./history.js";
import { Latest, whenChanged } from "./latest.js";
import { notify, report } from "./notice.js";

/** @typedef {import("../graph.js").PlainGraph} PlainGraph */

/** An answer never lands on another board than the one that it was asked for. */
export const loading = new Latest();
whenChanged(
  () => [owner.value, given.value],
  () => loading.cancel(),
);

/** @param {Parameters<typeof generate>[0]} recipe */
export function generateBoard(recipe) {
  /** @param {import("../drawing.js").Content} content */
  function show(content) {
    openContent(content);
    notify(() => say("generate.seed_was", { seed: String(recipe.seed) }));
  }
  loading.ask(() => generate(recipe), show, report);
}

export function seeAsGraph() {
  const { push } = given.value;
  loading.ask(
    () => placed(plainRun.value),
    (graph) => addDrawing(drawingOf({ graph, push })),
    report,
  );
}

export function layOutAgain() {
  const { graph } = network.value;
  dialog.value = null;
  if (!graph.names.length) return;
  const unplaced = { ...unframed(graph), positions: graph.names.map(() => null) };
  loading.ask(
    () => placed({ graph: unplaced, alphabetical: false }),
    ({ positions }) => undoable(() => arrange(framed({ ...graph, positions }))),
    report,
  );
}

/** @param {string} text @param {boolean | null} directed @param {(error: unknown) => void} fail */
export function applyText(text, directed, fail) {
  async function readGraph() {
    const answer = await read(new Blob([text]), { format: "graph", wall: null, directed });
    if (!("graph" in answer)) throw new Error("not a graph");
    return { ...answer, graph: await withKnownPositions(answer.graph) };
  }
  /** @param {Awaited<ReturnType<typeof readGraph>>} answer */
  function show({ graph, notice }) {
    edit({ graph: framed(graph) });
    typedGraph.value = { written: "", typed: "" };
    dialog.value = null;
    notify(() => translated(notice));
  }
  loading.ask(readGraph, show, fail);
}

/** If it is mostly the same graph, its vertices stay where they were. @param {PlainGraph} graph */
function withKnownPositions(graph) {
  const { names, positions } = network.value.graph;
  const known = graph.names.map((name) => positions[names.indexOf(name)]);
  const old = new Set(arcNames(network.value.graph));
  const kept = arcNames(graph).filter((arc) => old.has(arc));
  if (3 * kept.length < 2 * old.size || !known.some(Boolean)) return graph;
  return placed({ graph: { ...graph, positions: known }, alphabetical: false });
}

/** @param {PlainGraph} graph */
function arcNames({ names, arcs }) {
  return arcs.flatMap((leaving, from) => leaving.map(([to]) => `${names[from]}\n${names[to]}`));
}
