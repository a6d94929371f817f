"""The one exception that serves beginners: a function shaped as the manual says is judged as the
manual says, even if it is right on no probe."""

from collections.abc import Iterator
from dataclasses import replace
from types import ModuleType, NoneType

from dedale.guessing.calls.arguments import suits, use_of
from dedale.guessing.calls.candidates import GRAPH, Candidates
from dedale.guessing.calls.fitting import Trial, probe_steps
from dedale.guessing.calls.functions import Function
from dedale.marking.answers import UNREADABLE
from dedale.marking.calls.answers import read, reading_of
from dedale.marking.calls.caller import EVERYTHING, Run, returns_something
from dedale.marking.calls.convention import FREE, Call, Convention, Reading
from dedale.marking.calls.forms import GraphForm, GridForm
from dedale.marking.problems import CHEAPEST, PATH
from dedale.programs.running.spying import spied

MIN_SIDE = 4  # a smaller number is more likely a symbol
PLAIN = (NoneType, bool, int, float, str, tuple, list, dict, set)
# Such an error on every probe may only mean that it wants other arguments.
DOUBTFUL = (TypeError, AttributeError, ImportError, OSError, EOFError)


def assumed(
    candidates: Candidates,
    function: Function | None,
    tiers: tuple[str, ...],
    insists: bool = False,
    is_last_hope: bool = False,
) -> Convention | None:
    """If it `insists`, the likeliest is given even with no evidence for it. A function that gives
    nothing back is only the solver if it `is_last_hope`, since it may be a test or a drawing."""
    best: tuple[tuple[int, ...], Convention] | None = None
    for convention in documented(candidates, function, tiers):
        trial, reads = Trial(candidates.caller, convention), [0]

        def spy(grid: list[list[int]], reads: list[int] = reads) -> object:
            return spied(grid, lambda *_: reads.append(1))

        alter = spy if isinstance(convention.form, GridForm) else None
        runs = [
            candidates.caller.run(
                convention, problem, probe_steps(problem), EVERYTHING, alter=alter
            )
            for problem in trial.probes.solvable
        ]
        reading = reading_of(runs, trial.is_route)
        is_sure = is_evident(runs, reading, len(reads) > 1, function)
        is_sure |= is_last_hope and len(reads) > 1 and is_mute(candidates, convention, function)
        is_sure &= not has_other_symbols(candidates)
        right = sum(trial.is_right(run, reading) for run in runs)
        right += right_with_no_mud(candidates, convention, reading)
        is_sure &= right > 0 or not may_be_ours(candidates, convention, function)
        ran = sum(not is_doubtful(run) for run in runs) + len(reads[1:2])
        score = right, len(reads) > 1, ran, is_sure, sum(run.result is not None for run in runs)
        is_guess = (
            right == 0 and getattr(convention.form, "xy", False) and not candidates.program.xy
        )
        if (is_sure or insists) and not is_guess and (best is None or score > best[0]):
            best = score, replace(convention, reading=reading, ran=ran > 0)
    return best[1] if best else None


def may_be_ours(candidates: Candidates, convention: Convention, function: Function | None) -> bool:
    """Whether it may be our fault that it is right on no probe: we took 0 for a wall unasked, or
    it reads a global such as `SIZE = 21`."""
    is_inverted = getattr(convention.form, "wall", 1) == 0 and not candidates.program.zero_is_wall
    values = (candidates.values.get(name) for name in (function.names if function else ()))
    return is_inverted or any(type(value) is int and value >= MIN_SIDE for value in values)


def right_with_no_mud(candidates: Candidates, convention: Convention, reading: Reading) -> int:
    """A search that knows nothing of costs still shows which symbol it takes for floor."""
    if convention.task != CHEAPEST or not isinstance(convention.form, GridForm):
        return 0
    trial = Trial(candidates.caller, replace(convention, task=PATH))
    return sum(trial.is_right(trial.run(problem), reading) for problem in trial.probes.solvable)


def is_doubtful(run: Run) -> bool:
    """A program for grids that is given a graph soon looks for a row in it."""
    on_graph = isinstance(run.translation.form, GraphForm)
    return isinstance(run.error, DOUBTFUL) or (
        on_graph and isinstance(run.error, LookupError | ValueError)
    )


def documented(
    candidates: Candidates, function: Function | None, tiers: tuple[str, ...]
) -> Iterator[Convention]:
    program, task = candidates.program, candidates.task
    ends = ["start", "goal"][: 1 + candidates.has_goal]
    kinds = ["grid"] * (FREE in tiers) + [GRAPH] * (GRAPH in tiers)
    for data in kinds if candidates.has_goal else reversed(kinds):
        calls = candidates.pinned_calls(data)[:1] if function is None else []
        if function and takes(function, [data, *ends]):
            calls = [Call(function.name, function.call_with([data, *ends], optional=True))]
        for call in calls:
            if data == "graph":
                shapes = ("dicts", "pairs") if task == CHEAPEST else ("lists", "dicts")
                yield from (Convention(call, GraphForm(shape), task) for shape in shapes)
                continue
            for floor in (1,) if program.zero_is_wall else (0, 1):
                for xy in (True,) if program.xy else (False, True):
                    yield Convention(call, GridForm(floor, 1 - floor, xy=xy), task)


def takes(function: Function, arguments: list[str]) -> bool:
    parameters = function.parameters(optional=True)
    if function.is_method or not len(function.parameters()) <= len(arguments) <= len(parameters):
        return False
    uses = [use_of(*parameter) for parameter in parameters]
    return all(map(suits, arguments, uses)) and "number" not in uses[1 : len(arguments)]


def is_evident(
    runs: list[Run], reading: Reading, has_read: bool, function: Function | None
) -> bool:
    """It reads the grid or returns nodes, and all that it returns is of the documented kinds."""
    answers = [read(run, reading) for run in runs if not run.has_failed]
    if any(answer.kind == UNREADABLE for answer in answers) or any(
        isinstance(run.result, str) for run in runs
    ):
        return False
    if any(run.result == run.data for run in runs if isinstance(run.result, list | dict)):
        return False
    if all(map(is_doubtful, runs)) or any(isinstance(run.error, ImportError) for run in runs):
        return False
    if answers and all(run.result is None for run in runs):  # it may answer in some other way
        returns = function is not None and returns_something(function.node)
        if not returns or any(run.printed for run in runs):
            return False
    return has_read or any(len(answer.nodes) > 1 or answer.distances for answer in answers)


def is_mute(candidates: Candidates, convention: Convention, function: Function | None) -> bool:
    """It searches and leaves nothing, so its answer cannot be somewhere that we did not look."""
    caller = candidates.caller
    if not function or not function.searches or function.names & {"open", "exit", "quit"}:
        return False
    trial = Trial(caller, convention)
    for run in map(trial.run, trial.probes.solvable[:2] + trial.probes.cut[:1]):
        has_spoken = run.result is not None or run.error or run.printed
        globals_kept = all(
            is_same(run.names.get(name), candidates.values.get(name)) for name in function.names
        )
        if has_spoken or run.data != run.translation.data() or not globals_kept:
            return False
    return not caller.modules.stand_ins.used


def is_same(now: object, before: object) -> bool:
    """A function or a module holds no answer. An object never equals its earlier self."""
    return callable(now) or isinstance(now, ModuleType) or (type(now) in PLAIN and now == before)


def has_other_symbols(candidates: Candidates) -> bool:
    in_examples = {symbol for example in candidates.examples for symbol in example.counts}
    in_code = {one for one in candidates.constants if isinstance(one, str) and one in "#*X█01"}
    return bool(in_code) or (candidates.task != CHEAPEST and not in_examples <= {0, 1})
