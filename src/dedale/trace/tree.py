"""The tree of a run: its calls, or the entries of its frontier. page/tree/tree.js reads it.

A position is a number of rows of the trace. What a tree shows at a position follows from its
nodes alone, so it needs no cursor.
"""

from array import array
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from dedale.worlds import NONE

CALLS, STATES = "calls", "states"
NO_POSITION = 2**31 - 1
MAX_COLUMNS = 100  # a cell's number is its row times this, plus its column
# A label has fields: a function's name and its arguments, or the parts of an entry. One that is
# drawn as a square has rows, and they have cells.
FIELD, ROW, CELL = "\t", "\n", "\v"


class Fate(IntEnum):
    """This is how a node was closed."""

    FINISHED = 0
    UNDONE = 1  # it returned False, or what was written for it was restored
    RAISED = 2
    CACHED = 3
    DROPPED = 4  # an entry that left without being visited
    CUT_OFF = 5  # a limit stopped it, or a call beneath it


class TreeNode(NamedTuple):
    parent: int
    label: int  # among the texts. Two nodes have the same only if their values are the same
    opened: int  # the position at which it is called, or joins
    closed: int  # and at which it returns, or is taken
    answer: int  # among the texts
    fate: int
    vertex: int  # of the binary tree that is walked


class TableWrite(NamedTuple):
    position: int
    cell: int
    text: int  # NONE if the cell is no longer there
    owner: int  # the call whose choice the cell then holds
    restores: int  # 1 if it undoes an earlier write


NODE_WIDTH, WRITE_WIDTH = len(TreeNode._fields), len(TableWrite._fields)
PARENT, LABEL, OPENED, CLOSED, ANSWER, FATE, VERTEX = range(NODE_WIDTH)


@dataclass(frozen=True)
class WrittenTable:
    """A recursion writes to it. Its first values are writes at position 0."""

    name: str
    is_flat: bool
    writes: "array[int]"
    box_side: int = 0  # of the squares that it is divided into, if it is


@dataclass(frozen=True)
class WalkedTree:
    """This is a binary tree that is walked. Its root is vertex 0."""

    labels: list[str]
    lefts: list[int]
    rights: list[int]


@dataclass(frozen=True)
class Tree:
    kind: str
    name: str
    nodes: "array[int]"  # in the order in which they are opened
    texts: list[str]
    parameters: dict[str, list[str]] = field(default_factory=dict)  # of each function
    hidden: list[int] = field(default_factory=list)  # an entry's fields that only hold its path
    prints: list[tuple[int, int, str]] = field(default_factory=list)  # a position, a node, a text
    table: WrittenTable | None = None
    walked: WalkedTree | None = None
    picture: list[str] = field(default_factory=list)  # a puzzle's name, and what its drawing needs
    reasons: "array[int]" = field(default_factory=lambda: array("i"))  # why each node fails
    found: int = NONE  # the node on which the search stopped
    meeting: int = NONE  # in a search from both ends, the same state on the other side
    culprit: int = NONE  # the first call that repeats one which is still under way
    is_complete: bool = True

    def __len__(self) -> int:
        return len(self.nodes) // NODE_WIDTH

    def node(self, number: int) -> TreeNode:
        return TreeNode._make(self.nodes[number * NODE_WIDTH : (number + 1) * NODE_WIDTH])

    def column(self, place: int) -> "array[int]":
        return self.nodes[place::NODE_WIDTH]

    def depths(self) -> list[int]:
        """A root has depth 1."""
        depths: list[int] = []
        for parent in self.column(PARENT):
            depths.append(1 if parent == NONE else depths[parent] + 1)
        return depths

    def summary(self) -> dict[str, object]:
        """This is what `watch --json` says of it."""
        count = {"calls": len(self)}
        if self.kind == STATES:
            ends = zip(self.column(CLOSED), self.column(FATE), strict=True)
            count = {"taken": sum(at != NO_POSITION and fate != Fate.DROPPED for at, fate in ends)}
        rest = {"depth": max(self.depths()), "complete": self.is_complete}
        return {"kind": self.kind, "name": self.name, **count, **rest}


def in_line(text: str) -> str:
    """A square is written on one line."""
    return text.replace(ROW, " / ").replace(CELL, " ")


def call_text(label: str) -> str:
    name, *arguments = in_line(label).split(FIELD)
    return f"{name}({', '.join(arguments)})"
