"""The watcher, which hears what a search does to its containers and keeps the counters."""

from contextvars import ContextVar
from typing import NamedTuple

from dedale.maze import Cell

# A priority queue's entry: priority, tie-break, ticket, cell.
Entry = tuple[int, int, int, Cell]


class Counters(NamedTuple):
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int


class Watcher:
    def __init__(self) -> None:
        self.visited: set[Cell] = set()
        self.discovered: set[Cell] = set()
        self.backtracks = 0
        self.waiting = 0
        self.max_frontier = 0

    def joined(self, cell: Cell, entry: Entry | None = None) -> None:
        """A cell joined the frontier."""
        self.discovered.add(cell)
        self.waiting += 1
        if self.waiting > self.max_frontier:
            self.max_frontier = self.waiting

    def left(self, cell: Cell) -> None:
        """A cell left the frontier."""
        self.visited.add(cell)
        self.waiting -= 1

    def entered(self, cell: Cell) -> None:
        """A recursive call began."""
        Watcher.joined(self, cell)
        self.visited.add(cell)

    def retreated(self, cell: Cell) -> None:
        """A recursive call met a dead end."""
        self.backtracks += 1
        self.waiting -= 1

    def linked(self, cell: Cell, parent: Cell | None) -> None:
        """A cell was given a parent, which changes no counter."""

    def traced(self, cell: Cell) -> None:
        """The path was traced back through a cell, which changes no counter."""

    def counters(self) -> Counters:
        return Counters(len(self.visited), len(self.discovered), self.backtracks, self.max_frontier)


# The containers find their watcher here, so a search's own code never mentions it.
WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def current_watcher() -> Watcher:
    return WATCHER.get() or Watcher()
