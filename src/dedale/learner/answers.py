"""Judges an answer by its properties, never against one stored path."""

import math
import operator
import reprlib
import traceback
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from numbers import Real
from typing import Any, NamedTuple

from dedale.language import Sentence
from dedale.learner.program import Conventions
from dedale.maze import Maze, Path
from dedale.searches.bfs import bfs

MAX_PATH = 1_000_000
BRIEF = reprlib.Repr()
BRIEF.maxlist = BRIEF.maxtuple = BRIEF.maxdeque = 16
BRIEF.maxlevel, BRIEF.maxother = 3, 60


class Answer(NamedTuple):
    kind: str  # "none", "yes", "length", "path" or "unreadable"
    text: str
    length: int = 0
    path: Path | None = None  # in our cells


def printable(text: str, most: int = 200) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:most])


def read_answer(value: Any, conventions: Conventions) -> Answer:
    if isinstance(value, Iterator):
        value = list(islice(value, MAX_PATH))
    value = value.tolist() if type(value).__module__ == "numpy" else value
    text = printable(BRIEF.repr(value))
    if value is None or value is False or value is True:
        return Answer("yes" if value else "none", text)
    if isinstance(value, Real):
        if value in (-1, math.inf):
            return Answer("none", text)
        whole = value % 1 == 0 and float(value) >= 0
        return Answer("length", text, int(float(value))) if whole else Answer("unreadable", text)
    if isinstance(value, list | tuple | deque):
        try:
            path = [conventions.turned((operator.index(a), operator.index(b))) for a, b in value]
            return Answer("path", text, len(path) - 1, path) if path else Answer("none", text)
        except (TypeError, ValueError):
            pass
    return Answer("unreadable", text)


@dataclass
class Judge:
    """A length may count steps or cells, but always the same."""

    conventions: Conventions
    extra: int | None = None  # 1 once lengths are known to count cells

    def fault(self, maze: Maze, answer: Answer) -> Sentence | None:
        """What is wrong with the answer; "fault.longer" if it is right but not the shortest."""
        best = bfs(maze, *maze.ends())
        if answer.kind == "unreadable":
            return Sentence("fault.unreadable")
        if answer.path and (illegal := self.illegal(maze, answer.path)):
            return illegal
        if (answer.kind == "none") != (best is None):
            return Sentence("fault.missed" if best else "fault.invented")
        if best is None or answer.kind == "yes":
            return None
        steps, fewest = answer.length, len(best) - 1
        if answer.kind == "length":
            # All paths between two cells have the same parity, which tells steps from cells.
            extra = (steps - fewest) % 2
            if not fewest <= steps - extra < len(maze.costs) - maze.costs.count(0):
                return Sentence("fault.impossible_length", {"length": steps, "fewest": fewest})
            if self.extra not in (None, extra):
                key = "fault.counted_cells" if self.extra else "fault.counted_steps"
                return Sentence(key, {"length": steps})
            self.extra, steps = extra, steps - extra
        return (
            Sentence("fault.longer", {"steps": steps, "fewest": fewest}) if steps > fewest else None
        )

    def illegal(self, maze: Maze, path: Path) -> Sentence | None:
        theirs, (start, goal) = self.conventions.turned, maze.ends()
        if start != goal and (path[0], path[-1]) == (goal, start):
            return Sentence("fault.reversed")
        for cell in path:
            if not (0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.cols):
                return Sentence("fault.outside", {"cell": theirs(cell)})
            if not maze.costs[maze.index(cell)]:
                return Sentence("fault.wall", {"cell": theirs(cell)})
        if path[0] != start:
            return Sentence("fault.first", {"cell": theirs(path[0]), "end": theirs(start)})
        for cell, near in pairwise(path):
            if near not in maze.neighbours(cell):
                return Sentence("fault.jump", {"cell": theirs(cell), "near": theirs(near)})
        if path[-1] != goal:
            return Sentence("fault.last", {"cell": theirs(path[-1]), "end": theirs(goal)})
        return None


def line_of(error: BaseException, path: str) -> int:
    """The last line of the learner's file on the way to an error; 0 if there is none."""
    lines = [
        n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path
    ]
    return (lines[-1] or 0) if lines else 0


def crash(error: BaseException, path: str) -> Sentence:
    line = line_of(error, path)
    text = printable(traceback.format_exception_only(error)[-1].strip())
    if isinstance(error, MemoryError):
        return Sentence("fault.memory")
    if isinstance(error, SystemExit | EOFError):
        return Sentence(
            "fault.exit" if isinstance(error, SystemExit) else "fault.input", {"line": line}
        )
    return Sentence("fault.crash" if line else "fault.crash_outside", {"line": line, "error": text})
