"""Finds what answers in a file: its outermost functions that do, or else the file as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass

from dedale.guessing.calls import candidates
from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.fitting import Fitting
from dedale.guessing.calls.functions import Function
from dedale.marking.calls.caller import MAX_STEPS, Caller
from dedale.marking.calls.convention import Convention
from dedale.programs.running.call_code import DATA

STEPS_TO_FIND = MAX_STEPS * 2 // 5


@dataclass
class Solver:
    function: Function | None  # none for a script, or for the --call that was given
    convention: Convention
    untried: Iterator[Convention]

    def calls(self, other: "Solver") -> bool:
        return bool(self.function and other.function and other.function.name in self.function.uses)

    def rank(self) -> tuple[bool, bool]:
        return self.convention.returns, self.convention.example is None


class SolverFinder:
    def __init__(
        self,
        caller: Caller,
        clues: Clues,
        task: str,
        kinds: tuple[str, ...] = DATA,
        steps: int = STEPS_TO_FIND,
    ) -> None:
        self.caller, self.clues, self.task, self.kinds = caller, clues, task, kinds
        self.end = caller.steps_left - steps

    def solvers(self) -> list[Solver]:
        """A file that reads its maze from the keyboard is for an online judge: it runs whole."""
        program, functions = self.clues.program, functions_to_try(self.clues)
        if program.call:
            return self.of_function(None, 1)
        may_be_script = not program.function and "grid" in self.kinds
        has_documented = any(len(function.needed) == 3 for function in functions)
        is_for_judge = may_be_script and self.clues.reads_input and not has_documented
        if is_for_judge and (script := self.of_script(2 if functions else 1)):
            return script
        found: list[Solver] = []
        for place, function in enumerate(functions):
            if not any(
                all(outer.rank()) and function.name in outer.function.uses
                for outer in found
                if outer.function
            ):
                found += self.of_function(
                    function, len(functions) - place + (may_be_script and not found)
                )
        if not found and may_be_script and not is_for_judge:
            return self.of_script(1)
        return [solver for solver in found if not any(gives_way(solver, other) for other in found)]

    def of_function(self, function: Function | None, shares: int) -> list[Solver]:
        untried = candidates.of_function(function, self.clues, self.task, self.kinds)
        return self.first_of(function, untried, shares)

    def of_script(self, shares: int) -> list[Solver]:
        return self.first_of(None, candidates.of_script(self.clues, self.task), shares)

    def first_of(
        self, function: Function | None, untried: Iterator[Convention], shares: int
    ) -> list[Solver]:
        """It gets one of so many shares of the steps that are left."""
        convention = next(
            fitting(self.caller, untried, (self.caller.steps_left - self.end) // shares), None
        )
        return [Solver(function, convention, untried)] if convention else []


def functions_to_try(clues: Clues) -> list[Function]:
    if wanted := clues.program.function:
        return [f for f in clues.functions if wanted in (f.name, f.node.name)]
    return [f for f in clues.functions if f.searches or (len(f.needed) == 3 and not f.owner)]


def fitting(caller: Caller, untried: Iterator[Convention], steps: int) -> Iterator[Convention]:
    """This gives those that fit, until it has taken that many steps."""
    while steps > 0 and (candidate := next(untried, None)):
        caller.report(None)
        before = caller.steps_left
        convention = Fitting(caller, candidate).fitted()
        steps -= before - caller.steps_left
        if convention:
            yield convention


def gives_way(solver: Solver, other: Solver) -> bool:
    """A helper gives way to its caller; but a wrapper that only prints, or that only works at one
    size, gives way to the function that returns the answer."""
    if other.calls(solver) and not solver.calls(other):
        return other.rank() >= solver.rank()
    return solver.calls(other) and other.rank() > solver.rank()
