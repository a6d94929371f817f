"""A maze or a graph as a function's arguments, and the ready-made ones that it is tried on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from dedale.marking import graphs, mazes
from dedale.marking.answers import OFF
from dedale.marking.exercises.handout import GRID, Boards
from dedale.marking.exercises.values import arguments_in
from dedale.marking.problems import MAX_KEPT, Problem, Promises
from dedale.worlds.graph import Graph
from dedale.worlds.graph.values import arcs_of, as_dictionaries
from dedale.worlds.maze import Maze
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.generators.dice import Dice

TINY_MAZES = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)]  # all of these sizes are tried
# The least and the greatest side, or number of vertices, and how many boards of them.
SEEDED_MAZES = ((2, 3, 56), (3, 5, 40), (5, 9, 20), (9, 14, 4))
SEEDED_GRAPHS = ((3, 5, 80), (5, 8, 56), (8, 14, 16))


@dataclass(frozen=True)
class Posed:
    """This is a problem, with the value that stands for each node in the pupil's code."""

    problem: Problem
    labels: dict[int, Any]

    @cached_property
    def nodes(self) -> dict[Any, int]:
        return {label: node for node, label in self.labels.items()}

    def node(self, label: Any) -> int | None:
        """It gives None for what is no cell, or no vertex of this graph."""
        if not isinstance(self.problem.board, Maze):
            return self.nodes.get(label) if isinstance(label, str | int | tuple) else None
        match label:
            case [int(row), int(col)]:
                return self.nodes.get((row, col), OFF)
        return None


def pose(board: Maze | Graph, numbered: bool = False) -> Posed:
    problem = Problem(board)
    nodes = range(problem.world.size)
    labels = nodes if numbered and isinstance(board, Graph) else board.labels(nodes)
    return Posed(problem, dict(enumerate(labels)))


@lru_cache(maxsize=MAX_KEPT)
def posed_by(arguments: str, directed: bool = False) -> Posed:
    """The arguments are (grid, start, goal) or (graph, start, goal). The goal may be left out."""
    table, start, *goal = arguments_in(arguments)
    if isinstance(table, list) and isinstance(start, int):
        table = dict(enumerate(table))
    if isinstance(table, dict):
        graph = Graph.from_arcs(table, arcs_of(table), directed or None).with_ends(start, *goal)
        return Posed(Problem(graph), {graph.index(vertex): vertex for vertex in table})
    return pose(Maze.from_rows(table, start, *goal))


def arguments_for(board: Maze | Graph, boards: Boards) -> tuple[Any, ...]:
    posed = pose(board, boards.numbered)
    world, labels = posed.problem.world, posed.labels
    ends = [world.start, world.goal] if boards.has_goal else [world.start]
    table: Any
    if boards.kind == GRID:
        assert isinstance(board, Maze)
        table = board.to_rows()
    else:
        table = as_dictionaries(world, {node: labels[node] for node in board.nodes()})
        if not boards.weighted:
            table = {vertex: list(weights) for vertex, weights in table.items()}
    if boards.numbered:
        table = list(table.values())
    return table, *(labels[end] for end in ends)


def fitted(board: Maze | Graph, boards: Boards) -> Maze | Graph:
    """The board keeps what the function is told of. A missing goal is put as far as can be."""
    board = as_named(board.with_options(diagonal=False, order=None), boards)
    if not boards.weighted:
        board = board.without_costs()
    if not boards.has_goal:
        return board.without_goal()
    if board.goal is not None:
        return board
    posed = pose(board)
    return board.with_ends(None, posed.labels[posed.problem.reachable[-1]])


def as_named(board: Maze | Graph, boards: Boards) -> Maze | Graph:
    """Where the function knows the vertices by their numbers, so does the board."""
    if not boards.numbered or isinstance(board, Maze):
        return board
    numbers: dict[str | None, str] = {name: str(n) for n, name in enumerate(board.vertices)}
    start, goal = numbers.get(board.start), numbers.get(board.goal)
    return replace(board, vertices=tuple(numbers.values()), start=start, goal=goal)


def promises_of(boards: Boards) -> Promises:
    return Promises(**dict.fromkeys(boards.promises, True))


def keeps_promises(board: Maze | Graph, boards: Boards) -> bool:
    promises, problem = promises_of(boards), Problem(board)
    if promises.distinct and board.start == board.goal:
        return False
    if promises.solvable and boards.has_goal and not problem.best:
        return False
    if promises.solvable and not boards.has_goal and len(problem.reachable) < len(problem.nodes):
        return False
    return not isinstance(board, Maze) or has_shape(board, promises)


def has_shape(maze: Maze, promises: Promises) -> bool:
    inset, rows = int(promises.bordered), rows_of(maze.costs, maze.cols)
    rim = rows[0] + rows[-1] + bytes(row[0] + row[-1] for row in rows)
    first, last = (inset, inset), (maze.rows - 1 - inset, maze.cols - 1 - inset)
    is_broken = (
        promises.square and maze.rows != maze.cols,
        promises.bordered and any(rim),
        promises.corners and (maze.start, maze.goal or last) != (first, last),
    )
    return not any(is_broken)


def ready_made(boards: Boards) -> list[Maze | Graph]:
    """It gives every tiny board that keeps the promises, then seeded larger ones."""
    promises, dice = promises_of(boards), Dice(2)
    made: list[Maze | Graph] = []
    if boards.kind == GRID:
        tiny = [maze for size in TINY_MAZES for maze in mazes.all_of_size(*size)]
        for maze in tiny + mazes.seeded_mazes(promises.square, promises.corners, SEEDED_MAZES):
            if dressed := mazes.dressed(maze, promises):
                made.append(mazes.with_costs(dressed, dice) if boards.weighted else dressed)
    else:
        max_vertices = 2 if promises.directed else 3
        made += graphs.tiny_graphs(promises.directed, boards.weighted, max_vertices)
        made += graphs.seeded_graphs(promises.directed, boards.weighted, SEEDED_GRAPHS)
    if not boards.has_goal:
        made = [board.without_goal() for board in made]
    return [as_named(board, boards) for board in made if keeps_promises(board, boards)]


def simpler(board: Maze | Graph, boards: Boards) -> Iterator[Maze | Graph]:
    """It gives the boards that have one thing less than that one, and keep the promises."""
    smaller: Iterator[Maze | Graph]
    if isinstance(board, Maze):
        smaller = mazes.simpler(mazes.with_goal(board), promises_of(boards))
    else:
        smaller = graphs.simpler(board)
    for other in smaller:
        other = other if boards.has_goal else other.without_goal()
        if keeps_promises(other, boards):
            yield other
