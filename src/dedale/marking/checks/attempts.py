"""Runs a program on one problem, and again where a first failure may not be its own fault."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dedale.language import Sentence
from dedale.marking.calls.caller import EVERYTHING, VALUES, Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.calls.outcome import Outcome, outcome_of
from dedale.marking.problems import CHEAPEST, Problem
from dedale.programs.faults import NOT_THE_BEST

DEEP_NODES = 150  # past so many, a right recursion may meet a limit of Python's
MAX_USUAL_STEPS, MAX_AMPLE_STEPS = 300_000, 1_000_000


def usual_steps(problem: Problem) -> int:
    """This is some tens of times what a search takes, and enough for one that scans lists."""
    size = problem.world.size
    return min(3000 + 300 * size + 4 * size**2, MAX_USUAL_STEPS)


def ample_steps(problem: Problem) -> int:
    """This is enough for a slow method; and on a few nodes, to try every path."""
    least = 300_000 if problem.has_loops else 30_000
    return min(least + 20 * problem.world.size**3, MAX_AMPLE_STEPS)


@dataclass
class Attempts:
    caller: Caller
    convention: Convention
    wants_shortest: bool = False
    announce: Callable[[Problem], object] = id  # told of each problem, in case it never ends
    reload: int = VALUES
    remarks: dict[str, Sentence] = field(default_factory=dict)

    def once(
        self, problem: Problem, steps: int, reload: int = EVERYTHING, **options: Any
    ) -> Outcome:
        run = self.caller.run(self.convention, problem, steps, reload, **options)
        return outcome_of(run, self.convention, self.caller.modules.sources)

    def fails(self, outcome: Outcome) -> bool:
        if self.convention.is_assumed:  # it is not known how it answers
            return outcome.error is not None
        must_be_best = self.wants_shortest or self.convention.task == CHEAPEST
        return outcome.fault is not None and (must_be_best or outcome.fault not in NOT_THE_BEST)

    def passes(self, problem: Problem) -> bool:
        return not self.fails(self.once(problem, usual_steps(problem)))

    def attempt(self, problem: Problem, steps: int) -> Outcome:
        self.announce(problem)
        outcome = self.once(problem, steps, self.reload)
        if not self.fails(outcome) or outcome.is_unfinished:
            return outcome
        if self.reload != EVERYTHING and self.convention.call.code:
            outcome = self.once(problem, steps)
            if not self.fails(outcome):
                self.reload, self.remarks["marks"] = EVERYTHING, Sentence("remark.marks")
        if self.fails(outcome) and len(problem.nodes) > DEEP_NODES:
            outcome = self.once(problem, steps, deep=True)
            if not self.fails(outcome) or outcome.error is RecursionError:
                # With that limit lifted, Python 3.12 and 3.13 still have one on calls made from C.
                self.remarks["deep"] = Sentence("remark.recursion", {"count": len(problem.nodes)})
                return Outcome(problem) if outcome.error else outcome
        return outcome
