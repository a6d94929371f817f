"""A run, judged: its answer, and what is wrong with it."""

from dataclasses import dataclass

from dedale.marking.answers import Answer
from dedale.marking.calls.answers import answer_of, as_answered
from dedale.marking.calls.caller import Run
from dedale.marking.calls.convention import Convention
from dedale.marking.faults import Mistake, fault_in
from dedale.marking.problems import Problem
from dedale.programs.errors import explain
from dedale.programs.errors.confinement import is_due_to_confinement
from dedale.programs.errors.wording import fault_of, words_for
from dedale.programs.faults import UNFINISHED, Fault


@dataclass(frozen=True)
class Outcome:
    problem: Problem
    answer: Answer | None = None
    mistake: Mistake | None = None
    error: type[BaseException] | None = None  # the error itself would hold the run's memory
    message: str = ""  # Python's own
    raised: str = ""  # the error of the learner's own `raise`, which is an answer

    @property
    def fault(self) -> Fault | None:
        return self.mistake.fault if self.mistake else None

    @property
    def is_unfinished(self) -> bool:
        return self.fault in UNFINISHED


def outcome_of(run: Run, convention: Convention, sources: dict[str, str]) -> Outcome:
    if run.error and run.has_failed:
        words, message = words_for(run.error, sources)
        kind = OSError if is_due_to_confinement(run.error) else type(run.error)
        return Outcome(run.problem, None, Mistake(fault_of(run.error), words, []), kind, message)
    if convention.is_assumed:
        convention = as_answered(convention, run)
    answer, label = answer_of(run, convention), run.translation.label
    mistake = fault_in(answer, run.problem, label, convention.task, convention.tells_goal)
    raised = explain(run.error, sources).message if isinstance(run.error, Exception) else ""
    return Outcome(run.problem, answer, mistake, raised=raised)
