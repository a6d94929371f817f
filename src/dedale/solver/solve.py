"""Runs a search: the textbook's, or a compiled kernel once the work repays its start-up."""

from contextlib import suppress
from functools import cache
from types import ModuleType
from typing import Any

from dedale.language import DedaleError, Sentence
from dedale.language.shell import install_command
from dedale.searches.table import choose_search, usual_search
from dedale.solver import textbook
from dedale.solver.exploration import Exploration
from dedale.solver.listener import Listener
from dedale.solver.result import Result
from dedale.solver.run import SearchRun
from dedale.worlds.boards import Searchable
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.puzzles import Puzzle, StatePuzzle
from dedale.worlds.puzzles.puzzle import check_no_options

# Starting numba takes as long as the textbook code needs to visit about this many cells.
START_UP_VISITS = 250_000
BIG_MAZE = 2 * START_UP_VISITS  # a search visits half of a maze, or thereabouts
SMALL_MAZE = 2_500
STANDARD_ERROR = Listener()


class WorkDone:
    """The textbook code has done this so far in this process, on mazes that are not small."""

    visits = 0
    told = False  # that the `fast` extra would help


def solve(
    maze: Maze | Graph | Puzzle,
    algorithm: str | None = None,
    *,
    start: Any = None,
    goal: Any = None,
    diagonal: bool = False,
    order: str | None = None,
    push: str = "reversed",
) -> Result:
    """Searches from start to goal, which are the maze's or the graph's own unless given.

    With no goal, it visits all that can be reached.
    """
    if isinstance(maze, Puzzle):
        check_no_options(start=start, goal=goal, diagonal=diagonal, order=order)
        puzzle = searchable(maze)
        return textbook.explore(SearchRun(choose_search(algorithm, puzzle, push), puzzle)).result
    where = with_moves(maze, diagonal, order)
    if isinstance(where, Graph):
        run = SearchRun(choose_search(algorithm, where, push), where.with_ends(start, goal))
    else:
        name = usual_search(where, goal is not None) if algorithm is None else algorithm
        run = SearchRun(choose_search(name, where, push), where, start, goal)
    return explore(run, STANDARD_ERROR).result


def searchable(where: Maze | Graph | Puzzle) -> Searchable:
    if not isinstance(where, Maze | Graph | StatePuzzle):
        raise DedaleError("error.no_search_solves", name=where.name)
    return where


def with_moves(where: object, diagonal: bool, order: str | None) -> Maze | Graph:
    if not isinstance(where, Maze | Graph):
        raise DedaleError("error.not_a_maze", kind=type(where).__name__)
    return where.with_options(diagonal, order)


def explore(run: SearchRun, listener: Listener) -> Exploration:
    maze = run.where
    if not isinstance(maze, Maze) or len(maze.costs) <= SMALL_MAZE:
        return textbook.explore(run)
    big, (start, goal) = len(maze.costs) >= BIG_MAZE, maze.start_and_any_goal(*run.ends)
    # A kernel needs a goal, and is the twin of a search as it was written.
    if (big or WorkDone.visits >= START_UP_VISITS) and goal and not run.search.rewrites:
        compiled = kernels()
        if compiled and run.search.name in compiled.KERNELS:
            WorkDone.visits = START_UP_VISITS  # the start-up is paid for, whatever comes next
            with suppress(OSError):  # from numba's cache, on a full disk; the textbook needs none
                exploration: Exploration = compiled.explore(run, maze, start, goal, listener)
                return exploration
        elif not compiled and not WorkDone.told:
            WorkDone.told = True
            listener.notice(Sentence("fast.missing", {"command": install_command("numba")}))
    exploration = textbook.explore(run, listener if big else None)
    WorkDone.visits += exploration.result.visited
    return exploration


@cache
def kernels() -> ModuleType | None:
    """There are none without the `fast` extra."""
    try:
        from dedale.solver import kernels
    except ImportError:
        return None
    return kernels
