"""Tells when a reading would pass over a part of the answer, which may be wrong.

A right debug print must not hide a wrong `return`, nor a right yes a wrong path.
"""

import ast
from collections import deque
from typing import Any

from dedale.guessing.calls.functions import functions_in, words_in
from dedale.marking.calls.caller import Run
from dedale.marking.calls.channels import value_in
from dedale.marking.calls.convention import Call, Reading
from dedale.programs.following.parts import as_cell, part_of, ways_in_all
from dedale.programs.recording.texts import describe

LENGTHS = ("length", "distances")


def hides_something(reading: Reading, runs: list[Run], twins: list[Run]) -> bool:
    """`runs` had a path to find, and `twins` had none."""
    is_path = not reading.is_yes_or_no and reading.form not in LENGTHS
    if reading.is_returned and is_path:
        return False
    if any(lists_nodes(run.result, run, value_in(run, reading.channel)) for run in runs):
        return True
    if reading.is_returned and not reading.is_yes_or_no:
        return False
    if len({gist_of(run) for run in runs}) > 1:
        return True
    if any(run.result is False for run in runs) or any(twin.result is True for twin in twins):
        return True
    if not reading.is_yes_or_no:
        return False
    return any(map(prints_both_ends, runs[1:])) and not any(map(prints_both_ends, twins))


def lists_nodes(value: Any, run: Run, read: object, depth: int = 2) -> bool:
    """This says whether some list in the value, but for the one that is read, may be a path."""
    if value is read or not isinstance(value, list | tuple | deque | dict):
        return False
    entries = list(value.values() if isinstance(value, dict) else value)
    ends = {run.problem.world.start, run.problem.world.goal}
    for way in ways_in_all(entries[-1:]) if not isinstance(value, dict) else ():
        nodes = [run.translation.node(part_of(entry, way)) for entry in entries]
        if None not in nodes and len(set(nodes)) > 2 and ends & {nodes[0], nodes[-1]}:
            return True
    return depth > 0 and any(lists_nodes(entry, run, read, depth - 1) for entry in entries)


def gist_of(run: Run) -> str:
    """This is what it returns. The grid itself, the goal and a set say no more than yes."""
    result, data = run.result, run.data
    is_grid = isinstance(result, list) and isinstance(data, list) and len(result) == len(data)
    return "" if is_grid or as_cell(result) or isinstance(result, set) else describe(result, [])


def prints_both_ends(run: Run) -> bool:
    """If they are in one list of nodes, that is meant as a path."""
    world = run.problem.world
    ends = [str(run.translation.label(end)).replace(" ", "") for end in (world.start, world.goal)]
    lines = (line.replace(" ", "") for line in run.lines)
    return any(all(end in line for end in ends) and line.count(",") > 4 for line in lines)


def is_meant_as_path(reading: Reading, call: Call, tree: ast.Module) -> bool:
    """A list of cells that is left behind may be no path where there are forks, because it only
    holds the search's marks. But marks are looked up, and are not printed."""
    match reading.form, reading.channel:
        case "cells", ("kept", int(place)):
            functions = (f for f in functions_in(tree) if f.name == call.function)
            name = next((function.parameters[place - 1] for function in functions), "")
        case "cells", ("kept" | "global", *_, str(name)):
            pass
        case _:
            return False
    looked_up, printed = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [marks]):
                looked_up |= words_in(marks)
            case ast.Call(ast.Name("print")):
                printed |= words_in(node)
    return name in printed or name not in looked_up
