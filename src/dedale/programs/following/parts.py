"""The ways to find a node in an entry such as `(r, c)`, `(cost, vertex)`, a path or an object."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import pairwise
from numbers import Integral, Real
from typing import Any, NamedTuple

from dedale.programs.recording.objects import Copy, attributes_of, is_array
from dedale.worlds.maze import Cell

MAX_FIELDS = 10
MAX_DEPTH = 3


class Pair(NamedTuple):
    """Two fields that make a cell."""

    first: int | str
    second: int | str


# The indexes, keys and attributes to follow. It may end with a Pair.
Way = tuple[int | str | Pair, ...]


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, Real) and not isinstance(value, bool))


def as_cell(value: Any) -> Cell | None:
    if type(value) is tuple and len(value) == 2 and type(value[0]) is int is type(value[1]):
        return value  # the usual case, made quick
    if is_array(value) and value.shape == (2,):
        value = value.tolist()
    if isinstance(value, tuple | list) and len(value) == 2:
        row, col = value
        if is_whole(row) and is_whole(col):
            return int(row), int(col)
    return None


def fields_of(value: Any) -> dict[Any, Any]:
    """Of a list, which may be a path, only the first few and the last."""
    if isinstance(value, list | Copy | deque):
        items = list(value)
        first = dict(enumerate(items if len(items) <= 4 else items[:1]))
        return first | {-1: items[-1]} if items else {}
    if isinstance(value, tuple):
        return dict(enumerate(value[:MAX_FIELDS]))
    fields = value if isinstance(value, dict) else attributes_of(value)
    is_record = len(fields) <= 2 * MAX_FIELDS and all(type(name) is str for name in fields)
    return fields if is_record else {}


def ways_in(value: Any, depth: int = MAX_DEPTH) -> Iterator[Way]:
    if isinstance(value, str) or is_whole(value) or as_cell(value) or attributes_of(value):
        yield ()
    fields = fields_of(value) if depth else {}
    whole = [name for name in fields if is_whole(fields[name]) and name != -1]
    if not as_cell(value):
        yield from ((Pair(*names),) for names in pairwise(whole))
    for name, field in fields.items():
        if type(field) is not type(value) or not attributes_of(value):  # not to a node's parent
            yield from ((name, *way) for way in ways_in(field, depth - 1))


def ways_in_all(values: Iterable[Any]) -> list[Way]:
    return sorted(dict.fromkeys(way for value in values for way in ways_in(value)), key=len)


def part_of(value: Any, way: Way) -> Any:
    """None if it has no such part."""
    for step in way:
        if isinstance(step, Pair):
            return part_of(value, (step.first,)), part_of(value, (step.second,))
        if isinstance(step, str):
            value = (value if isinstance(value, dict) else attributes_of(value)).get(step)
        elif isinstance(value, tuple | list | deque) and -len(value) <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def priority_of(entry: Any) -> float:
    """The first number in it."""
    numbers = [field for field in fields_of(entry).values() if is_number(field)]
    return float(numbers[0]) if numbers else 0
