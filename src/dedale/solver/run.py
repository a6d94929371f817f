"""Which search ran on what. It can run again, for details that are too large to keep every time."""

from collections.abc import Iterable
from functools import cached_property
from itertools import repeat
from typing import Any

from dedale.searches.table import Search
from dedale.trace.recorder.tally import Tally
from dedale.worlds import World
from dedale.worlds.graph import Graph
from dedale.worlds.graph.weights import from_units
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.network import Network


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
        if isinstance(self.where, Graph):
            return Network(self.where)
        return Grid(self.where, *self.ends)

    @cached_property
    def tally(self) -> Tally:
        tally = Tally(self.search, self.world)
        tally.run()
        return tally

    def named(self, nodes: Iterable[int]) -> list[Any]:
        if isinstance(self.where, Graph):
            names = self.where.vertices
            return [names[node] for node in nodes]
        cols = self.where.cols
        return list(map(divmod, nodes, repeat(cols)))

    def visits(self, count: int | None = None) -> list[Any]:
        """All, or the first `count`: a big maze has millions."""
        return self.named(self.tally.visits[:count])

    def parents(self, count: int | None = None) -> list[Any]:
        """Of each visit; the start's is None."""
        parents = self.tally.parents
        return [None, *self.named([parents[node] for node in self.tally.visits[1:count]])]

    def distances(self, count: int | None = None) -> list[float]:
        """Of each visit. A parent is always visited before its children."""
        world, parents = self.world, self.tally.parents
        by_cost = self.search.minimises == "cost"
        totals = {world.start: 0}
        for node in self.tally.visits[1:count]:
            parent = parents[node]
            totals[node] = totals[parent] + (world[parent][node] if by_cost else 1)
        if by_cost and world.unit > 1:
            return [from_units(total, world.unit) for total in totals.values()]
        return list(totals.values())
