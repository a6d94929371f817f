"""The job that marks a pupil's file: each function on its cases, the smallest first."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from dedale.language import Sentence
from dedale.marking.exercises.boards import arguments_for, simpler
from dedale.marking.exercises.causes import Diagnosis
from dedale.marking.exercises.handout import Case, Handout
from dedale.marking.exercises.loading import LoadedFile, load_module
from dedale.marking.exercises.properties import PROPERTIES, right_answer
from dedale.marking.exercises.reasons import (
    Reason,
    answer_text,
    as_shown,
    is_in_recursion,
    is_no_fault,
    line_of,
    reason_for,
    reason_for_error,
    reason_missing,
)
from dedale.marking.exercises.required_calls import calls_made, is_recursion_asked, required_name
from dedale.marking.exercises.trial import AMPLE, Attempt, FunctionTrial, steps_allowed
from dedale.marking.exercises.values import arguments_text
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG, FailingCase, FunctionVerdict, Marking
from dedale.programs.jobs import Report
from dedale.programs.program import Program
from dedale.programs.running.modules import Modules, syntax_error_in
from dedale.programs.running.steps import noting_calls
from dedale.programs.running.surroundings import Stop

MAX_SHRINKING = 300  # attempts
MAX_OUTPUT = 2000  # letters


@dataclass(frozen=True)
class CaseBegun:
    """This is reported before each case, so that one that never ends is known."""

    name: str
    place: int


def mark(
    report: Report,
    program: Program,
    handout: Handout,
    names: list[str],
    stand_ins: str = "",
    explains: bool = True,
) -> Marking:
    """It marks the functions that have those names. The verdicts are reported as they come."""
    functions = [function for function in handout.functions if function.name in names]
    modules = Modules(program, load_module)
    if error := syntax_error_in(program):
        reason = reason_for_error(error, modules)
        return Marking(
            [verdict_of(function.name, function.points, UNJUDGED, reason) for function in functions]
        )
    with modules.installed():
        file, printed = LoadedFile(modules), list[str]()
        file.load(printed.append)
        marking = Marking([], top_level_remarks(file), "".join(printed)[:MAX_OUTPUT])

        def stands(verdict: FunctionVerdict) -> None:
            report(replace(marking, functions=[*marking.functions, verdict]))

        for function in functions:
            trial = FunctionTrial(file, handout, function, stand_ins)
            trial.reload()
            verdict = FunctionJudge(trial, report, explains and not stand_ins).verdict(stands)
            stands(verdict)
            marking.functions.append(verdict)
    told = [verdict.reason for verdict in marking.functions]
    remarks = [remark for remark in marking.remarks if remark.values["why"] not in told]
    return replace(marking, remarks=remarks)


def top_level_remarks(file: LoadedFile) -> list[Sentence]:
    """Only the first statement that failed is told."""
    if failed := file.failed():
        return [Sentence("marked.top_level", {"why": file.reasons[failed[0].node]})]
    return []


def verdict_of(name: str, worth: float, kind: str, reason: Reason) -> FunctionVerdict:
    return FunctionVerdict(
        name, worth, kind, reason.sentence, line=reason.line, message=reason.message
    )


class FunctionJudge:
    def __init__(self, trial: FunctionTrial, report: Report, explains: bool) -> None:
        self.trial, self.function, self.report = trial, trial.function, report
        self.explains = explains  # or else it is enough to know that the function is wrong
        self.needs_fresh_start = False
        self.is_slow = False

    def verdict(self, stands: Callable[[FunctionVerdict], object]) -> FunctionVerdict:
        """A wrong one `stands` before its cause is looked for, which may take long."""
        if not self.trial.name:
            reason, is_its_fault = reason_missing(self.trial)
            return self.of_kind(WRONG if is_its_fault else UNJUDGED, reason)
        passed = 0
        for place, case in enumerate(self.function.cases):
            self.report(CaseBegun(self.function.name, place))
            attempt = self.attempt(case)
            if attempt.is_right:
                passed += 1
            elif attempt.is_endless and attempt.posed and not attempt.posed.problem.must_end:
                self.is_slow = True  # it may well be trying every path
                break
            elif self.explains:
                return self.of_failure(self.shrunk(attempt), stands)
            else:
                return self.of_kind(WRONG, Reason(Sentence("differs.returned")))
        if left_out := self.call_left_out():
            return self.of_kind(WRONG, left_out)
        remarks = []
        if self.needs_fresh_start:
            remarks.append(Sentence("remark.marks"))
        if self.is_slow:
            remarks.append(Sentence("marked.slow"))
        right = Reason(Sentence("marked.right", {"count": passed}))
        return replace(self.of_kind(RIGHT, right), remarks=remarks)

    def call_left_out(self) -> Reason | None:
        """The exercise may ask for a recursion, or for another function to be put to use."""
        trial, function = self.trial, self.function
        if not function.calls or self.is_slow:
            return None
        if calls_made(trial, function.cases) >= function.least_calls:
            return None
        key = "marked.not_recursive" if is_recursion_asked(trial) else "marked.not_used"
        values: dict[str, object] = {"name": trial.name, "other": required_name(trial)}
        return Reason(Sentence(key, values), line_of(trial))

    def attempt(self, case: Case) -> Attempt:
        """A failure only counts on a file that is freshly loaded, as it is when it is played."""
        if self.needs_fresh_start:
            self.trial.reload()
        first = self.trial.attempt(case)
        if first.is_right:
            return first
        self.trial.reload()
        second = self.trial.attempt(case, steps=self.ample_steps(first))
        self.needs_fresh_start |= second.is_right and not first.is_endless
        return second

    def ample_steps(self, attempt: Attempt) -> int:
        """A recursion that runs out of steps before it runs out of room may only be wasteful."""
        is_recursing = attempt.error is not None and is_in_recursion(attempt.error, self.trial)
        return steps_allowed(attempt, AMPLE**2 if is_recursing else AMPLE)

    def of_kind(self, kind: str, reason: Reason) -> FunctionVerdict:
        verdict = verdict_of(self.function.name, self.function.points, kind, reason)
        return replace(verdict, own_name=self.trial.name)

    def shrunk(self, failure: Attempt) -> Attempt:
        """A property needs no solution, so smaller boards can be made up and tried."""
        boards, left = self.function.boards, MAX_SHRINKING
        if not boards or not failure.posed or self.function.compare not in PROPERTIES:
            return failure
        smallest, others = failure, simpler(failure.posed.problem.board, boards)
        while left > 0 and (board := next(others, None)):
            attempt = self.trial.attempt(Case(arguments_text(arguments_for(board, boards))))
            left -= 10 if attempt.is_endless else 1
            if not attempt.is_right and type(attempt.error) is type(failure.error):
                smallest, others = attempt, simpler(board, boards)
        confirmed = failure if smallest is failure else self.attempt(smallest.case)
        return failure if confirmed.is_right else confirmed

    def of_failure(
        self, failure: Attempt, stands: Callable[[FunctionVerdict], object]
    ) -> FunctionVerdict:
        trial, case, posed = self.trial, failure.case, failure.posed
        answer, reason = answer_text(failure), reason_for(failure, trial)
        if is_no_fault(failure.error):
            return self.of_kind(UNJUDGED, reason)
        expected = case.expected or (right_answer(posed, self.function) if posed else "")
        shown = replace(case, call=trial.call_text(case), expected=as_shown(expected, case))
        board = posed.problem.board if posed and self.function.boards else None
        place = self.function.cases.index(case) if case in self.function.cases else None
        with noting_calls() as called:
            trial.run(case)
        verdict = replace(
            self.of_kind(WRONG, reason),
            failing=FailingCase(shown, answer, board, place),
            has_many_answers=trial.has_many_answers(case),
            calls=sorted(set(called)),
        )
        stands(verdict)
        with suppress(Stop, Exception):  # an experiment runs the pupil's code, changed
            return explained(verdict, Diagnosis(trial, failure))
        return verdict


def explained(verdict: FunctionVerdict, diagnosis: Diagnosis) -> FunctionVerdict:
    """The verdict gets its likely cause; or else a crash that the smallest failure would hide."""
    if cause := diagnosis.likely_cause():
        line = cause.values.get("line", 0)
        assert isinstance(line, int)
        return replace(verdict, cause=cause, line=verdict.line or line)
    if not verdict.line and not diagnosis.failure.error and (error := diagnosis.other_crash()):
        why, line, message = reason_for_error(error, diagnosis.trial.file.modules)
        remark = Sentence("marked.also_crashes", {"why": why, "message": message})
        return replace(verdict, remarks=[remark], line=line)
    return verdict
