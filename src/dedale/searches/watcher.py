"""Watchers, which hear what a search does to its containers."""

from array import array
from contextvars import ContextVar
from typing import NamedTuple

from dedale.maze import Cell, Maze

# A priority queue's entry: priority, tie-break, ticket, cell.
Entry = tuple[int, int, int, Cell]

UNSEEN, DISCOVERED, VISITED = range(3)


class Counters(NamedTuple):
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int


class Watcher:
    """Hears everything and keeps nothing, for a search that is called as a plain function."""

    hears_links = False  # they change no counter, and reporting them takes a tenth of the time

    def joined(self, cell: Cell, entry: Entry | None = None) -> None:
        """A cell joined the frontier."""

    def left(self, cell: Cell, entry: Entry | None = None) -> None:
        """A cell left the frontier."""

    def entered(self, cell: Cell) -> None:
        """A recursive call began."""

    def retreated(self, cell: Cell) -> None:
        """A recursive call met a dead end."""

    def linked(self, cell: Cell, parent: Cell | None) -> None:
        """A cell was given a parent."""

    def traced(self, cell: Cell) -> None:
        """The path was traced back through a cell."""


class Tally(Watcher):
    """Keeps the counters, and the order of the visits."""

    def __init__(self, maze: Maze) -> None:
        self.cols = maze.cols
        self.marks = bytearray(len(maze.costs))
        self.visits = array("i")
        self.backtracks = self.waiting = self.max_frontier = 0

    def joined(self, cell: Cell, entry: Entry | None = None) -> None:
        self.marks[cell[0] * self.cols + cell[1]] = DISCOVERED
        self.waiting += 1
        if self.waiting > self.max_frontier:
            self.max_frontier = self.waiting

    def left(self, cell: Cell, entry: Entry | None = None) -> None:
        self.waiting -= 1
        index = cell[0] * self.cols + cell[1]
        if self.marks[index] != VISITED:
            self.marks[index] = VISITED
            self.visits.append(index)

    def entered(self, cell: Cell) -> None:
        Tally.joined(self, cell)
        Tally.left(self, cell)
        self.waiting += 1  # it is visited at once, but its call stays on the stack

    def retreated(self, cell: Cell) -> None:
        self.backtracks += 1
        self.waiting -= 1

    def counters(self) -> Counters:
        discovered = len(self.marks) - self.marks.count(UNSEEN)
        return Counters(len(self.visits), discovered, self.backtracks, self.max_frontier)


# The containers find their watcher here, so a search's own code never mentions it.
WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def current_watcher() -> Watcher:
    return WATCHER.get() or Watcher()
