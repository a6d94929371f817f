"""Calls a notebook's function on a board of ours, and watches it."""

import inspect
from collections.abc import Callable
from dataclasses import replace

from dedale.marking.calls.caller import Run
from dedale.marking.calls.convention import Call, Convention
from dedale.marking.calls.forms import Form, GraphForm, GridForm, translation
from dedale.marking.calls.watching import follow, problem_for, spy_for
from dedale.marking.problems import ANY_ORDER, CHEAPEST, PATH
from dedale.programs.watching.cells import CellsSession
from dedale.programs.watching.choosing import View
from dedale.trace import Trace
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze


def record_function(board: Maze | Graph, function: Callable[..., object], view: View) -> Trace:
    """It is called once, as the manual says: nothing is tried on it beforehand."""
    convention = documented(board, takes_goal(function, board))
    problem = problem_for(board, convention)
    session = CellsSession(function, view, problem.world.size)
    run = Run(translation(convention.form, problem))
    spy = spy_for(convention.form, problem, session.tracer)
    run.data = spy(run.translation.data()) if spy else run.translation.data()
    ends = [problem.world.start]
    if convention.call.tells_goal:
        ends.append(problem.world.goal)
    run.action = lambda: function(run.data, *map(run.translation.label, ends))
    return replace(follow(session, run, convention).trace, title=session.title)


def takes_goal(function: Callable[..., object], board: Maze | Graph) -> bool:
    """A goal that has a default is left to it when the board has none."""
    try:
        inspect.signature(function).bind(*[None] * (2 if board.goal is None else 3))
    except TypeError:
        return board.goal is None
    return board.goal is not None


def documented(board: Maze | Graph, has_goal: bool) -> Convention:
    has_costs = bool(board.weights) if isinstance(board, Graph) else board.dearest > 1
    form: Form = GridForm()
    if isinstance(board, Graph) or board.thin_walls is not None:
        form = GraphForm("dicts" if has_costs else "lists")
    task = CHEAPEST if has_costs else PATH
    return Convention(
        Call(tells_start=True, tells_goal=has_goal),
        form,
        task if has_goal or has_costs else ANY_ORDER,
        is_assumed=True,
    )
