/** A graph as Python: a dictionary, or a matrix. */

import { weightOf } from "../graph.js";
import { say } from "../language.js";
import { NONE } from "../maze.js";

/** @typedef {import("../graph.js").PlainGraph} PlainGraph */

/** @param {PlainGraph} graph */
export function dictionaryOf({ arcs, weighted, directed, start, goal, estimates, ...graph }) {
  const names = graph.names.map((name) => JSON.stringify(name));
  const lines = arcs.map((leaving, vertex) => {
    const entries = leaving.map(([near, weight]) =>
      weighted ? `${names[near]}: ${weight}` : names[near],
    );
    return `    ${names[vertex]}: ${weighted ? `{${entries.join(", ")}}` : `[${entries.join(", ")}]`},`;
  });
  const known = estimates.flatMap((h, vertex) => (h === null ? [] : [`${names[vertex]}: ${h}`]));
  const settings = [
    `directed = ${directed ? "True" : "False"}`,
    start !== NONE && `start = ${names[start]}`,
    goal !== NONE && `goal = ${names[goal]}`,
    known.length > 0 && `estimates = {${known.join(", ")}}`,
  ];
  return ["graph = {", ...lines, "}", ...settings.filter(Boolean), ""].join("\n");
}

/** With weights, no edge is `inf`, since a weight may be 0. @param {PlainGraph} graph */
export function matrixOf(graph) {
  const vertices = [...graph.names.keys()];
  const none = graph.weighted ? "inf" : "0";
  const rows = vertices.map((from) =>
    vertices.map((to) => String(weightOf(graph, from, to) ?? none)),
  );
  const width = Math.max(...rows.map((row) => Math.max(...row.map((text) => text.length))));
  const lines = rows.map(
    (row, vertex) =>
      `    [${row.map((text) => text.padStart(width)).join(", ")}],  # ${graph.names[vertex]}`,
  );
  const names = graph.names.map((name) => JSON.stringify(name)).join(", ");
  const imports = graph.weighted ? ["from math import inf", ""] : [];
  return [
    ...imports,
    `${say("text.vertices")} = [${names}]`,
    `${say("text.matrix_name")} = [`,
    ...lines,
    "]",
    "",
  ].join("\n");
}
