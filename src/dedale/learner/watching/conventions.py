"""Finds how a program can be given the board that is on show, as `check` would call it."""

from dataclasses import replace

from dedale.graph import Graph
from dedale.graph.limits import MAX_DRAWN_VERTICES
from dedale.language import DedaleError
from dedale.learner.calling.caller import Caller
from dedale.learner.calling.candidates import GRAPH
from dedale.learner.calling.choosing import solvers_in
from dedale.learner.calling.convention import CORNERS, FREE, INNER_CORNERS, Convention
from dedale.learner.calling.finder import Finder
from dedale.learner.calling.forms import GraphForm
from dedale.marking.problems import ANY_ORDER, CHEAPEST, PATH, Problem
from dedale.maze import Maze, Moves

MAX_CELLS_AS_MATRIX = 2 * MAX_DRAWN_VERTICES
# What a board needs of a convention: the tasks to try, in order, and on which kinds of data.
ON_GRIDS = (FREE, GRAPH, CORNERS, INNER_CORNERS)
NEEDS = {
    "grid": ((PATH, ANY_ORDER), ON_GRIDS),
    "mud": ((CHEAPEST,), ON_GRIDS),
    "thin": ((PATH, ANY_ORDER), (GRAPH,)),
    "thin mud": ((CHEAPEST,), (GRAPH,)),
    "graph": ((PATH, CHEAPEST, ANY_ORDER), (GRAPH,)),
    "weighted": ((CHEAPEST, PATH, ANY_ORDER), (GRAPH,)),
    "no goal": ((ANY_ORDER, CHEAPEST, PATH), (GRAPH,)),
}


def need_of(board: Maze | Graph) -> str:
    if isinstance(board, Graph):
        if board.goal is None:
            return "no goal"
        return "weighted" if board.weights else "graph"
    has_mud = board.dearest > 1
    if board.thin_walls is not None:
        return "thin mud" if has_mud else "thin"
    return "mud" if has_mud else "grid"


def convention_for(caller: Caller, need: str) -> Convention | None:
    """Failing any that fits, a function shaped as the manual says is called as the manual says."""
    tasks, tiers = NEEDS[need]
    asked = caller.program.task
    if asked and ("mud" not in need or asked == CHEAPEST):
        tasks = (asked,)
    elif need in ("grid", "thin"):
        tasks = (*tasks, CHEAPEST)
    finders = [Finder(caller, task) for task in tasks]
    for finder in finders:
        for solver in solvers_in(finder, tiers):
            if asked or "mud" not in need or not solver.convention.is_assumed:
                return solver.convention
    return None if "mud" in need and not asked else insisted(finders, tiers)


def insisted(finders: list[Finder], tiers: tuple[str, ...]) -> Convention | None:
    """An unfinished program must be seen too. Unless it runs on a graph, it takes none."""
    for finder in finders:
        for entry in [None] if finder.program.call else finder.solvers():
            convention = finder.last_resort(entry, tiers, insists=True)
            if convention and (FREE in tiers or convention.ran):
                return convention
    return None


def problem_for(board: Maze | Graph, convention: Convention) -> Problem:
    """The board as that convention can carry it, which is then what is shown."""
    if isinstance(board, Maze):
        board = fitted_maze(board.with_moves(Moves()), convention)
    elif convention.task != CHEAPEST and board.weights:
        board = replace(board, weights=None)
    if convention.task not in (PATH, CHEAPEST):
        return Problem(board.without_goal())
    if board.goal is None:
        farthest = Problem(board).reachable[-1]
        if isinstance(board, Maze):
            return Problem(board.with_ends(None, board.cell(farthest)))
        return Problem(board.with_ends(None, board.vertices[farthest]))
    return Problem(board)


def fitted_maze(maze: Maze, convention: Convention) -> Maze:
    form = convention.form
    if convention.call.is_square and maze.rows != maze.cols and not isinstance(form, GraphForm):
        raise DedaleError("error.square_only")
    is_matrix = isinstance(form, GraphForm) and form.shape.startswith("matrix")
    if is_matrix and len(maze.costs) > MAX_CELLS_AS_MATRIX:
        raise DedaleError("error.matrix_too_big", limit=MAX_CELLS_AS_MATRIX)
    if convention.frame == FREE:
        return maze
    inset = int(convention.frame == INNER_CORNERS and min(maze.rows, maze.cols) > 2)
    start, goal = (inset, inset), (maze.rows - 1 - inset, maze.cols - 1 - inset)
    costs = bytearray(maze.costs)
    for end in (start, goal):
        costs[maze.index(end)] = 1
    return replace(maze, costs=bytes(costs), start=start, goal=goal)
