"""Writes down what a search reports, as a trace."""

from array import array
from bisect import bisect
from dataclasses import replace
from functools import partial
from typing import Any

from dedale.searches.table import Search, choose_search
from dedale.trace.counters import VISITED
from dedale.trace.recorder.header import (
    BACK_ARCS,
    FRONTIER,
    LEFT_BEHIND,
    PARENTS,
    PATH,
    VISITS,
    trace_of,
)
from dedale.trace.recorder.listing import listing_of
from dedale.trace.recorder.tally import Tally
from dedale.trace.trace import ADD, END, LINE, REMOVE, SET, Trace
from dedale.worlds import NONE, World
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Maze
from dedale.worlds.maze.limits import check_replay_size
from dedale.worlds.network import Network


def record(
    where: Maze | Graph,
    algorithm: str | None = None,
    *,
    lines: bool = False,
    push: str = "reversed",
) -> Trace:
    """The trace of a search from the start; with `lines`, of each line that ran too."""
    return record_on(world_of(where), choose_search(algorithm, where, push), lines)


def world_of(where: Maze | Graph) -> World:
    """Of something that is small enough to replay."""
    if isinstance(where, Graph):
        where.check_drawn_size()
        return Network(laid_out(where))
    check_replay_size(where.rows, where.cols)
    return Grid(where)


def record_on(world: World, search: Search, lines: bool = False) -> Trace:
    recorder = Recorder(search, world)
    path = recorder.run(lines)
    recorder.end(path)
    numbers = array("d", recorder.numbers)
    trace = trace_of(recorder, path, recorder.rows, numbers, recorder.back_arcs)
    return trace if lines else replace(trace, with_lines=partial(record_on, world, search, True))


class Recorder(Tally):
    def __init__(self, search: Search, world: World) -> None:
        super().__init__(search, world)
        self.rows = array("i")
        self.write = self.rows.fromlist
        self.numbers: list[float] = []
        self.ranking: list[Any] = []  # a priority queue's entries, in the order they will leave
        self.places: dict[int, int] = {}  # of each node, among the parents
        self.distances = {NONE: -1}
        self.last_line = len(listing_of(search).lines) - 1
        self.traced_back = False
        self.steps_back = self.back_arcs = 0
        self.on_path: set[int] = set()
        self.sees_looks = self.recursive and isinstance(world, Network)

    def joined(self, line: int, entry: Any) -> Any:
        if self.ranked:
            place, value = bisect(self.ranking, entry), self.numbered(entry)
            self.ranking.insert(place, (*entry, value))
            self.write([ADD, line, FRONTIER, place, entry[-1], value])
        elif self.recursive:
            self.write([ADD, line, FRONTIER, self.waiting, entry, NONE])
            if self.waiting:
                self.linked(line, entry, self.current)
            self.visit(line, entry)
            self.on_path.add(entry)
        else:
            self.write([ADD, line, FRONTIER, self.waiting, entry, NONE])
        return Tally.joined(self, line, entry)

    def left(self, line: int, entry: Any) -> Any:
        node, value = entry, NONE
        if self.ranked:
            node, value = entry[-1], self.ranking.pop(0)[-1]
        place = self.waiting - 1 if self.search.kind in ("stack", "calls") else 0
        self.write([REMOVE, line, FRONTIER, place, node, value])
        if self.recursive:
            self.write([ADD, line, LEFT_BEHIND, self.steps_back, node, self.steps_back + 1])
            self.steps_back += 1
            self.on_path.remove(node)
        elif self.marks[node] != VISITED:
            self.visit(line, node)
        return Tally.left(self, line, entry)

    def looked(self, line: int, near: int) -> None:
        """An edge back to the parent is the one that the search came by, and closes no cycle."""
        assert isinstance(self.world, Network)
        came_by = near == self.parents[self.current] and not self.world.graph.directed
        if near in self.on_path and not came_by:
            self.write([ADD, line, BACK_ARCS, self.back_arcs, near, self.current])
            self.back_arcs += 1

    def visit(self, line: int, node: int) -> None:
        distance = self.distances[node] = self.distances[self.parents[node]] + 1
        self.write([ADD, line, VISITS, len(self.visits), node, distance])

    def linked(self, line: int, node: int, parent: int) -> None:
        op = SET if node in self.places else ADD
        self.parents[node] = parent
        self.write(
            [op, line, PARENTS, self.places.setdefault(node, len(self.places)), node, parent]
        )

    def traced(self, line: int, path: list[int]) -> list[int]:
        self.last_line, self.traced_back = line, True
        for place, node in enumerate(reversed(path)):
            self.write([ADD, line, PATH, place, node, NONE])
        return path

    def ran(self, line: int, holds: object, variables: dict[str, int]) -> object:
        cell, near = (variables.get(name, NONE) for name in self.search.nodes)
        self.write([LINE, line, NONE, int(bool(holds)), cell, near])
        return holds

    def end(self, path: list[int]) -> None:
        """A path that was not traced back appears with the end, all at once."""
        self.write([END, self.last_line, NONE, NONE, NONE, NONE])
        if not self.traced_back:
            self.traced(self.last_line, path)

    def numbered(self, entry: Any) -> int:
        """Keeps the entry's g, h and f, and says where."""
        label, unit = self.search.label, self.world.unit
        h = entry[0] if label == "h" else entry[1] if label == "f" else 0
        self.numbers += (entry[0] - h) / unit, h / unit, entry[0] / unit
        return len(self.numbers) // 3 - 1
