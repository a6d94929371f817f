"""Finds the cell in an entry such as `(r, c)`, `(cost, (r, c))`, `(cost, r, c)` or a path."""

from collections import Counter
from collections.abc import Callable, Iterable
from numbers import Integral, Real
from typing import Any

from dedale.maze import Cell

# For each way of finding a cell in an entry, the cell found.
Readings = dict[str, Cell]
MAX_FIELDS = 8


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def as_cell(value: Any) -> Cell | None:
    if (
        isinstance(value, tuple | list)
        and len(value) == 2
        and is_whole(value[0])
        and is_whole(value[1])
    ):
        return int(value[0]), int(value[1])
    return None


def attributes_of(value: object) -> dict[str, Any]:
    if hasattr(value, "__dict__"):
        return vars(value)
    return {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}


def fields_of(entry: Any) -> list[Any]:
    if isinstance(entry, tuple | list):
        return list(entry[:MAX_FIELDS])
    fields = entry if isinstance(entry, dict) else attributes_of(entry)
    return list(fields.values())[:MAX_FIELDS] if len(fields) <= MAX_FIELDS else []


def readings_of(entry: Any, nested: bool = False) -> Readings:
    if cell := as_cell(entry):
        return {"itself": cell}
    if isinstance(entry, list) and entry and as_cell(entry[0]) and (cell := as_cell(entry[-1])):
        return {"end of path": cell}
    if isinstance(entry, list) and len(entry) > 4:  # a row of some table
        return {}
    fields, readings = fields_of(entry), {}
    for place, field in enumerate(fields):
        if cell := as_cell(fields[place : place + 2]):
            readings[f"{place} and next"] = cell
        elif not nested and not isinstance(field, Real | str):
            readings |= {f"{place}, {way}": c for way, c in readings_of(field, nested=True).items()}
    return readings


def numbers_of(entry: Any) -> list[float]:
    return [float(f) for f in fields_of(entry) if isinstance(f, Real)] if not as_cell(entry) else []


def best_way(seen: Iterable[Readings], is_floor: Callable[[Cell], bool]) -> str | None:
    """The way that finds the most different floor cells and the fewest others: a cost or a
    parent repeats itself or runs off the grid. In a tie a pair beats two loose numbers."""
    cells = {(way, cell): None for readings in seen for way, cell in readings.items()}
    scores: Counter[str] = Counter()
    for way, cell in cells:
        scores[way] += 2 if is_floor(cell) else -1
    return max(scores, key=lambda way: (scores[way], "next" not in way), default=None)
