"""The trace of a learner's program. page/replay/program.js reads it too."""

from array import array
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from dedale.language import Sentence
from dedale.maze import Maze
from dedale.trace.packing import packed

CALLS = 0  # the call stack is container 0
GRID = 1  # and the cells written in the grid are container 1
OPS = 8  # a row's first number is its op, plus OPS times its container


class Act(IntEnum):
    """A row is: act and container, text, cell, other. Texts are indexes into `texts`."""

    LINE = 0  # line `other` of the source runs, counted from 0
    ADD = 1  # an entry joins the container, at place `other`
    REMOVE = 2  # the entry at that place leaves it
    READ = 3  # the grid is read
    PRINT = 4
    END = 5


@dataclass(frozen=True)
class ProgramTrace:
    maze: Maze
    title: str
    source: list[str]
    rows: "array[int]"
    texts: list[str]
    containers: list[dict[str, Any]]  # each one's name, kind and colour
    layers: list[int]  # the containers, from the one whose colour shows first
    frontier: int  # the container taken for it
    path: list[int]
    outcome: list[Sentence]
    mood: str
    error_line: int  # from 0, or -1

    def pack(self) -> bytes:
        names = ("title", "texts", "containers", "layers", "frontier", "mood")
        program = {name: getattr(self, name) for name in names}
        program |= {
            "errorLine": self.error_line,
            "outcome": [s.translations() for s in self.outcome],
        }
        header = {"search": "program", "source": self.source, "path": self.path, "program": program}
        return packed(self.maze, {}, [(header, self.rows, array("i"))])
