"""Finds how a program can be given the board that is on show, as `check` would call it."""

from dedale.guessing.calls.candidates import GRAPH
from dedale.guessing.calls.choosing import solvers_in
from dedale.guessing.calls.finder import Finder
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import CORNERS, FREE, INNER_CORNERS, Convention
from dedale.marking.problems import ANY_ORDER, CHEAPEST, PATH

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
