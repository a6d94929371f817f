"""Examines a program under a convention that is given, and makes a verdict of the result."""

from dataclasses import replace

from dedale.language import Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.checks.attempts import Attempts
from dedale.marking.checks.cases import Questions
from dedale.marking.checks.causes import Experiments
from dedale.marking.checks.examination import Examination, Findings
from dedale.marking.checks.verdict import PARTIAL, Counterexample, Rules, Verdict
from dedale.marking.problems import CHEAPEST
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG
from dedale.programs.faults import NOT_THE_BEST


class Examiner:
    def __init__(self, caller: Caller, rules: Rules) -> None:
        self.caller, self.rules, self.report = caller, rules, caller.report
        self.is_alone = False  # whether one verdict is the file's, and stands if the process dies

    def attempts(self, convention: Convention) -> Attempts:
        return Attempts(self.caller, convention, self.rules.shortest)

    def examination(self, convention: Convention) -> Examination:
        """Where there is always a path, a yes proves nothing: it must be able to say no."""
        promises = self.rules.promises
        if convention.says_only_yes:
            promises = replace(promises, solvable=False)
        self.report(convention)
        attempts = replace(self.attempts(convention), announce=lambda p: self.report(p.board))
        return Examination(attempts, Questions(convention, promises))

    def examine(self, convention: Convention, steps: int) -> Findings:
        def stand(result: Findings) -> None:
            remarks = [*result.remarks, Sentence("remark.long_corridor")]
            if self.is_alone:
                self.report(self.passing(replace(result, remarks=remarks)))

        result = self.examination(convention).run(steps, before_longest=stand)
        self.report(None)
        return result

    def passing(self, result: Findings) -> Verdict:
        convention, count = result.questions.convention, result.passed["all"]
        must_be_best = self.rules.shortest or self.rules.task == CHEAPEST
        if must_be_best and convention.says_only_yes:
            return Verdict(UNJUDGED, Sentence("unjudged.yes_or_no"), [convention])
        if not result.proves_enough:
            reason = Sentence("unjudged.too_few", {"count": count})
            return Verdict(UNJUDGED, reason, [convention], remarks=result.limits)
        key = "graph.check.passed" if result.questions.on_graphs else "check.passed"
        return Verdict(
            PARTIAL if result.limits else RIGHT,
            Sentence(key, {"count": count}),
            [convention],
            shortest=result.shortest,
            remarks=result.limits + result.remarks,
        )

    def failing(self, result: Findings) -> Verdict:
        failure, convention = result.failure, result.questions.convention
        assert failure and failure.mistake
        answer, board = failure.answer.text if failure.answer else None, failure.problem.board
        example = Counterexample(board, result.is_smallest, answer, failure.message, failure.fault)
        shortest = False if failure.fault in NOT_THE_BEST or result.shortest is False else None
        verdict = Verdict(WRONG, failure.mistake.sentence, [convention], example, shortest=shortest)
        if self.is_alone:
            self.report(verdict)
        experiments = Experiments(self.attempts(convention), result.questions, failure)
        cause, promise = experiments.likely_cause(), experiments.saving_promise()
        return replace(verdict, cause=cause, remarks=[promise] if promise else [])


def agreed(verdicts: list[Verdict]) -> Verdict:
    """This is the verdict of a file in which several functions answer."""
    conventions = [verdict.conventions[0] for verdict in verdicts]
    right = [verdict.conventions[0].call.function for verdict in verdicts if verdict.passed]
    wrong = [verdict.conventions[0].call.function for verdict in verdicts if not verdict.passed]
    if right and wrong:
        values: dict[str, object] = {"right": right, "wrong": wrong, "first": wrong[0]}
        return Verdict(UNJUDGED, Sentence("unjudged.disagree", values), conventions)
    worst = min(verdicts, key=lambda verdict: verdict.kind != PARTIAL)
    conventions.sort(key=lambda convention: convention is not worst.conventions[0])
    lengths = [verdict.shortest for verdict in verdicts if verdict.shortest is not None]
    return replace(worst, conventions=conventions, shortest=all(lengths) if lengths else None)
