"""Which search ran on what. It can run again, for details that are too large to keep every time."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from dedale.searches.table import Search
from dedale.trace.recorder.tally import Tally
from dedale.worlds import NONE, World
from dedale.worlds.boards import Searchable, as_world
from dedale.worlds.graph.weights import from_units
from dedale.worlds.maze import Cell
from dedale.worlds.puzzles import StatePuzzle
from dedale.worlds.puzzles.states import States


class SearchRun:
    def __init__(
        self,
        search: Search,
        where: Searchable,
        start: Cell | None = None,
        goal: Cell | None = None,
    ) -> None:
        """A maze may be given other ends than its own, which spares copying it."""
        self.search, self.where, self.ends = search, where, (start, goal)
        self.before_goal = NONE  # on the path that was found

    @cached_property
    def world(self) -> World:
        return as_world(self.where, *self.ends)

    @cached_property
    def tally(self) -> Tally:
        tally = Tally(self.search, self.world)
        tally.run()
        return tally

    def labels(self, nodes: Sequence[int]) -> list[Any]:
        if not isinstance(self.where, StatePuzzle):
            return self.where.labels(nodes)
        assert isinstance(self.world, States)
        return [self.world.state(node, self.before_goal) for node in nodes]

    def visits(self, count: int | None = None) -> list[Any]:
        """It gives all, or the first `count`: a big maze has millions."""
        return self.labels(self.tally.visits[:count])

    def parents(self, count: int | None = None) -> list[Any]:
        """Each visit has one, or None where the search began."""
        parents = [self.tally.parents[node] for node in self.tally.visits[:count]]
        labels = iter(self.labels([parent for parent in parents if parent != NONE]))
        return [None if parent == NONE else next(labels) for parent in parents]

    def distances(self, count: int | None = None) -> list[float]:
        """Each visit has one, along the parents."""
        world, parents, visits = self.world, self.tally.parents, self.tally.visits[:count]
        by_cost = self.search.minimises == "cost"
        totals = {node: 0 for node in visits if parents[node] == NONE}
        for node in visits:
            chain = [node]
            while chain[-1] not in totals:
                chain.append(parents[chain[-1]])
            for parent, child in pairwise(reversed(chain)):
                totals[child] = totals[parent] + (world[parent][child] if by_cost else 1)
        if by_cost and world.unit > 1:
            return [from_units(totals[node], world.unit) for node in visits]
        return [totals[node] for node in visits]
