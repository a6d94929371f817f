"""Runs a search and gathers its result."""

from dedale.maze import Cell, Maze, Moves
from dedale.maze.maze import checked_maze
from dedale.maze.moves import USUAL_ORDER
from dedale.searches.run import run
from dedale.searches.table import Search, choose_search
from dedale.searches.watcher import Watcher
from dedale.solver.result import Result


def solve(
    maze: Maze,
    algorithm: str | None = None,
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    diagonal: bool = False,
    order: str = USUAL_ORDER,
) -> Result:
    """Searches from start to goal, which are the maze's own unless given."""
    start, goal = checked_maze(maze).ends(start, goal)
    maze = maze.with_moves(Moves(diagonal, order))
    return solve_watched(choose_search(algorithm, maze), maze, start, goal, Watcher())


def solve_watched(search: Search, maze: Maze, start: Cell, goal: Cell, watcher: Watcher) -> Result:
    path = run(search, maze, start, goal, watcher)
    steps, cost = (len(path) - 1, maze.path_cost(path)) if path else (None, None)
    return Result(search.name, bool(path), path, steps, cost, *watcher.counters())
