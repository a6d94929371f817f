"""From a file to its verdict: what to judge, under which conventions, and what that proves."""

from dataclasses import replace
from itertools import chain

from dedale.guessing.calls.choosing import Solver, broken_twins, solvers_in
from dedale.guessing.calls.finder import SCRIPT, Finder
from dedale.guessing.calls.hiding import is_meant_as_path
from dedale.guessing.calls.readings import strength
from dedale.guessing.verdicts.doubts import MISREAD, doubt_about
from dedale.guessing.verdicts.unjudged import error_met, left_out, nothing_fits
from dedale.language import Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.checks.attempts import Attempts
from dedale.marking.checks.cases import Paper
from dedale.marking.checks.causes import Experiments
from dedale.marking.checks.examination import Examination, Result
from dedale.marking.checks.verdict import PARTIAL, Counterexample, Rules, Verdict
from dedale.marking.faults import LONGER
from dedale.marking.problems import BFS, CHEAPEST, DFS, ORDERS
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG

MAX_EXAMINATIONS = 8  # of one function


class Judge:
    def __init__(self, caller: Caller, rules: Rules) -> None:
        self.caller, self.rules, self.report = caller, rules, caller.report
        self.finder = Finder(caller, rules.task)
        self.is_alone = False  # whether one function's verdict is the file's

    def verdict(self) -> Verdict:
        solvers = solvers_in(self.finder)
        if not solvers:
            unread = [self.of_unread(one) for one in list(self.finder.yes_or_no.values())]
            unread.sort(key=lambda one: one.kind == WRONG)  # the file is only wrong if all are
            return unread[0] if unread else nothing_fits(self.finder)
        solvers += broken_twins(solvers, self.finder)
        reason = left_out(solvers, self.finder)
        self.is_alone = len(solvers) == 1 and not reason
        verdicts = [self.of_solver(solver) for solver in solvers]
        if self.rules.task in ORDERS and any(one.passed for one in verdicts):
            verdicts = [one for one in verdicts if not self.does_other_traversal(one)]
        if reason and all(one.passed for one in verdicts):
            return Verdict(
                UNJUDGED, reason, verdicts[0].conventions, remarks=error_met(self.finder)
            )
        return agreed([one for one in verdicts if one.kind != UNJUDGED] or verdicts)

    def of_unread(self, convention: Convention) -> Verdict:
        """Of an answer that can only be read as a yes or no, though it says more. That proves no
        pass; but a crash, or a path that is missed, is a fault whatever the rest may mean."""
        result = self.sit(convention)
        failure = result.failure
        if failure is None:
            values: dict[str, object] = {"count": result.passed["all"]}
            return Verdict(UNJUDGED, Sentence("unjudged.unread", values), [convention])
        may_be_empty = failure.problem.best and len(failure.problem.best) <= 2  # with no ends
        if may_be_empty and not failure.error:
            return nothing_fits(self.finder)
        entry = self.finder.functions.get(convention.call.function, SCRIPT)
        return self.of_failure(result, Solver(entry, convention, iter(())))

    def does_other_traversal(self, verdict: Verdict) -> bool:
        """A file may well hold both."""
        if verdict.kind != WRONG:
            return False
        other = replace(verdict.conventions[0], task=BFS if self.rules.task == DFS else DFS)
        return Examination(self.attempts_for(other), self.paper_for(other)).sample() > 0

    def attempts_for(self, convention: Convention) -> Attempts:
        self.report(convention)
        return Attempts(
            self.caller,
            convention,
            self.rules.shortest,
            lambda problem: self.report(problem.board),
        )

    def paper_for(self, convention: Convention) -> Paper:
        """Where there is always a path, a yes proves nothing: it must be able to say no."""
        promises = self.rules.promises
        return Paper(
            convention, replace(promises, solvable=False) if convention.says_only_yes else promises
        )

    def sit(self, convention: Convention) -> Result:
        def stand(result: Result) -> None:
            remarks = [*result.remarks, Sentence("remark.long_corridor")]
            if self.is_alone:
                self.report(self.of_pass(replace(result, remarks=remarks)))

        return Examination(self.attempts_for(convention), self.paper_for(convention)).sit(
            before_longest=stand
        )

    def of_solver(self, solver: Solver) -> Verdict:
        """It is wrong only if it fails under every convention that fits."""
        failed: list[Result] = []
        self.finder.renew_budget()
        for convention in chain([solver.convention], solver.others):
            if len(failed) < MAX_EXAMINATIONS and not self.fails_likewise(convention, failed):
                result = self.sit(convention)
                if not result.failure:
                    return self.of_pass(result)
                failed.append(result)
            self.report(None)
        furthest = max(failed, key=lambda result: result.passed["all"])
        alike = (result for result in failed if key_of(result) == key_of(furthest))
        return self.of_failure(next(alike), solver)

    def fails_likewise(self, convention: Convention, failed: list[Result]) -> bool:
        """A weaker reading never saves a program. Nor does a convention that has the same fault."""
        if failed and strength_of(convention) > strength_of(failed[0].paper.convention):
            return True
        attempts = self.attempts_for(convention)
        alike = (r for r in failed if same_problems(r.paper.convention, convention))
        return any(
            result.failure and not attempts.passes(result.failure.problem) for result in alike
        )

    def of_pass(self, result: Result) -> Verdict:
        convention, world = result.paper.convention, "graph." * result.paper.on_graphs
        must_be_best = self.rules.shortest or self.rules.task == CHEAPEST
        if must_be_best and convention.says_only_yes:
            return Verdict(UNJUDGED, Sentence("unjudged.yes_or_no"), [convention])
        if not result.proves_enough:
            return Verdict(
                UNJUDGED,
                Sentence("unjudged.too_few", {"count": result.passed["all"]}),
                [convention],
                remarks=result.limits,
            )
        reason = Sentence(f"{world}check.passed", {"count": result.passed["all"]})
        kind = PARTIAL if result.limits else RIGHT
        return Verdict(
            kind,
            reason,
            [convention],
            shortest=result.shortest,
            remarks=result.limits + result.remarks,
        )

    def of_failure(self, result: Result, solver: Solver) -> Verdict:
        failure, convention = result.failure, result.paper.convention
        assert failure and failure.fault
        if convention.found and failure.key in MISREAD and self.leaves_only_marks(convention):
            only_yes = replace(convention, reading=convention.found, found=None)
            return self.of_solver(replace(solver, convention=only_yes, others=iter(())))
        if doubt := doubt_about(failure, convention, self.caller, self.rules):
            return Verdict(UNJUDGED, doubt, [convention], remarks=[failure.fault])
        answer = failure.answer.text if failure.answer else None
        counterexample = Counterexample(
            failure.problem.board, result.is_smallest, answer, failure.message
        )
        shortest = False if failure.key in LONGER or result.shortest is False else None
        verdict = Verdict(WRONG, failure.fault, [convention], counterexample, shortest=shortest)
        if self.is_alone:
            self.report(verdict)
        experiments = Experiments(
            replace(self.attempts_for(convention), announce=id), result.paper, failure
        )
        promise = experiments.saving_promise()
        if not promise and (at_one_size := self.at_own_size(solver)):
            return at_one_size
        return replace(
            verdict, cause=experiments.likely_cause(), remarks=[promise] if promise else []
        )

    def leaves_only_marks(self, convention: Convention) -> bool:
        """On very small probes, the marks of a search can look like its path every time."""
        reading = convention.reading
        if reading is None or reading.channel != ("data",):
            return False
        return not is_meant_as_path(reading, convention, self.caller.tree)

    def at_own_size(self, solver: Solver) -> Verdict | None:
        """A program that has its example's size written in it may be right at that size."""
        for convention in self.finder.at_written_size(solver.entry, solver.convention):
            result = self.sit(convention)
            return None if result.failure else self.of_pass(result)
        return None


def key_of(result: Result) -> str | None:
    return result.failure.key if result.failure else None


def strength_of(convention: Convention) -> int:
    assert convention.reading
    return strength(convention.reading)


def same_problems(one: Convention, other: Convention) -> bool:
    return (one.example, one.call.is_square, one.marks_both_ends) == (
        other.example,
        other.call.is_square,
        other.marks_both_ends,
    )


def agreed(verdicts: list[Verdict]) -> Verdict:
    """Of a file that has several functions that answer."""
    conventions = [one.conventions[0] for one in verdicts]
    if len({one.passed for one in verdicts}) == 1:
        worst = min(verdicts, key=lambda one: one.kind != PARTIAL)
        others = [one for one in conventions if one is not worst.conventions[0]]
        lengths = [one.shortest for one in verdicts if one.shortest is not None]
        return replace(
            worst,
            conventions=[*worst.conventions, *others],
            shortest=all(lengths) if lengths else None,
        )
    names = {
        passed: [v.conventions[0].call.function for v in verdicts if v.passed == passed]
        for passed in (True, False)
    }
    values: dict[str, object] = {
        "right": names[True],
        "wrong": names[False],
        "first": names[False][0],
    }
    return Verdict(UNJUDGED, Sentence("unjudged.disagree", values), conventions)
