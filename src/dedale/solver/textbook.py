"""Solves with the searches that the learner reads."""

from array import array
from typing import Any

from dedale.solver.exploration import SHADES, Exploration
from dedale.solver.listener import Listener
from dedale.solver.quick_bfs import QuickBfs
from dedale.solver.result import Result
from dedale.solver.run import SearchRun
from dedale.trace.recorder.tally import Tally
from dedale.worlds import NONE
from dedale.worlds.graph import Graph
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES
from dedale.worlds.maze import Maze

REPORT_EVERY = 2**15


class ReportingTally(Tally):
    def __init__(self, run: SearchRun, listener: Listener) -> None:
        super().__init__(run.search, run.world)
        self.listener, self.joins = listener, 0
        self.free = run.where.count_nodes()

    def joined(self, line: int, side: int, entry: Any) -> Any:
        self.joins += 1
        if self.joins % REPORT_EVERY == 0:
            self.listener.progress(len(self.visits), self.free)
        return super().joined(line, side, entry)


def tally_for(run: SearchRun, listener: Listener | None) -> Tally:
    is_big_graph = isinstance(run.where, Graph) and run.world.size > MAX_DRAWN_VERTICES
    if is_big_graph and run.search.name == "bfs":
        return QuickBfs(run.search, run.world)
    return ReportingTally(run, listener) if listener else Tally(run.search, run.world)


def explore(run: SearchRun, listener: Listener | None = None) -> Exploration:
    world = run.world
    tally = tally_for(run, listener)
    path = tally.run()
    # With no goal the details are the result; and only a maze's are too many to keep.
    if world.goal == NONE or not isinstance(run.where, Maze):
        run.tally = tally
    run.before_goal = path[-2] if len(path) > 1 else NONE
    steps, cost = (len(path) - 1, world.path_cost(path)) if path else (None, None)
    route = array("i", path).tobytes()

    def shades() -> bytes:
        cells = bytearray(world.size)
        for number, cell in enumerate(tally.visits):
            cells[cell] = 1 + number * SHADES // len(tally.visits)
        return bytes(cells)

    result = Result(run.search.name, bool(path), route, steps, cost, *tally.counters(), run=run)
    return Exploration(result, shades)
