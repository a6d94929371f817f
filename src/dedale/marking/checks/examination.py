"""Tries one convention on tiny problems, then on larger ones, and shrinks a failure."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.marking.answers import LENGTH, ORDER, PATH
from dedale.marking.calls.caller import NOTHING
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import DEEP_NODES, Attempts, ample_steps, usual_steps
from dedale.marking.checks.cases import Boards, Question, Questions
from dedale.marking.faults import first_not_depth_first
from dedale.marking.problems import CHEAPEST, DFS, ORDERS, Problem
from dedale.programs.faults import Fault
from dedale.worlds.maze import Maze

MAX_SHRINKING_STEPS = 400_000
MAX_PROVED_ENDLESS, MAX_LABORIOUS = 450, 100  # cells or vertices
SAMPLE_STEPS = 100_000  # for an experiment
TINY_SHARE, HEAD_START = 0.6, 0.2  # of the steps
MIN_PASSED, MIN_WITH_NO_PATH = 40, 8
MIN_UNHURRIED = 300  # cases, for a pass to be whole although others were left out


@dataclass
class Findings:
    questions: Questions
    failure: Outcome | None = None
    is_smallest: bool = True  # whether every smaller case was tried before that failure
    passed: Counter[str] = field(default_factory=Counter)  # in all, and of each kind that counts
    shortest: bool | None = None
    limits: list[Sentence] = field(default_factory=list)
    remarks: list[Sentence] = field(default_factory=list)

    @property
    def fault(self) -> Fault | None:
        return self.failure.fault if self.failure else None

    @property
    def proves_enough(self) -> bool:
        questions, passed = self.questions, self.passed
        if questions.task in ORDERS:
            return passed["all"] >= MIN_PASSED
        has_no_paths = questions.promises.solvable or passed["no path"] >= MIN_WITH_NO_PATH
        return passed["all"] >= MIN_PASSED and has_no_paths and passed["detour"] > 0


class Examination:
    def __init__(self, attempts: Attempts, questions: Questions) -> None:
        self.attempts, self.questions, self.caller = attempts, questions, attempts.caller
        self.result = Findings(questions, limits=list(questions.limits))
        self.result.is_smallest = questions.task != CHEAPEST  # not all costs are tried
        self.too_slow_from: int | None = None  # nodes, on problems with loops
        self.is_laborious = False  # whether it has needed more than the usual steps, and ended
        self.has_skipped = False
        self.seen: set[Problem] = set()

    def run(self, steps: int, before_longest: Callable[[Findings], object]) -> Findings:
        """It takes about that many steps, and more to prove a failure."""
        if all(map(self.answer, self.within(steps))):
            self.look_for_marks()
            if self.has_skipped and self.result.passed["all"] < MIN_UNHURRIED:
                self.result.limits.append(Sentence("limit.hurried"))
            if not self.has_skipped and (longest := self.questions.longest()):
                before_longest(self.closed())
                self.answer(longest)
        return self.closed()

    def sample(self) -> int:
        """For an experiment: on how many problems of a sample it is right, if on all."""
        for question in self.within(SAMPLE_STEPS):
            if outcome := self.outcome_on(question):
                if self.attempts.fails(outcome):
                    return 0
                self.note(outcome)
        return self.result.passed["all"]

    def within(self, steps: int) -> Iterator[Question]:
        tiny, larger = self.questions.tiny_and_larger()
        end = self.caller.steps_left - steps
        yield from self.paced(tiny, TINY_SHARE * steps)
        self.result.is_smallest = False
        yield from self.paced(larger, max(self.caller.steps_left - end, (1 - TINY_SHARE) * steps))

    def paced(self, boards: Boards, steps: float) -> Iterator[Question]:
        """A slow program skips boards all along the list, so that it still meets every size."""
        began = self.caller.steps_left
        for number, bare in enumerate(boards):
            allowed = steps * (HEAD_START + (1 - HEAD_START) * number / len(boards))
            if began - self.caller.steps_left > allowed:
                self.has_skipped, self.result.is_smallest = True, False
                continue
            question = self.questions.numbered(number, bare)
            if question and question.problem not in self.seen:
                self.seen.add(question.problem)
                yield question

    def closed(self) -> Findings:
        self.result.remarks = list(self.attempts.remarks.values())
        return self.result

    def answer(self, question: Question) -> bool:
        """This says whether the program still stands."""
        outcome = self.outcome_on(question)
        if outcome and self.attempts.fails(outcome):
            self.result.failure = self.proved(question, outcome)
        elif outcome:
            self.note(outcome)
        return self.result.failure is None

    def outcome_on(self, question: Question) -> Outcome | None:
        """There is none if the program is only too slow for it."""
        problem, count = question.problem, len(question.problem.nodes)
        if self.too_slow_from is not None and count >= self.too_slow_from and not problem.must_end:
            return None
        outcome = self.attempts.attempt(problem, usual_steps(problem))
        if not outcome.is_unfinished:
            return outcome
        if not problem.must_end or (outcome.fault == Fault.MEMORY and count > DEEP_NODES):
            if self.too_slow_from is None:
                self.result.limits.append(problem.world.say("limit.slow", count=count))
            self.too_slow_from = count
            return None
        if problem.world.size > (MAX_LABORIOUS if self.is_laborious else MAX_PROVED_ENDLESS):
            self.has_skipped = True
            return None
        return (
            self.attempts.attempt(problem, ample_steps(problem)) if self.is_laborious else outcome
        )

    def note(self, outcome: Outcome) -> None:
        answer, result = outcome.answer, self.result
        if answer is None:
            return
        result.passed.update(["all", kind_of(outcome.problem)])
        if answer.kind in (PATH, LENGTH) and result.shortest is not False:
            result.shortest = outcome.fault is None
        is_depth_first = answer.kind == ORDER and self.questions.task == DFS and not outcome.fault
        if is_depth_first and first_not_depth_first(answer.nodes, outcome.problem.world):
            self.attempts.remarks["stacked"] = Sentence("remark.marks_on_push")

    def proved(self, question: Question, outcome: Outcome) -> Outcome | None:
        """This is the failure, on as simple a problem as can be found; None if it was only slow."""
        if not self.result.is_smallest:
            question, outcome = self.shrunk(question, outcome)
        if outcome.is_unfinished:
            outcome = self.attempts.attempt(question.problem, ample_steps(question.problem))
            self.is_laborious |= not outcome.is_unfinished
        return outcome if self.attempts.fails(outcome) else None

    def shrunk(self, question: Question, failure: Outcome) -> tuple[Question, Outcome]:
        end, simpler = (
            self.caller.steps_left - MAX_SHRINKING_STEPS,
            self.questions.simpler(question),
        )
        while self.caller.steps_left > end and (other := next(simpler, None)):
            if failure.is_unfinished and not other.problem.must_end:
                continue
            outcome = self.attempts.attempt(other.problem, usual_steps(other.problem))
            if self.attempts.fails(outcome) and outcome.is_unfinished == failure.is_unfinished:
                question, failure, simpler = other, outcome, self.questions.simpler(other)
        return question, failure

    def look_for_marks(self) -> None:
        """Each problem has had a fresh start. A second call, with none, should be right too."""
        attempts, call = self.attempts, self.attempts.convention.call
        if not call.code or call.settings:
            return
        for problem in probes_for(attempts.convention).trees[:3] * 2:
            again = attempts.once(problem, usual_steps(problem), NOTHING)
            if attempts.fails(again) and attempts.passes(problem):
                attempts.remarks["marks"] = Sentence("remark.marks")


def kind_of(problem: Problem) -> str:
    if not problem.best:
        return "no path"
    direct = 1
    if isinstance(problem.board, Maze):
        (row, col), (goal_row, goal_col) = problem.board.ends()
        direct = abs(row - goal_row) + abs(col - goal_col)
    return "detour" if len(problem.best) - 1 > direct else "direct"
