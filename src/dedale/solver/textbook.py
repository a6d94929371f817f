"""Solves with the searches that the learner reads."""

from array import array
from typing import Any

from dedale.maze import Cell, Maze
from dedale.maze.maze import WALL
from dedale.recorder.tally import Tally
from dedale.searches.table import Search
from dedale.solver.exploration import SHADES, Exploration
from dedale.solver.listener import Listener
from dedale.solver.result import Result, Route
from dedale.world.grid import Grid

REPORT_EVERY = 2**15


class ReportingTally(Tally):
    def __init__(self, search: Search, grid: Grid, listener: Listener) -> None:
        super().__init__(search, grid)
        self.listener, self.joins = listener, 0
        self.free = grid.size - grid.maze.costs.count(WALL)

    def joined(self, line: int, entry: Any) -> Any:
        self.joins += 1
        if self.joins % REPORT_EVERY == 0:
            self.listener.progress(len(self.visits), self.free)
        return super().joined(line, entry)


def explore(
    search: Search, maze: Maze, start: Cell, goal: Cell, listener: Listener | None = None
) -> Exploration:
    grid = Grid(maze, start, goal)
    tally = ReportingTally(search, grid, listener) if listener else Tally(search, grid)
    path = tally.run()
    steps, cost = (len(path) - 1, grid.path_cost(path)) if path else (None, None)
    route = Route(array("i", path).tobytes(), maze.cols)

    def shades() -> bytes:
        cells = bytearray(len(maze.costs))
        for number, cell in enumerate(tally.visits):
            cells[cell] = 1 + number * SHADES // len(tally.visits)
        return bytes(cells)

    return Exploration(
        Result(search.name, bool(path), route, steps, cost, *tally.counters()), shades
    )
