"""Calls a function as the manual says, when no convention fits it. A beginner's crash is then
shown as it is, and is not taken for a sign of another convention."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dedale.guessing.calls.arguments import Use, data_argument, use_of
from dedale.guessing.calls.calls import declared_calls
from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.functions import Function
from dedale.guessing.calls.solvers import functions_to_try
from dedale.marking.calls.caller import EVERYTHING, Caller
from dedale.marking.calls.convention import RETURNED, Call, Convention, Reading
from dedale.marking.calls.forms import Form, GraphForm, GridForm
from dedale.marking.calls.probes import probe_steps, probes_for
from dedale.marking.problems import CHEAPEST, ROUTES
from dedale.programs.running.spying import spied

# Such an error may only mean that it wants other arguments.
DOUBTFUL = (TypeError, AttributeError, ImportError, OSError, EOFError)


def documented(
    caller: Caller, clues: Clues, task: str, kinds: Iterable[str], left_out: Sequence[str] = ()
) -> Convention | None:
    """The one that is given is the first that the function was seen to take."""
    tried = []
    for call, form in documented_calls(clues, task, kinds):
        if call.function in left_out:
            continue
        convention = Convention(
            call, form, task, reading=Reading(RETURNED, "cells"), is_assumed=True
        )
        if takes_it(caller, convention):
            return convention
        tried.append(convention)
    return replace(tried[0], ran=False) if tried else None


def documented_calls(clues: Clues, task: str, kinds: Iterable[str]) -> Iterator[tuple[Call, Form]]:
    program, wall = clues.program, 0 if clues.program.zero_is_wall else 1
    for data in sorted(kinds, key=lambda kind: (kind == "grid") != (task in ROUTES)):
        arguments = [data, "start", "goal"] if task in ROUTES else [data, "start"]
        calls = [call for _, call in declared_calls(program.call or "", data)][:1]
        if not program.call:
            names = [f.name for f in functions_to_try(clues) if has_shape(f, data, len(arguments))]
            codes = {name: f"{name}({', '.join(arguments)})" for name in names}
            calls = [
                Call(n, code, tells_start=True, tells_goal=task in ROUTES)
                for n, code in codes.items()
            ]
        form: Form = GridForm(1 - wall, wall, xy=program.xy)
        if data == "graph":
            form = GraphForm("dicts" if task == CHEAPEST else "lists")
        yield from ((call, form) for call in calls)


def has_shape(function: Function, data: str, count: int) -> bool:
    if function.owner or not len(function.needed) <= count <= len(function.parameters):
        return False
    table, *ends = (use_of(name, function.node) for name in function.parameters[:count])
    return table in data_argument(data).suits and set(ends) <= {Use.INDEXED, Use.UNKNOWN}


def takes_it(caller: Caller, convention: Convention) -> bool:
    """It reads a cell of the grid, or it meets no error that tells of other arguments."""
    reads: list[object] = []

    def spy(grid: list[list[int]]) -> object:
        return spied(grid, lambda *cell: reads.append(cell))

    on_grid = isinstance(convention.form, GridForm)
    problem, alter = probes_for(convention).first, spy if on_grid else None
    run = caller.run(convention, problem, probe_steps(problem), EVERYTHING, alter=alter)
    is_looking_for_rows = not on_grid and isinstance(run.error, LookupError | ValueError)
    return bool(reads) or not (isinstance(run.error, DOUBTFUL) or is_looking_for_rows)
