"""The one table of the searches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from dedale.language import DedaleError
from dedale.searches.astar import astar
from dedale.searches.backtracking import backtracking
from dedale.searches.bfs import bfs
from dedale.searches.bidirectional import bidirectional
from dedale.searches.deepening import deepening
from dedale.searches.dfs import dfs
from dedale.searches.dijkstra import dijkstra
from dedale.searches.greedy import greedy
from dedale.searches.paths import Path
from dedale.worlds.boards import Searchable
from dedale.worlds.graph import Graph
from dedale.worlds.puzzles import StatePuzzle

PUSHES = ("reversed", "listed")


@dataclass(frozen=True)
class Search:
    """A search declares every container of its listing, by its variable. Any other is refused."""

    function: Callable[..., Path | None]
    kind: Literal["queue", "stack", "calls", "priority"]  # of its frontiers
    frontiers: tuple[str, ...]  # the first grows from the start, and a second from the goal
    # The number by which cells come out, which the board writes on them. A priority queue's
    # entries begin with it, then for f with h, and end with the cell.
    label: Literal["distance", "g", "h", "f"] | None = None
    minimises: Literal["steps", "cost"] | None = None
    parents: tuple[str, ...] = ("parent",)  # of each frontier
    tables: tuple[str, ...] = ()  # what else it knows of the nodes. To clear one wipes the board
    numbers: tuple[str, ...] = ()  # each is a counter, and a new value begins a round
    # Each is the sentence of a test, and a colour. The current node takes it when that test holds.
    events: tuple[tuple[str, str], ...] = ()
    nodes: tuple[str, str] = ("cell", "near")  # the variables that sentences speak of
    # What is replaced in its source, and by what, before it is shown and run.
    rewrites: tuple[tuple[str, str], ...] = ()
    push: str = "reversed"  # the order in which a stack is given a node's neighbours
    world: str = "maze"  # what its listing speaks of: a maze, a graph or a puzzle
    estimates: str = ""  # their name in a puzzle's file, if they are not its usual ones
    variant: str = ""  # the name that it then goes by

    @cached_property
    def name(self) -> str:
        return self.variant or self.function.__name__

    @property
    def convention(self) -> str:
        """This names the sentence that says how it orders its visits."""
        return "convention_listed" if self.push == "listed" else "convention"

    @property
    def informed(self) -> bool:
        """It tells whether it takes estimates, as a fourth argument."""
        return self.label in ("h", "f")

    @property
    def is_basic(self) -> bool:
        """It makes one round, from one end. The others need a goal, and have no worksheet."""
        return len(self.frontiers) == 1 and not self.numbers

    @property
    def needs_goal(self) -> bool:
        return self.informed or not self.is_basic


SEARCHES = {
    search.name: search
    for search in (
        Search(bfs, "queue", ("queue",), "distance", "steps"),
        Search(dfs, "stack", ("stack",), tables=("visited",)),
        Search(backtracking, "calls", ("path",), parents=(), tables=("visited",)),
        Search(dijkstra, "priority", ("queue",), "g", "cost", tables=("best", "visited")),
        Search(greedy, "priority", ("queue",), "h"),
        Search(astar, "priority", ("queue",), "f", "cost", tables=("best", "visited")),
        Search(
            deepening,
            "calls",
            ("path",),
            minimises="steps",
            parents=(),
            tables=("depth",),
            numbers=("limit",),
            events=(("cut_off", "finishedSand"),),
        ),
        Search(
            bidirectional,
            "queue",
            ("forward", "backward"),
            "distance",
            "steps",
            parents=("parent", "child"),
            events=(("meeting", "pink"),),
        ),
    )
}


MISPLACED = replace(SEARCHES["astar"], estimates="rough_estimates", variant="misplaced")
WITH_VARIANTS = SEARCHES | {MISPLACED.name: MISPLACED}


def searches_for(where: Searchable) -> dict[str, Search]:
    has_variants = isinstance(where, StatePuzzle) and MISPLACED.estimates in where.rules
    return WITH_VARIANTS if has_variants else SEARCHES


def search_named(name: str) -> Search:
    search = WITH_VARIANTS.get(str(name).lower().replace("*", "star"))
    if search is None:
        raise DedaleError("error.search", name=str(name), names=list(SEARCHES))
    return search


def choose_search(name: str | None, where: Searchable, push: str = "reversed") -> Search:
    """It is the search named; else BFS, or one that minimises the cost if steps differ in cost."""
    if push not in PUSHES:
        raise DedaleError("cli.choice", option="push", value=str(push), names=list(PUSHES))
    search = search_named(usual_search(where) if name is None else name)
    if search.name not in searches_for(where):
        raise DedaleError("error.only_for_tiles", search=search.name)
    if search.name == "dfs" and push == "listed":
        rewrite = ("reversed(maze[cell])", "maze[cell]")
        search = replace(search, rewrites=(rewrite,), push=push)
    if isinstance(where, StatePuzzle):
        return speaking_of(search, "puzzle", "state")
    return for_graphs(search) if isinstance(where, Graph) else search


def usual_search(where: Searchable, goal_given: bool = False) -> str:
    if isinstance(where, StatePuzzle):
        return "bfs"
    if isinstance(where, Graph):
        return "bfs" if where.weights is None else "dijkstra"
    if where.dearest == 1 and not where.moves.diagonal:
        return "bfs"
    return "astar" if where.goal or goal_given else "dijkstra"


def for_graphs(search: Search) -> Search:
    if search.name == "astar":  # a graph's estimates may have a vertex visited too early
        rewrite = ("g < best[near]", "(g < best[near] and near not in visited)")
        search = replace(search, rewrites=(*search.rewrites, rewrite))
    return speaking_of(search, "graph", "vertex")


def speaking_of(search: Search, world: str, node: str) -> Search:
    rewrites = (*search.rewrites, ("maze", world), ("cell", node))
    nodes = (search.nodes[0].replace("cell", node), search.nodes[1])
    return replace(search, rewrites=rewrites, nodes=nodes, world=world)
