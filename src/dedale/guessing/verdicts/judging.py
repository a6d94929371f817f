"""From a file to its verdict: what to judge, under which conventions, and what that proves."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from dedale.guessing import rules
from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.documented import documented
from dedale.guessing.calls.fitting import weakness_of
from dedale.guessing.calls.solvers import Solver, SolverFinder, fitting
from dedale.guessing.verdicts.doubts import doubt_about_failure, doubt_about_solvers
from dedale.guessing.verdicts.own_example import with_own_crash
from dedale.guessing.verdicts.unjudged import nothing_fits, on_documented_call
from dedale.marking.calls.caller import MAX_STEPS, Caller
from dedale.marking.calls.convention import FREE, Convention
from dedale.marking.calls.forms import GridForm
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.probes import probe_steps, probes_for
from dedale.marking.checks.examination import Findings
from dedale.marking.checks.examiner import Examiner, agreed
from dedale.marking.checks.verdict import Rules, Verdict
from dedale.marking.problems import BFS, DFS, ORDERS, PATH
from dedale.marking.verdicts import UNJUDGED, WRONG
from dedale.programs.faults import Fault
from dedale.programs.running.call_code import DATA

STEPS_FOR_OTHERS = MAX_STEPS // 8  # other conventions, which may save a program that has failed
MIN_STEPS = MAX_STEPS // 10  # for an examination


class Judge:
    def __init__(self, caller: Caller, asked: Rules) -> None:
        self.caller, self.task, self.promises = caller, asked.task, asked.promises
        self.clues, self.examiner = Clues(caller), Examiner(caller, asked)

    def verdict(self) -> Verdict:
        solvers = SolverFinder(self.caller, self.clues, self.task).solvers()
        verdict = self.of_solvers(solvers) if solvers else self.of_documented_call()
        self.caller.report(verdict)  # it stands, even if the file's own run takes the process down
        return with_own_crash(verdict, self.caller, self.clues)

    def of_solvers(self, solvers: list[Solver]) -> Verdict:
        doubt = doubt_about_solvers(solvers, self.clues)
        if doubt:
            judged = [solver.convention for solver in solvers]
            remarks = on_documented_call(self.caller, self.clues, judged)
            return Verdict(UNJUDGED, doubt, judged[:1], remarks=remarks)
        self.examiner.is_alone = len(solvers) == 1
        verdicts = [self.of_solver(solver, len(solvers) - n) for n, solver in enumerate(solvers)]
        if self.task in ORDERS and any(verdict.passed for verdict in verdicts):
            verdicts = [verdict for verdict in verdicts if not self.does_other_traversal(verdict)]
        return agreed([verdict for verdict in verdicts if verdict.kind != UNJUDGED] or verdicts)

    def does_other_traversal(self, verdict: Verdict) -> bool:
        """A file may well hold both."""
        other = replace(verdict.conventions[0], task=BFS if self.task == DFS else DFS)
        return verdict.kind == WRONG and self.examiner.examination(other).sample() > 0

    def of_solver(self, solver: Solver, shares: int) -> Verdict:
        """It is wrong only if it fails under every convention that fits."""
        failed: list[Findings] = []
        for convention in self.conventions_of(solver, shares):
            if not any(self.fails_likewise(convention, result) for result in failed):
                result = self.examiner.examine(
                    convention, max(MIN_STEPS, self.caller.steps_left // shares)
                )
                if not result.failure:
                    return self.examiner.passing(result)
                failed.append(result)
        furthest = max(failed, key=lambda result: result.passed["all"])
        return self.of_failure(next(result for result in failed if result.fault == furthest.fault))

    def conventions_of(self, solver: Solver, shares: int) -> Iterator[Convention]:
        """A weaker reading never saves a program, nor does a size that its code does not have."""
        first = solver.convention
        may_have_size = isinstance(first.form, GridForm) and first.placement == FREE
        at_own_size = (c for rule in rules.SIZES if may_have_size for c in rule(self.clues, first))
        others = chain(at_own_size, solver.untried)
        for convention in chain([first], fitting(self.caller, others, STEPS_FOR_OTHERS // shares)):
            assert convention.reading and first.reading
            is_weaker = weakness_of(convention.reading)[:3] > weakness_of(first.reading)[:3]
            size = None if first.example else convention.example
            if not is_weaker and (not size or self.clues.has_size_written(size.rows, size.cols)):
                yield convention
                if convention.call.has_one_side and not convention.example:
                    yield replace(convention, is_square=True)

    def fails_likewise(self, convention: Convention, result: Findings) -> bool:
        """It is set the same problems, and fails on the same one."""
        assert result.failure
        cases = [
            (c.example, c.is_square, c.marks_both_ends)
            for c in (convention, result.questions.convention)
        ]
        return cases[0] == cases[1] and not self.examiner.attempts(convention).passes(
            result.failure.problem
        )

    def of_failure(self, result: Findings) -> Verdict:
        convention, failure = result.questions.convention, result.failure
        assert failure and failure.mistake
        doubt = doubt_about_failure(
            failure, self.examiner.attempts(convention), self.clues, self.promises.solvable
        )
        if doubt:
            return Verdict(UNJUDGED, doubt, [convention], remarks=[failure.mistake.sentence])
        return self.examiner.failing(result)

    def of_documented_call(self) -> Verdict:
        """A function of the documented shape is wrong if it never ends, whatever it would answer;
        or if it is seen to answer as the manual says, and fails."""
        convention = documented(self.caller, self.clues, self.task, DATA)
        if convention and convention.ran and has_our_symbols(self.clues):
            attempts, probes = self.examiner.attempts(convention), probes_for(convention)
            outcomes = [attempts.once(tree, probe_steps(tree)) for tree in probes.trees]
            # Where cells have costs, its 1 may be one of them, and no wall.
            gives_paths = self.task == PATH and any(map(joins_the_ends, outcomes))
            if gives_paths or any(map(runs_on, outcomes)):
                seen = replace(convention, is_assumed=not gives_paths)
                result = self.examiner.examine(seen, MIN_STEPS)
                if result.failure and (gives_paths or runs_on(result.failure)):
                    return self.of_failure(result)
        return nothing_fits(self.caller, self.clues, self.task, convention)


def has_our_symbols(clues: Clues) -> bool:
    in_examples = {symbol for example in clues.examples for symbol in example.counts}
    return in_examples <= {0, 1} and not any(isinstance(symbol, str) for symbol in clues.symbols)


def runs_on(outcome: Outcome) -> bool:
    return outcome.fault == Fault.ENDLESS or outcome.error is RecursionError


def joins_the_ends(outcome: Outcome) -> bool:
    """Its answer is a list of nodes that goes from the start to the goal, rightly or not."""
    world, nodes = outcome.problem.world, outcome.answer.nodes if outcome.answer else []
    return nodes[:1] + nodes[-1:] == [world.start, world.goal]
