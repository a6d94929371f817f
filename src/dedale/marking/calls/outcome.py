"""A run, judged: its answer, and what is wrong with it."""

from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.marking.answers import Answer
from dedale.marking.calls.answers import answer_of
from dedale.marking.calls.caller import MAX_PRINTS, Run
from dedale.marking.calls.convention import Convention
from dedale.marking.faults import fault_in
from dedale.marking.problems import Problem
from dedale.programs.errors import explain
from dedale.programs.errors.confinement import is_due_to_confinement
from dedale.programs.errors.wording import words_for


@dataclass(frozen=True)
class Outcome:
    problem: Problem
    answer: Answer | None = None
    fault: Sentence | None = None
    faulty_nodes: list[int] = field(default_factory=list)
    error: type[BaseException] | None = None  # the error itself would hold the run's memory
    message: str = ""  # Python's own
    steps: int = 0
    raised: str = ""  # the error of the learner's own `raise`, which is an answer
    prints_much: bool = False

    @property
    def key(self) -> str | None:
        return self.fault.key.removeprefix("graph.") if self.fault else None

    @property
    def is_unfinished(self) -> bool:
        return self.key in ("fault.endless", "fault.memory")


def outcome_of(run: Run, convention: Convention, sources: dict[str, str]) -> Outcome:
    if run.error and run.has_failed:
        crash, message = words_for(run.error, sources)
        kind = OSError if is_due_to_confinement(run.error) else type(run.error)
        return Outcome(run.problem, None, crash, [], kind, message, run.steps)
    answer = answer_of(run, convention)
    found = fault_in(
        answer, run.problem, run.translation.label, convention.task, convention.tells_goal
    )
    raised = explain(run.error, sources).message if isinstance(run.error, Exception) else ""
    fault, nodes = found or (None, [])
    much = len(run.printed) >= MAX_PRINTS
    return Outcome(
        run.problem, answer, fault, nodes, steps=run.steps, raised=raised, prints_much=much
    )
