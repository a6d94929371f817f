"""The channels by which an answer may come out of a run.

A channel begins with `return`; `kept` and the object or an argument's number; `global` and a
name; `data`, for the grid itself; or `print` and the words that some lines have in common. An
index or an attribute may follow.
"""

import re
from functools import lru_cache
from typing import Any

from dedale.marking.calls.caller import Run
from dedale.programs.following.parts import part_of

Channel = tuple[int | str, ...]
ALL_LINES, LAST_LINE = "*", "$"
WORD = re.compile(r"[^\W\d_]{2,}")  # a single letter may be a vertex


def value_in(run: Run, channel: Channel) -> Any:
    """This is None if the run left nothing there."""
    match channel:
        case ("return", *steps):
            return part_of(run.result, tuple(steps))
        case ("kept", place, *steps):
            return part_of(run.kept.get(place), tuple(steps))
        case ("global", str(name), *steps):
            return part_of(run.names.get(name), tuple(steps))
        case ("print", shape):
            lines = run.lines
            if shape == LAST_LINE:
                return "".join(lines[-1:])
            return "\n".join(
                line for line in lines if shape == ALL_LINES or words_of(line) == shape
            )
    return run.data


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
    """Each cell may be followed by a space, even where the floor is a space too."""
    return [] if line[1::2].strip() else list(line[::2])


def listed_cells(line: str) -> list[str]:
    """The cells may be as `print(row)` shows them."""
    return [cell.strip("'") for cell in line.strip().strip("[]").split(", ")]


@lru_cache(maxsize=1024)
def words_of(line: str) -> str:
    return " ".join(dict.fromkeys(WORD.findall(line)))
