"""What is written on a node."""

import re
from functools import lru_cache

from dedale.trace.growth import Growth
from dedale.trace.tree import CELL, FIELD, ROW, in_line
from dedale.worlds import NONE

MAX_LETTERS, MAX_LINES = 20, 3
MAX_SHORT, MAX_CONSTANT = 2, 24  # a value that is only handed down: anywhere, and at the top
SAMPLE = 500  # among so many nodes, a value that is always its parent's is taken to stay so
Square = list[list[str]]


def fields_of(growth: Growth, node: int) -> tuple[str, list[str]]:
    """These are a function's name and its arguments; or nothing, and the parts of an entry."""
    name, *values = growth.tree.texts[growth.labels[node]].split(FIELD)
    return name, [value for place, value in enumerate(values) if place not in growth.tree.hidden]


def written(name: str, values: list[str]) -> str:
    return f"{name}({', '.join(values)})" if name or len(values) != 1 else values[0]


def changes_in(growth: Growth, node: int) -> list[int]:
    """These are the places of its values that are not its parent's."""
    if growth.parents[node] == NONE:
        return []
    (name, own), (above_name, above) = (fields_of(growth, n) for n in (node, growth.parents[node]))
    if name != above_name:
        return []
    return [place for place, value in enumerate(own) if above[place : place + 1] != [value]]


@lru_cache(maxsize=1)
def varying_in(growth: Growth) -> set[tuple[str, int]]:
    nodes = range(min(SAMPLE, growth.size))
    return {
        (fields_of(growth, node)[0], place) for node in nodes for place in changes_in(growth, node)
    }


def shown_values(growth: Growth, node: int) -> list[str | None]:
    """A value that is only handed down is None, and so is a table that has a thumbnail."""
    (name, values), parent = fields_of(growth, node), growth.parents[node]
    if not name:
        return list(values)
    parameters, changes = growth.tree.parameters.get(name, []), changes_in(growth, node)
    is_first = parent == NONE or fields_of(growth, parent)[0] != name

    def shown(place: int, value: str) -> str | None:
        parameter = parameters[place] if place < len(parameters) else ""
        if growth.table and parameter == growth.table.name:
            return value if growth.table.is_flat else None
        if place in changes or (name, place) in varying_in(growth):
            return value
        is_short = len(value) <= (MAX_CONSTANT if is_first else MAX_SHORT)
        return value if is_short and parameter != "self" else None

    kept = [shown(place, value) for place, value in enumerate(values)]
    return kept[1:] if parameters[:1] == ["self"] and kept[0] is None else kept


def short_text(growth: Growth, node: int) -> str:
    values = [in_line(value or "…") for value in shown_values(growth, node)]
    return written(fields_of(growth, node)[0], values)


def label_of(growth: Growth, node: int) -> tuple[Square | None, list[str]]:
    """Its first square is drawn, and the rest is written on a few lines."""
    name, values, square = fields_of(growth, node)[0], shown_values(growth, node), None
    for place, value in enumerate(values):
        if value and ROW in value and not square:
            square, values[place] = [row.split(CELL) for row in value.split(ROW)], None
    texts = [in_line(value or "…") for value in values if name or value is not None]
    return square, wrapped(parts_of(name, texts)) if name or texts else []


def parts_of(name: str, values: list[str]) -> list[str]:
    """A label may be folded between its values."""
    if not values or (not name and len(values) == 1):
        return [written(name, values)]
    parts = [*(f"{value}," for value in values[:-1]), f"{values[-1]})"]
    return [f"{name}({parts[0]}", *parts[1:]]


def wrapped(parts: list[str]) -> list[str]:
    """A part that is too long for a line is folded after its own commas."""
    lines: list[str] = []
    for part in parts:
        for piece in re.split(r"(?<=,) ", part) if len(part) > MAX_LETTERS + 4 else [part]:
            if lines and len(f"{lines[-1]} {piece}") <= MAX_LETTERS:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 1 :] = [f"… {lines[-1]}"]
    return [cut(line) for line in lines]


def cut(text: str, most: int = MAX_LETTERS + 4) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
