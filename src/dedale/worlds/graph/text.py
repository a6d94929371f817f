"""A graph's saved form: Python that holds only data, which formats/graphs/ reads back."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from dedale.worlds.graph.weights import Weight

if TYPE_CHECKING:
    from dedale.worlds.graph.graph import Graph

VERSION = 1
HEADING = "# Dédale graph, version"


def write_text(graph: "Graph") -> str:
    names = [json.dumps(name, ensure_ascii=False) for name in graph.vertices]

    def listed(index: int) -> str:
        if graph.weights is None:
            return "[" + ", ".join(names[near] for near, _ in graph.arcs(index)) + "]"
        return "{" + ", ".join(f"{names[near]}: {number(w)}" for near, w in graph.arcs(index)) + "}"

    def by_vertex(variable: str, texts: Iterable[str | None]) -> str:
        entries = [f"    {name}: {text}" for name, text in zip(names, texts, strict=True) if text]
        return f"{variable} = {{\n" + ",\n".join(entries) + "\n}"

    lines = [f"{HEADING} {VERSION}", by_vertex("graph", map(listed, range(len(names))))]
    lines.append(f"directed = {graph.directed}")
    for end, name in ("start", graph.start), ("goal", graph.goal):
        if name is not None:
            lines.append(f"{end} = {names[graph.index(name)]}")
    if graph.estimates:
        lines.append(
            by_vertex("estimates", (None if h is None else number(h) for h in graph.estimates))
        )
    if graph.positions:
        lines.append(
            by_vertex("positions", (point and str(list(point)) for point in graph.positions))
        )
    return "\n".join(lines) + "\n"


def number(weight: Weight) -> str:
    return str(weight) if isinstance(weight, int) else f"{weight:f}"
