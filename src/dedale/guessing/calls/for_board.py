"""Finds how a program can be given the board that is on show, as `check` would call it."""

from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.documented import documented
from dedale.guessing.calls.solvers import STEPS_TO_FIND, SolverFinder
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import CORNERS, FREE, INNER_CORNERS, Convention
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import Attempts
from dedale.marking.problems import ANY_ORDER, CHEAPEST, PATH
from dedale.programs.running.call_code import DATA

GRAPH = ("graph",)
# What a board needs of a convention: the tasks to try, in order, and on which kinds of data.
NEEDS = {
    "grid": ((PATH, ANY_ORDER, CHEAPEST), DATA),
    "mud": ((CHEAPEST,), DATA),
    "thin": ((PATH, ANY_ORDER, CHEAPEST), GRAPH),
    "thin mud": ((CHEAPEST,), GRAPH),
    "graph": ((PATH, CHEAPEST, ANY_ORDER), GRAPH),
    "weighted": ((CHEAPEST, PATH, ANY_ORDER), GRAPH),
    "no goal": ((ANY_ORDER, CHEAPEST, PATH), GRAPH),
}


def convention_for(caller: Caller, need: str) -> Convention | None:
    """An unfinished program must be seen too, so the last resort is the documented call."""
    (tasks, kinds), asked, clues = NEEDS[need], caller.program.task, Clues(caller)
    has_mud = tasks == (CHEAPEST,)
    if asked and not has_mud:
        tasks = (asked,)
    for number, task in enumerate(tasks, 1):
        for solver in SolverFinder(
            caller, clues, task, kinds, STEPS_TO_FIND // number**2
        ).solvers():
            is_sure = asked or not has_mud or answers_in_mud(caller, solver.convention)
            if solver.convention.placement in (FREE, CORNERS, INNER_CORNERS) and is_sure:
                return solver.convention
    if has_mud and not asked:
        return None
    conventions = (documented(caller, clues, task, kinds) for task in tasks)
    return next((c for c in conventions if c and (c.ran or "grid" in kinds)), None)


def answers_in_mud(caller: Caller, convention: Convention) -> bool:
    """The corridors among the probes have no mud, so a program that knows none may fit them."""
    return Attempts(caller, convention).passes(probes_for(convention).trees[0])
