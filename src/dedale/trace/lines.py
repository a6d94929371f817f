"""Adds a row for each line of a search that runs, with the sentence that explains it."""

import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from dedale.maze import Maze
from dedale.searches.table import Search
from dedale.trace.trace import NONE, Op

# How a line begins; its sentence; and for a test, its sentence when the test holds.
# "effect" leaves the words to the row that the line's container writes.
EXPLANATIONS = (
    ("while ", "empty", "waiting"),
    ("if cell == goal", "not_goal", "goal"),
    ("if cell in visited", "fresh", "stale"),
    ("if near not in parent", "known", "unknown"),
    ("if near not in visited and", "been", "call"),
    ("if near not in visited", "been", "not_been"),
    ("if near not in best", "no_better", "better"),
    ("for near", "no_neighbour", "neighbour"),
    ("continue", "skip", None),
    ("visited.add", "mark", None),
    ("visited =", "no_visits", None),
    ("parent =", "no_parents", None),
    ("best, visited =", "no_costs", None),
    ("path =", "no_path_yet", None),
    ("def explore", "define", None),
    ("g =", "g", None),
    ("h = maze.estimate(start", "h_start", None),
    ("h =", "h", None),
    ("return True", "succeed", None),
    ("return False", "fail", None),
    ("return list", "first_call", None),
    ("", "effect", None),
)
LINE_SENTENCES = list(dict.fromkeys(name for _, *names in EXPLANATIONS for name in names if name))


def ops_of(line: str) -> tuple[int, int]:
    """A line's op when its test fails, and when it holds."""
    _, fails, holds = next(row for row in EXPLANATIONS if line.lstrip().startswith(row[0]))
    return Op.LINE + LINE_SENTENCES.index(fails), Op.LINE + LINE_SENTENCES.index(holds or fails)


@contextmanager
def following_lines(
    search: Search, source: list[str], maze: Maze, rows: "array[int]"
) -> Iterator[None]:
    code = search.function.__code__
    ops = [ops_of(line) for line in source]
    latest = NONE  # where the row of the line that is running begins

    def on_call(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != code.co_filename:
            return None
        if latest != NONE:
            test_held()  # it led to a call
        return on_line

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal latest
        if event == "line":
            line = frame.f_lineno - code.co_firstlineno
            names = frame.f_locals
            cell, near = (maze.index(names[n]) if n in names else NONE for n in ("cell", "near"))
            if latest != NONE and rows[latest + 1 : latest + 3].tolist() == [line - 1, cell]:
                test_held()  # it led to its body
                rows[latest + 3] = near  # which a `for` has only just set
            latest = len(rows)
            rows.fromlist([ops[line][0], line, cell, near])
        return on_line

    def test_held() -> None:
        rows[latest] = ops[rows[latest + 1]][1]

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(before)
