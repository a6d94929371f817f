"""The one table of the searches."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dedale.language import DedaleError
from dedale.maze import Maze
from dedale.searches.astar import astar
from dedale.searches.backtracking import backtracking
from dedale.searches.bfs import bfs
from dedale.searches.dfs import dfs
from dedale.searches.dijkstra import dijkstra
from dedale.searches.greedy import greedy
from dedale.searches.paths import Path


@dataclass(frozen=True)
class Search:
    function: Callable[..., Path | None]
    kind: Literal["queue", "stack", "calls", "priority"]  # of its frontier
    frontier: str  # the variable that holds it
    # The number by which cells come out, which the board writes on them. A priority queue's
    # entries begin with it, then for f with h, and end with the cell.
    label: Literal["distance", "g", "h", "f"] | None = None
    minimises: Literal["steps", "cost"] | None = None
    parents: str | None = "parent"  # the variable that holds them
    nodes: tuple[str, str] = ("cell", "near")  # the variables that sentences speak of

    @cached_property
    def name(self) -> str:
        return self.function.__name__

    @property
    def informed(self) -> bool:
        """Whether it takes estimates, as a fourth argument."""
        return self.label in ("h", "f")


SEARCHES = {
    search.name: search
    for search in (
        Search(bfs, "queue", "queue", "distance", "steps"),
        Search(dfs, "stack", "stack"),
        Search(backtracking, "calls", "path", parents=None),
        Search(dijkstra, "priority", "queue", "g", "cost"),
        Search(greedy, "priority", "queue", "h"),
        Search(astar, "priority", "queue", "f", "cost"),
    )
}


def search_named(name: str) -> Search:
    search = SEARCHES.get(str(name).lower().replace("*", "star"))
    if search is None:
        raise DedaleError("error.search", name=str(name), names=list(SEARCHES))
    return search


def choose_search(name: str | None, maze: Maze) -> Search:
    """The search named; else BFS, or A* where the fewest steps may not be the cheapest."""
    if name is None:
        name = "astar" if maze.dearest > 1 or maze.moves.diagonal else "bfs"
    return search_named(name)
