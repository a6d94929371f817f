"""Tells when a weak reading would pass over something stronger that is wrong.

A right debug print must not hide a wrong `return`, nor a right yes a wrong path.
"""

import ast

from dedale.guessing.calls.functions import functions_in
from dedale.guessing.calls.readings import (
    OTHER_PATH,
    RETURNED_PATH,
    TRUTHS,
    returns_cells,
    strength,
)
from dedale.guessing.calls.settings import looked_up_names
from dedale.marking.calls.caller import Run
from dedale.marking.calls.channels import printed_lines
from dedale.marking.calls.convention import Convention, Reading
from dedale.marking.calls.forms import GridForm
from dedale.programs.following.parts import as_cell
from dedale.programs.recording.texts import describe


def hides_something(reading: Reading, runs: list[Run], twins: list[Run]) -> bool:
    """`runs` had a path to find, and `twins` had none."""
    if strength(reading) == RETURNED_PATH:
        return False
    if any(map(returns_cells, runs)):
        return True
    if strength(reading) < OTHER_PATH:
        return False
    if reading.form == "order" and all(isinstance(run.result, set) for run in runs):
        return False  # a set has no order to hide
    says_more = len({gist_of(run) for run in runs}) > 1
    says_no, says_yes = (run.result is False for run in runs), (t.result is True for t in twins)
    if says_more or any(says_no) or any(says_yes):
        return True
    prints_path = reading.form in TRUTHS and any(map(prints_both_ends, runs[1:]))
    return prints_path and not any(map(prints_both_ends, twins))


def gist_of(run: Run) -> str:
    """Of what it returns. The grid itself and the goal say no more than yes."""
    result, data = run.result, run.data
    is_grid = isinstance(result, list) and isinstance(data, list) and len(result) == len(data)
    return "" if is_grid or as_cell(result) else describe(result, [])


def prints_both_ends(run: Run) -> bool:
    """In one list of nodes, which is then meant as a path."""
    world = run.problem.world
    ends = [str(run.translation.label(end)).replace(" ", "") for end in (world.start, world.goal)]
    lines = (line.replace(" ", "") for line in printed_lines(run))
    return any(all(end in line for end in ends) and line.count(",") > 4 for line in lines)


def shows_cells(run: Run, tree: ast.Module) -> bool:
    """The file prints a global in which the search has listed cells up to an end."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    printed = (one for call in calls if ast.unparse(call.func) == "print" for one in call.args)
    lists = (run.names.get(ast.unparse(one)) for one in printed)
    ends = (one[-1] for one in lists if isinstance(one, list) and len(one) > 2)
    world = run.problem.world
    return any(run.translation.node(end) in (world.start, world.goal) for end in ends)


def is_meant_as_path(reading: Reading, convention: Convention, tree: ast.Module) -> bool:
    """Of what is left behind, and is a path on a corridor but not where there are dead ends. It may
    only be the marks of the search. But marks are looked up, and are not wiped."""
    nodes = list(ast.walk(tree))
    if reading.form == "marks" and reading.channel == ("data",):
        assert isinstance(convention.form, GridForm)
        stores = (
            n
            for n in nodes
            if isinstance(n, ast.Assign) and isinstance(n.targets[0], ast.Subscript)
        )
        return any(getattr(node.value, "value", None) == convention.form.floor for node in stores)
    name = name_of(reading, convention, tree) if reading.form == "cells" else None
    return name is not None and name not in looked_up_names(tree)


def name_of(reading: Reading, convention: Convention, tree: ast.Module) -> str | None:
    match reading.channel:
        case ("global", str(name)) | ("kept", "self", str(name)):
            return name
        case ("kept", int(place)) if function := functions_in(tree).get(convention.call.function):
            return function.node.args.args[place - 1 + function.is_method].arg
    return None
