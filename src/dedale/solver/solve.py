"""Runs a search: the textbook's, or a compiled kernel once the work repays its start-up."""

from contextlib import suppress
from functools import cache
from types import ModuleType

from dedale.language import Sentence
from dedale.language.shell import install_command
from dedale.maze import Cell, Maze
from dedale.maze.maze import checked_maze
from dedale.maze.moves import USUAL_ORDER, moves_of
from dedale.searches.table import Search, choose_search
from dedale.solver import textbook
from dedale.solver.exploration import Exploration
from dedale.solver.listener import Listener
from dedale.solver.result import Result

# Starting numba takes as long as the textbook code needs to visit about this many cells.
START_UP_VISITS = 250_000
BIG_MAZE = 2 * START_UP_VISITS  # a search visits half of a maze, or thereabouts
SMALL_MAZE = 2_500
STANDARD_ERROR = Listener()


class Work:
    """What the textbook code has done so far in this process, on mazes that are not small."""

    visits = 0
    told = False  # that the `fast` extra would help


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
    maze = maze.with_moves(moves_of(bool(diagonal), str(order)))
    return explore(choose_search(algorithm, maze), maze, start, goal, STANDARD_ERROR).result


def explore(search: Search, maze: Maze, start: Cell, goal: Cell, listener: Listener) -> Exploration:
    cells = len(maze.costs)
    if cells <= SMALL_MAZE:
        return textbook.explore(search, maze, start, goal)
    big = cells >= BIG_MAZE
    if big or Work.visits >= START_UP_VISITS:
        compiled = kernels()
        if compiled and search.name in compiled.KERNELS:
            Work.visits = START_UP_VISITS  # the start-up is paid for, whatever comes next
            with suppress(OSError):  # from numba's cache, on a full disk; the textbook needs none
                exploration: Exploration = compiled.explore(search, maze, start, goal, listener)
                return exploration
        elif not compiled and not Work.told:
            Work.told = True
            listener.notice(Sentence("fast.missing", {"command": install_command("numba")}))
    exploration = textbook.explore(search, maze, start, goal, listener if big else None)
    Work.visits += exploration.result.visited
    return exploration


@cache
def kernels() -> ModuleType | None:
    """None without the `fast` extra."""
    try:
        from dedale.solver import kernels
    except ImportError:
        return None
    return kernels
