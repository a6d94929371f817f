"""Chooses what to judge in a file: the outermost functions that answer, or else the whole file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from dedale.guessing.calls.assuming import takes
from dedale.guessing.calls.candidates import TIERS
from dedale.guessing.calls.feeding import joined
from dedale.guessing.calls.finder import SCRIPT, Entry, Finder
from dedale.guessing.calls.fitting import Trial
from dedale.guessing.calls.functions import Function
from dedale.guessing.calls.scripts import reads_input
from dedale.marking.calls.convention import EXAMPLE, Convention


@dataclass
class Solver:
    entry: Entry
    convention: Convention
    others: Iterator[Convention]  # that fit too, found as they are asked for

    @property
    def returns(self) -> bool:
        reading = self.convention.found or self.convention.reading
        return reading is not None and reading.channel[0] == "return"


def solvers_in(finder: Finder, tiers: tuple[str, ...] = TIERS) -> list[Solver]:
    """A file that reads its maze from the keyboard is for an online judge, and is tried whole."""
    program, functions = finder.program, finder.solvers()
    entries: list[Entry] = [None] if program.call else [*functions]
    scripts: list[Entry] = [] if program.call or program.function else [SCRIPT]
    is_documented = any(one.searches and takes(one, ["grid", "start", "goal"]) for one in functions)
    is_for_judge = reads_input(finder.caller.tree) and not is_documented
    groups = [scripts, entries] if is_for_judge else [entries, scripts]
    found: list[Solver] = []
    for tier in tiers:
        for group in groups:
            is_passed_over = group is scripts and tier == EXAMPLE and finder.slipping
            if (not found or found[0].entry in group) and not is_passed_over:
                found += fitted(finder, group, tier, found)
    has_search = any(one.searches for one in functions)
    for entry in entries + scripts:  # one that fits no convention may still call one that does
        is_bystander = isinstance(entry, Function) and not entry.searches and has_search
        is_bystander |= entry == SCRIPT and bool(found)
        if is_wanted(entry, found, last=True) and not is_bystander:
            convention = finder.last_resort(entry, tiers)
            found += [Solver(entry, convention, iter(()))] if convention else []
    if not found and (forgetful := finder.forgetful(tiers)):
        return [Solver(*forgetful, iter(()))]
    return [completed(one, finder) for one in found if not gives_way(one, found)]


def completed(solver: Solver, finder: Finder) -> Solver:
    """With the function that makes a path of its table, if the file has one."""
    for function in () if finder.program.function else finder.functions.values():
        for convention in joined(function, solver.convention, finder.caller.tree):
            fitting = Trial(finder.caller, convention).fit().convention
            if fitting and (whole := Solver(function, fitting, iter(()))).returns:
                return whole
    return solver


def broken_twins(solvers: list[Solver], finder: Finder) -> list[Solver]:
    """The other searches with the same parameters as one that answers, if they crash when they
    are called in its way. A right `dfs` must not pass for the `bfs` beside it."""
    entry, convention = solvers[0].entry, solvers[0].convention
    if not isinstance(entry, Function) or entry.is_method or len(entry.parameters()) < 2:
        return []
    broken = []
    for other in finder.solvers():
        is_alike = other.searches and parameter_names(other) == parameter_names(entry)
        if is_alike and is_apart(other, solvers):
            code = convention.call.code.replace(f"{entry.name}(", f"{other.name}(")
            twin = replace(
                convention, call=replace(convention.call, function=other.name, code=code)
            )
            trial = Trial(finder.caller, twin)
            if all(trial.run(problem).has_failed for problem in trial.probes.solvable):
                broken.append(Solver(other, twin, iter(())))
    return broken


def is_apart(function: Function, solvers: list[Solver]) -> bool:
    """It is none of them, calls none, and is called by none."""
    entries = (one.entry for one in solvers)
    return not any(
        one is function or calls(one, function) or calls(function, one) for one in entries
    )


def parameter_names(function: Function) -> list[str]:
    return [name for name, _ in function.parameters()]


def fitted(finder: Finder, entries: list[Entry], tier: str, earlier: list[Solver]) -> list[Solver]:
    """Once something answers, a later tier is only for the functions that call it."""
    found: list[Solver] = []
    for entry in entries:
        is_caller = not earlier or any(calls(entry, one.entry) for one in earlier)
        if is_caller and is_wanted(entry, earlier + found):
            fits = finder.fits(entry, tier)
            found += [Solver(entry, first, fits) for first in islice(fits, 1)]
    return found


def is_wanted(entry: Entry, found: list[Solver], last: bool = False) -> bool:
    """Not a helper of a function that already answers."""
    if last and any(one.entry == SCRIPT for one in found):
        return False
    return not any(one.entry is entry or (one.returns and calls(one.entry, entry)) for one in found)


def gives_way(solver: Solver, found: list[Solver]) -> bool:
    """A helper to its caller; but a wrapper that only prints, or that only works on some mazes,
    to the function that returns the answer."""
    for other in found:
        if calls(other.entry, solver.entry) and not calls(solver.entry, other.entry):
            if not is_mere_wrapper(other, solver):
                return True
        elif calls(solver.entry, other.entry) and is_mere_wrapper(solver, other):
            return True
    return False


def is_mere_wrapper(outer: Solver, inner: Solver) -> bool:
    is_narrower = outer.convention.example is not None and inner.convention.example is None
    is_narrower &= not (isinstance(outer.entry, Function) and outer.entry.works_out_answer)
    return (inner.returns and not outer.returns) or is_narrower


def calls(one: Entry, other: Entry) -> bool:
    if isinstance(one, Function) and isinstance(other, Function):
        return one is not other and other.name in one.uses
    return False
