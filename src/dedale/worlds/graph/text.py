"""A graph's saved form is Python that holds only data, which formats/graphs/ reads back."""

import json
from collections.abc import Iterable, Sequence

from dedale.worlds.graph.weights import Weight

VERSION = 1
HEADING = "# Dédale graph, version"


def write_text(
    vertices: Sequence[str],
    arcs: list[list[tuple[int, Weight]]],
    is_weighted: bool,
    directed: bool,
    ends: dict[str, str | None],
    estimates: Sequence[Weight | None] | None,
    positions: Sequence[tuple[float, float] | None] | None,
) -> str:
    names = list(map(literal, vertices))

    def listed(leaving: list[tuple[int, Weight]]) -> str:
        if not is_weighted:
            return "[" + ", ".join(names[near] for near, _ in leaving) + "]"
        return "{" + ", ".join(f"{names[near]}: {number(weight)}" for near, weight in leaving) + "}"

    def by_vertex(variable: str, texts: Iterable[str | None]) -> str:
        entries = [f"    {name}: {text}" for name, text in zip(names, texts, strict=True) if text]
        return f"{variable} = {{\n" + ",\n".join(entries) + "\n}"

    lines = [f"{HEADING} {VERSION}", by_vertex("graph", map(listed, arcs))]
    lines.append(f"directed = {directed}")
    lines += [f"{end} = {literal(name)}" for end, name in ends.items() if name is not None]
    if estimates:
        lines.append(by_vertex("estimates", (None if h is None else number(h) for h in estimates)))
    if positions:
        lines.append(by_vertex("positions", (point and str(list(point)) for point in positions)))
    return "\n".join(lines) + "\n"


def literal(value: object) -> str:
    """It writes plain data as Python, with the double quotes that the rest of our Python has."""
    return "None" if value is None else json.dumps(value, ensure_ascii=False, default=float)


def number(weight: Weight) -> str:
    return str(weight) if isinstance(weight, int) else f"{weight:f}"
