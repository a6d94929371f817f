"""Runs a search, and keeps its counters and the order of its visits."""

import sys
from _thread import allocate_lock
from array import array
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from dedale.language import DedaleError, Sentence
from dedale.searches.table import Search
from dedale.trace.counters import DISCOVERED, STEPPED_BACK, UNSEEN, VISITED, Counters, counters_of
from dedale.trace.recorder.reporting import compiled
from dedale.worlds import NONE, World
from dedale.worlds.maze import limits
from dedale.worlds.puzzles.states import States

RECURSION_LIMIT = allocate_lock()  # the limit belongs to the whole process
MAX_CALLS_IN_ROUNDS = 1_000_000


class Tally:
    """The watcher of reporting.py. An entry is a node, or a tuple that ends with one."""

    sees_looks = False  # whether it is also told of each neighbour that is looked at
    max_calls_in_rounds = MAX_CALLS_IN_ROUNDS

    def __init__(self, search: Search, world: World) -> None:
        check_fit(search, world)
        self.search, self.world = search, world
        self.parents = array("i", [NONE]) * world.size
        # Both sides may reach a node. Its parent is then that of the side which visits it.
        self.has_sides = len(search.frontiers) > 1
        self.links = [array("i", self.parents), array("i", self.parents)] if self.has_sides else []
        self.current = NONE  # in a recursion, the node of the call under way
        self.ranked, self.recursive = search.kind == "priority", search.kind == "calls"
        self.marks = bytearray(world.size)  # the stage of each node
        self.visits = array("i")
        self.waiting = self.max_frontier = 0

    def run(self, lines: bool = False) -> list[int]:
        """The path found, which is empty if there is none."""
        search, world = self.search, self.world
        names = {**search.function.__globals__, "watcher": self}
        names["arcs_into"] = attrgetter("incoming")  # a world need not list its nodes for that
        exec(compiled(search, lines, self.sees_looks), names)
        estimates = [world.estimates] if search.informed else []
        if search.estimates and isinstance(world, States):
            estimates = [world.estimates_named(search.estimates)]
        depth = limits.MAX_CALLS if self.recursive else 0
        raise_recursion_limit(depth)
        try:
            return names[search.function.__name__](world, world.start, world.goal, *estimates) or []
        except DedaleError as error:
            raise error.with_traceback(None) from None  # else it would list a million calls
        finally:
            raise_recursion_limit(-depth)
            names.clear()  # it holds the function that holds it

    def seeded(self, line: int, side: int, entries: Iterable[Any]) -> None:
        for entry in entries:
            self.joined(line, side, entry)

    def joined(self, line: int, side: int, entry: Any) -> Any:
        node = entry[-1] if self.ranked else entry
        self.waiting += 1
        if self.waiting > self.max_frontier:
            self.max_frontier = self.waiting
        if self.recursive:
            self.called(node)
        elif self.marks[node] == UNSEEN:
            self.marks[node] = DISCOVERED
        return entry

    def called(self, node: int) -> None:
        """It is visited at once, and its call stays on the stack."""
        if self.waiting > limits.MAX_CALLS:
            raise DedaleError("error.too_deep", limit=limits.MAX_CALLS)
        if self.search.numbers and len(self.visits) == self.max_calls_in_rounds:
            name = Sentence(f"{self.search.name}.title")
            raise DedaleError("error.too_many_calls", search=name, limit=len(self.visits))
        self.parents[node], self.current = self.current, node
        if self.marks[node] == UNSEEN:
            self.marks[node] = VISITED
        self.visits.append(node)

    def left(self, line: int, side: int, entry: Any) -> Any:
        node = entry[-1] if self.ranked else entry
        self.waiting -= 1
        if self.recursive:
            self.marks[node], self.current = STEPPED_BACK, self.parents[node]
        elif self.marks[node] != VISITED:
            self.marks[node] = VISITED
            self.visits.append(node)
            if self.has_sides:
                self.parents[node] = self.links[side][node]
        return entry

    def linked(self, line: int, side: int, node: int, parent: int) -> None:
        (self.links[side] if self.has_sides else self.parents)[node] = parent

    def traced(self, line: int, path: list[int]) -> list[int]:
        return path

    def returned(self, line: int, path: list[int] | None) -> list[int] | None:
        return path

    def counted(self, line: int, place: int, number: int) -> None:
        """Only a trace has a use for it."""

    def happened(self, line: int, event: int, node: int) -> None:
        """Only a trace has a use for it."""

    def cleared(self, line: int, _: None) -> None:
        """The counters go on from round to round."""

    def counters(self) -> Counters:
        """A search that goes by rounds counts a node at each visit, since that is its price."""
        counters = counters_of(self.marks, self.max_frontier)
        return counters._replace(visited=len(self.visits))


def check_fit(search: Search, world: World) -> None:
    name = Sentence(f"{search.name}.name")
    if search.needs_goal and world.goal == NONE:
        raise DedaleError("error.needs_goal", search=name)
    if search.informed and (lacking := world.unestimated()):
        key = "error.no_estimates" if len(lacking) == world.size else "error.some_estimates"
        raise DedaleError(key, search=name, name=lacking[0], count=len(lacking))
    if search.minimises == "cost" and (arc := world.negative_arc()):
        raise DedaleError("error.negative_weight", search=name, **arc)


def raise_recursion_limit(calls: int) -> None:
    with RECURSION_LIMIT:
        sys.setrecursionlimit(sys.getrecursionlimit() + calls)
