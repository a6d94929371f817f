"""Finds boards that are worth asking about, all different and of like difficulty."""

from dataclasses import dataclass

from dedale.language import DedaleError
from dedale.searches.table import search_named
from dedale.trace import Trace
from dedale.trace.recorder import record
from dedale.trace.trace import SET
from dedale.worksheet.copies import copies_of
from dedale.worksheet.problem import SheetProblem, problem_on
from dedale.worksheet.random_boards import random_graph, random_maze
from dedale.worksheet.short_questions import frontier_objection
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.maze.moves import USUAL_ORDER

MIN_SIDE, MAX_SIDE = 4, 6
MAX_TRIES = 10_000  # for each board
MIN_MOVES = 3  # from the start to the goal
MIN_VISITED = 0.6  # of the nodes


@dataclass(frozen=True)
class Recipe:
    algorithm: str = "bfs"
    on_graph: bool = True
    size: tuple[int, int] | None = None  # of a grid; by default, one that suits the search
    order: str = USUAL_ORDER  # of a cell's neighbours
    push: str = "reversed"
    visits_all: bool = False

    @property
    def weighted(self) -> bool:
        return search_named(self.algorithm).kind == "priority"

    @property
    def grid_size(self) -> tuple[int, int]:
        """A priority queue's table has a column for each cell."""
        return self.size or ((4, 4) if self.weighted else (4, 5))


def generated_problems(recipe: Recipe, count: int, seed: int, language: str) -> list[SheetProblem]:
    """More copies from the same seed begin with the same ones."""
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in recipe.grid_size):
        raise DedaleError("error.worksheet_size", low=MIN_SIDE, high=MAX_SIDE)
    dice = Dice(seed)
    return copies_of(lambda: random_problem(recipe, dice, language), count, MAX_TRIES)


def random_problem(recipe: Recipe, dice: Dice, language: str) -> SheetProblem | None:
    board = random_board(recipe, dice)
    if not is_instructive(board, recipe):
        return None
    where = board.without_goal() if recipe.visits_all else board
    problem = problem_on(where, recipe.algorithm, language, recipe.push)
    is_over_too_soon = frontier_objection(problem)
    return None if is_over_too_soon else problem


def random_board(recipe: Recipe, dice: Dice) -> Maze | Graph:
    if recipe.on_graph:
        return random_graph(dice, recipe.weighted)
    return random_maze(dice, *recipe.grid_size, Moves(order=recipe.order), recipe.weighted)


def is_instructive(board: Maze | Graph, recipe: Recipe) -> bool:
    """It tells whether the wrong search, or a guess, would give a wrong answer."""
    breadth = record(board, "bfs")
    if len(breadth.path) <= MIN_MOVES:
        return False
    depth = record(board, "dfs", push=recipe.push)
    if depth.path == breadth.path or visits_of(depth) == visits_of(breadth):
        return False
    if recipe.weighted and not costs_matter(board, breadth):
        return False
    count = board.count_nodes()
    if len(visits_of(record(board.without_goal(), "bfs"))) < count:
        return False
    run = record(board, recipe.algorithm, push=recipe.push)
    if run.label == "h":  # greedy goes straight, and should be misled
        cheapest = record(board, "dijkstra").path
        return run.world.path_cost(run.path) > run.world.path_cost(cheapest)
    visited = len(visits_of(run))
    return visited > len(run.path) and visited >= MIN_VISITED * count


def costs_matter(board: Maze | Graph, breadth: Trace) -> bool:
    """On a graph, Dijkstra must improve a distance.

    On a grid it never can. A cell costs the same from whichever side it is entered, and its
    cheapest neighbour is visited first. There, the cheapest path must be a detour.
    """
    run = record(board, "dijkstra")
    if isinstance(board, Maze):
        return len(run.path) > len(breadth.path)
    return any(run.row(index).op == SET for index in range(len(run)))


def visits_of(trace: Trace) -> list[int]:
    rows = map(trace.row, range(len(trace)))
    return [row.node for row in rows if row.container == trace.roles["visited"]]
