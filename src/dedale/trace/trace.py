"""A trace: everything that a search did, as rows of four whole numbers."""

from array import array
from dataclasses import dataclass
from enum import IntEnum

from dedale.maze import Maze, Path
from dedale.searches.optimum import best_path
from dedale.searches.table import Search
from dedale.searches.watcher import Counters

WIDTH = 4  # a row is: op, line of the source, index of a cell, other
NONE = -1


class Op(IntEnum):
    """What a row says happened to its cell. page/replay/trace.js has the same list."""

    JOIN = 0  # it joined the frontier; other is its seat
    VISIT = 1  # it left its seat and was examined
    DROP = 2  # it left its seat, already visited
    LINK = 3  # other became its parent
    ENTER = 4  # a recursive call began on it; other is its seat
    RETREAT = 5  # that call met a dead end and left its seat
    TRACE = 6  # the path was traced back through it
    END = 7  # the search returned; no cell
    LINE = 8  # a line ran, with `cell` and `near`; op - LINE is its place in LINE_SENTENCES


@dataclass(frozen=True)
class Trace:
    """A seat is an entry's place in the frontier: its ticket in a queue, its height in a stack,
    its rank among all the entries of a priority queue."""

    maze: Maze
    search: Search
    source: list[str]
    rows: "array[int]"
    numbers: "array[int]"  # g, h and f, in hundredths, for each seat of a priority queue
    path: Path
    counters: Counters

    def __len__(self) -> int:
        return len(self.rows) // WIDTH

    def row(self, index: int) -> "array[int]":
        return self.rows[index * WIDTH : (index + 1) * WIDTH]

    def lowest_cost(self) -> float:
        """What the cheapest path costs, whether or not this search found it."""
        return self.maze.path_cost(best_path(self.maze, "cost", self.search, self.path))

    def fewest_steps(self) -> int:
        return len(best_path(self.maze, "steps", self.search, self.path)) - 1

    def seat_numbers(self, seat: int) -> dict[str, float]:
        """An entry's g, h and f; nothing outside a priority queue."""
        hundredths = self.numbers[3 * seat : 3 * seat + 3]
        return {name: value / 100 for name, value in zip("ghf", hundredths, strict=False)}
