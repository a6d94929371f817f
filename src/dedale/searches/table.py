"""The one table of the searches."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dedale.language import DedaleError
from dedale.maze import Cell, Maze, Path
from dedale.searches.astar import astar
from dedale.searches.backtracking import backtracking
from dedale.searches.bfs import bfs
from dedale.searches.dfs import dfs
from dedale.searches.dijkstra import dijkstra
from dedale.searches.greedy import greedy


@dataclass(frozen=True)
class Search:
    function: Callable[[Maze, Cell, Cell], Path | None]
    frontier: Literal["queue", "stack", "calls", "priority"]
    # The number by which cells come out, which the board writes on them.
    label: Literal["distance", "g", "h", "f"] | None = None
    minimises: Literal["steps", "cost"] | None = None

    @cached_property
    def name(self) -> str:
        return self.function.__name__


SEARCHES = {
    search.name: search
    for search in (
        Search(bfs, "queue", "distance", "steps"),
        Search(dfs, "stack"),
        Search(backtracking, "calls"),
        Search(dijkstra, "priority", "g", "cost"),
        Search(greedy, "priority", "h"),
        Search(astar, "priority", "f", "cost"),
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
