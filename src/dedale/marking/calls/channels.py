"""The channels by which an answer may come out of a run.

A channel begins with `return`; `kept` and the object or an argument's number; `global` and a
name; `data`, for the grid itself; or `print` and the words that some lines have in common. An
index or an attribute may follow.
"""

import re
from collections.abc import Iterator
from typing import Any

from dedale.marking.calls.caller import Run
from dedale.programs.following.parts import as_cell, part_of
from dedale.programs.recording.objects import attributes_of

Channel = tuple[int | str, ...]
ALL_LINES, LAST_LINE = "*", "$"
WORD = re.compile(r"[^\W\d_]{2,}")  # a single letter may be a vertex
MAX_PARTS, MAX_LETTERS = 12, 200_000
DATA_KINDS = (list, tuple, dict, int, float, str)


def channels_of(run: Run) -> Iterator[Channel]:
    changeable = [
        place for place, one in run.kept.items() if not isinstance(one, int | str | tuple)
    ]
    roots: list[Channel] = [("return",), *(("kept", place) for place in changeable)]
    roots += [("global", name) for name, value in run.names.items() if is_data(name, value)]
    for root in roots if not run.is_script else ():  # a script's answer is what it prints
        value = value_in(run, root)
        if value is not run.data or root == ("return",):
            yield root
            yield from ((*root, *steps) for steps in inner_steps(value, 2))
    if not run.is_script:
        yield ("data",)
    if lines := printed_lines(run):
        shapes = list(dict.fromkeys(map(words_of, reversed(lines))))[:MAX_PARTS]
        yield from (("print", shape) for shape in (*shapes, LAST_LINE, ALL_LINES))


def is_data(name: str, value: object) -> bool:
    is_ours = name.startswith("__")
    return not is_ours and (
        isinstance(value, DATA_KINDS)
        or type(value).__name__ == "deque"
        or bool(attributes_of(value))
    )


def inner_steps(value: Any, depth: int) -> Iterator[Channel]:
    """Into a short tuple, a record or an object; and to the first of several paths."""
    names: list[Any] = list(attributes_of(value))
    if isinstance(value, tuple | list) and len(value) <= 5:
        names = list(range(len(value))) if not all(map(as_cell, value)) else []
    elif (
        isinstance(value, dict)
        and len(value) <= 8
        and all(type(key) is str and len(key) > 1 for key in value)
    ):
        names = list(value)
    for name in names[:MAX_PARTS] if depth else ():
        yield (name,)
        yield from ((name, *steps) for steps in inner_steps(part_of(value, (name,)), depth - 1))


def value_in(run: Run, channel: Channel) -> Any:
    """None if this run left nothing there."""
    match channel:
        case ("return", *steps):
            return part_of(run.result, tuple(steps))
        case ("kept", place, *steps):
            return part_of(run.kept.get(place), tuple(steps))
        case ("global", str(name), *steps):
            return part_of(run.names.get(name), tuple(steps))
        case ("print", shape):
            lines = printed_lines(run)
            if shape == LAST_LINE:
                return "".join(lines[-1:])
            return "\n".join(
                line for line in lines if shape == ALL_LINES or words_of(line) == shape
            )
    return run.data


def printed_lines(run: Run) -> list[str]:
    lines = "".join(run.printed)[-MAX_LETTERS:].split("\n")
    return [line for line in lines if line.strip()]


def printed_table(text: str, rows: int, cols: int) -> list[list[str]]:
    """The last block of lines that has the shape of the maze, or nothing."""
    lines = text.split("\n")
    for cells_in in (list, str.split, spaced_cells, listed_cells):
        table = [cells_in(line) for line in lines]
        for end in range(len(table), rows - 1, -1):
            if all(len(row) == cols for row in table[end - rows : end]):
                return table[end - rows : end]
    return []


def spaced_cells(line: str) -> list[str]:
    """Each followed by a space, when the floor is a space too."""
    return [] if line[1::2].strip() else list(line[::2])


def listed_cells(line: str) -> list[str]:
    """As `print(row)` shows them."""
    return [cell.strip("'") for cell in line.strip().strip("[]").split(", ")]


def words_of(line: str) -> str:
    return " ".join(dict.fromkeys(WORD.findall(line)))
