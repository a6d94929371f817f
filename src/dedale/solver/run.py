"""Which search ran on what. It can run again, for details that are too large to keep every time."""

from functools import cached_property
from typing import Any

from dedale.searches.table import Search
from dedale.trace.recorder.tally import Tally
from dedale.worlds import World
from dedale.worlds.boards import as_world
from dedale.worlds.graph import Graph
from dedale.worlds.graph.weights import from_units
from dedale.worlds.maze import Cell, Maze


class SearchRun:
    def __init__(
        self,
        search: Search,
        where: Maze | Graph,
        start: Cell | None = None,
        goal: Cell | None = None,
    ) -> None:
        """A maze may be given other ends than its own, which spares copying it."""
        self.search, self.where, self.ends = search, where, (start, goal)

    @cached_property
    def world(self) -> World:
        return as_world(self.where, *self.ends)

    @cached_property
    def tally(self) -> Tally:
        tally = Tally(self.search, self.world)
        tally.run()
        return tally

    def visits(self, count: int | None = None) -> list[Any]:
        """It gives all, or the first `count`: a big maze has millions."""
        return self.where.labels(self.tally.visits[:count])

    def parents(self, count: int | None = None) -> list[Any]:
        """Each visit has one. The start's is None."""
        parents = self.tally.parents
        return [None, *self.where.labels([parents[node] for node in self.tally.visits[1:count]])]

    def distances(self, count: int | None = None) -> list[float]:
        """Each visit has one. A parent is always visited before its children."""
        world, parents = self.world, self.tally.parents
        by_cost = self.search.minimises == "cost"
        totals = {world.start: 0}
        for node in self.tally.visits[1:count]:
            parent = parents[node]
            totals[node] = totals[parent] + (world[parent][node] if by_cost else 1)
        if by_cost and world.unit > 1:
            return [from_units(total, world.unit) for total in totals.values()]
        return list(totals.values())
