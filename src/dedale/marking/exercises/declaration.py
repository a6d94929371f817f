"""What a teacher writes in an exercise's file: `@marked`, and the ready-made cases."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from textwrap import dedent
from typing import Any, TypeVar

from dedale.marking.exercises.handout import GRAPH, GRID, Boards
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

F = TypeVar("F")
Tree = tuple["Tree", int, "Tree"] | None


@dataclass(frozen=True)
class Declaration:
    cases: Any = None
    compare: Any = "equal"
    points: Any = 1
    build: Any = None
    given: bool = False
    alias: str = ""
    calls: str = ""

    def __call__(self, function: F) -> F:
        return function


@dataclass(frozen=True)
class ReadyMade:
    boards: Boards
    board: Maze | Graph | None  # the one that pupils see first


def marked(
    cases: Any = None,
    *,
    compare: str | Callable[..., object] = "equal",
    points: float = 1,
    build: Callable[..., tuple[Any, ...]] | None = None,
    given: bool = False,
    alias: str = "",
    calls: str = "",
) -> Declaration:
    """Declares how a function is marked, and leaves the function unchanged."""
    return Declaration(cases, compare, points, build, given, alias, calls)


def mazes(
    board: str | None = None,
    *,
    goal: bool = True,
    mud: bool = False,
    solvable: bool = False,
    distinct: bool = False,
    square: bool = False,
    bordered: bool = False,
    corners: bool = False,
) -> ReadyMade:
    """The cases are (grid, start, goal), where 0 is floor, 1 a wall, and 2 to 9 mud."""
    promises = promised(
        solvable=solvable, distinct=distinct, square=square, bordered=bordered, corners=corners
    )
    return ReadyMade(Boards(GRID, goal, mud, promises), maze_in(board) if board else None)


def graphs(
    board: Mapping[Any, Any] | str | None = None,
    *,
    ends: Sequence[object] = (),
    positions: Mapping[Any, Any] | None = None,
    goal: bool = True,
    weights: bool = False,
    directed: bool = False,
    numbered: bool = False,
    solvable: bool = False,
    distinct: bool = False,
) -> ReadyMade:
    """The cases are (graph, start, goal). A board in text is a maze, whose cells are vertices."""
    promises = promised(solvable=solvable, distinct=distinct, directed=directed)
    boards = Boards(GRAPH, goal, weights, promises, numbered)
    if not board:
        return ReadyMade(boards, None)
    if isinstance(board, str):
        return ReadyMade(boards, maze_in(board))
    graph = Graph.from_dict(board)
    graph = graph.with_ends(*(ends or graph.vertices[:1]))
    return ReadyMade(boards, graph.with_positions(positions) if positions else graph)


def trees(*, search: bool = False, empty: bool = True) -> Callable[[Random, int], tuple[Tree]]:
    """Each case is one binary tree: None, or (left, value, right). No value comes twice."""

    def case(rng: Random, size: int) -> tuple[Tree]:
        count = size if empty else size + 1
        values = rng.sample(range(1, 3 * count + 1), count)
        return (tree_of(sorted(values) if search else values, rng),)

    return case


def tree_of(values: list[int], rng: Random) -> Tree:
    if not values:
        return None
    root = rng.randrange(len(values))
    return tree_of(values[:root], rng), values[root], tree_of(values[root + 1 :], rng)


def promised(**promises: bool) -> list[str]:
    return [name for name, is_made in promises.items() if is_made]


def maze_in(text: str) -> Maze:
    return Maze.from_text(dedent(text).strip("\n"))
