"""Solves with the searches that the learner reads."""

from array import array

from dedale.maze import Cell, Maze
from dedale.maze.maze import WALL
from dedale.searches.run import run
from dedale.searches.table import Search
from dedale.searches.watcher import Entry, Tally
from dedale.solver.exploration import SHADES, Exploration
from dedale.solver.listener import Listener
from dedale.solver.result import Result, Route

REPORT_EVERY = 2**15


class ReportingTally(Tally):
    def __init__(self, maze: Maze, listener: Listener) -> None:
        super().__init__(maze)
        self.listener, self.joins = listener, 0
        self.free = len(maze.costs) - maze.costs.count(WALL)

    def joined(self, cell: Cell, entry: Entry | None = None) -> None:
        super().joined(cell)
        self.count()

    def entered(self, cell: Cell) -> None:
        super().entered(cell)
        self.count()

    def count(self) -> None:
        self.joins += 1
        if self.joins % REPORT_EVERY == 0:
            self.listener.progress(len(self.visits), self.free)


def explore(
    search: Search, maze: Maze, start: Cell, goal: Cell, listener: Listener | None = None
) -> Exploration:
    tally = ReportingTally(maze, listener) if listener else Tally(maze)
    path = run(search, maze, start, goal, tally)
    steps, cost = (len(path) - 1, maze.path_cost(path)) if path else (None, None)
    route = Route(array("i", map(maze.index, path)).tobytes(), maze.cols)

    def shades() -> bytes:
        cells = bytearray(len(maze.costs))
        for number, cell in enumerate(tally.visits):
            cells[cell] = 1 + number * SHADES // len(tally.visits)
        return bytes(cells)

    return Exploration(
        Result(search.name, bool(path), route, steps, cost, *tally.counters()), shades
    )
