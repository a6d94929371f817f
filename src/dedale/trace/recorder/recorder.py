"""Writes down what a search reports, as a trace."""

from array import array
from bisect import bisect
from dataclasses import replace
from functools import partial
from typing import Any

from dedale.language import DedaleError
from dedale.searches.table import Search, choose_search
from dedale.trace.counters import VISITED
from dedale.trace.recorder.header import (
    BACK_ARCS,
    FROM_GOAL,
    FRONTIERS,
    LEFT_BEHIND,
    LINKS,
    PATH,
    VISITS,
    first_event,
    trace_of,
)
from dedale.trace.recorder.tally import Tally
from dedale.trace.trace import ADD, END, LINE, REMOVE, SET, Trace
from dedale.worlds import NONE, World
from dedale.worlds.boards import Searchable
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.grid import Grid
from dedale.worlds.maze.limits import check_replay_size
from dedale.worlds.network import Network
from dedale.worlds.puzzles import StatePuzzle
from dedale.worlds.puzzles.states import States

MAX_REPLAYED_CALLS = 100_000


def record(
    where: Searchable,
    algorithm: str | None = None,
    *,
    lines: bool = False,
    push: str = "reversed",
) -> Trace:
    """The trace of a search from the start; with `lines`, of each line that ran too."""
    return record_on(world_of(where), choose_search(algorithm, where, push), lines)


def world_of(where: Searchable) -> World:
    """Of something that is small enough to replay."""
    if isinstance(where, StatePuzzle):
        if not where.is_small and (obstacle := where.obstacle()):
            raise DedaleError(obstacle.key, **obstacle.values)
        return States(where)
    if isinstance(where, Graph):
        where.check_drawn_size()
        return Network(laid_out(where))
    check_replay_size(where.rows, where.cols)
    return Grid(where)


def record_on(world: World, search: Search, lines: bool = False) -> Trace:
    recorder = Recorder(search, world)
    path = recorder.run(lines)
    recorder.end(path)
    trace = trace_of(recorder, path, recorder.rows, array("d", recorder.numbers), recorder.peaks)
    return trace if lines else replace(trace, with_lines=partial(record_on, world, search, True))


class Recorder(Tally):
    max_calls_in_rounds = MAX_REPLAYED_CALLS

    def __init__(self, search: Search, world: World) -> None:
        super().__init__(search, world)
        self.rows = array("i")
        self.write = self.rows.fromlist
        self.numbers: list[float] = []
        self.ranking: list[Any] = []  # a priority queue's entries, in the order they will leave
        self.counts = [0, 0]  # of the entries that wait, on each side
        self.peaks = [0] * (first_event(search) + len(search.events) + len(search.numbers))
        # Of each container that only grows, until the board is wiped: its nodes, and their places.
        self.held: list[dict[int, int]] = [{} for _ in self.peaks]
        self.visited: list[int] = []  # in this round
        self.distances = {NONE: -1}
        self.last_line, self.traced_back = 0, False
        self.on_path: dict[int, tuple[int, int]] = {}  # where each call will go, and if by itself
        self.sees_looks = self.recursive and search.is_basic and isinstance(world, Network)

    def joined(self, line: int, side: int, entry: Any) -> Any:
        frontier, place = FRONTIERS[side], self.counts[side]
        self.counts[side] += 1
        if place == self.peaks[frontier]:
            self.peaks[frontier] += 1
        if self.ranked:
            place, value = bisect(self.ranking, entry), self.numbered(entry)
            self.ranking.insert(place, (*entry, value))
            self.write([ADD, line, frontier, place, entry[-1], value])
        else:
            self.write([ADD, line, frontier, place, entry, NONE])
        if self.recursive:
            self.enter(line, entry)
        return Tally.joined(self, line, side, entry)

    def enter(self, line: int, node: int) -> None:
        if self.search.numbers:  # it may have been left earlier in this round
            for container in (LEFT_BEHIND, *range(first_event(self.search), len(self.held))):
                self.release(line, container, node)
        if self.waiting:
            self.linked(line, 0, node, self.current)
        self.visit(line, node, self.current)
        self.on_path[node] = LEFT_BEHIND, 0

    def left(self, line: int, side: int, entry: Any) -> Any:
        node, value = entry, NONE
        if self.ranked:
            node, value = entry[-1], self.ranking.pop(0)[-1]
        self.counts[side] -= 1
        place = self.counts[side] if self.search.kind in ("stack", "calls") else 0
        self.write([REMOVE, line, FRONTIERS[side], place, node, value])
        if self.recursive:
            self.step_back(line, node)
        elif self.marks[node] != VISITED:
            self.visit(line, node, (self.links[side] if self.has_sides else self.parents)[node])
            if side:
                self.hold(line, FROM_GOAL, node, NONE)
        return Tally.left(self, line, side, entry)

    def step_back(self, line: int, node: int) -> None:
        """A call beneath which the search was stopped is no dead end, and neither is its caller."""
        container, is_own = self.on_path.pop(node)
        if container == LEFT_BEHIND:
            self.hold(line, container, node, len(self.held[container]) + 1)
            return
        self.hold(line, container, node, is_own)
        if self.on_path:
            self.on_path[self.parents[node]] = container, 0

    def happened(self, line: int, event: int, node: int) -> None:
        container = first_event(self.search) + event
        if self.recursive:
            self.on_path[node] = container, 1
        else:
            self.hold(line, container, node, 1)

    def counted(self, line: int, place: int, number: int) -> None:
        container = first_event(self.search) + len(self.search.events) + place
        self.peaks[container] = number
        self.write([ADD, line, container, 0, NONE, number])

    def cleared(self, line: int, _: None) -> None:
        for container, nodes in ((VISITS, self.visited), *enumerate(self.held)):
            for place, node in reversed(list(enumerate(nodes))):
                self.write([REMOVE, line, container, place, node, NONE])
        self.visited, self.held = [], [{} for _ in self.held]

    def looked(self, line: int, near: int) -> None:
        """An edge back to the parent is the one that the search came by, and closes no cycle."""
        assert isinstance(self.world, Network)
        came_by = near == self.parents[self.current] and not self.world.graph.directed
        if near in self.on_path and not came_by:
            self.write([ADD, line, BACK_ARCS, self.peaks[BACK_ARCS], near, self.current])
            self.peaks[BACK_ARCS] += 1

    def visit(self, line: int, node: int, parent: int) -> None:
        distance = self.distances[node] = self.distances[parent] + 1
        self.write([ADD, line, VISITS, len(self.visited), node, distance])
        self.visited.append(node)

    def linked(self, line: int, side: int, node: int, parent: int) -> None:
        Tally.linked(self, line, side, node, parent)
        self.hold(line, LINKS[side], node, parent)

    def hold(self, line: int, container: int, node: int, value: int) -> None:
        places = self.held[container]
        op = SET if node in places else ADD
        self.write([op, line, container, places.setdefault(node, len(places)), node, value])

    def release(self, line: int, container: int, node: int) -> None:
        places = self.held[container]
        if node in places:
            self.write([REMOVE, line, container, list(places).index(node), node, NONE])
            del places[node]

    def returned(self, line: int, path: list[int] | None) -> list[int] | None:
        self.last_line = line
        return path

    def traced(self, line: int, path: list[int]) -> list[int]:
        self.traced_back = True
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
