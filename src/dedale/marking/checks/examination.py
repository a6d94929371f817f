"""Sets one convention its paper: tiny problems, larger ones, then shrinking a failure."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from dedale.language import Sentence
from dedale.marking.answers import LENGTH, ORDER, PATH
from dedale.marking.calls.caller import NOTHING
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import DEEP_NODES, Attempts, ample_steps, usual_steps
from dedale.marking.checks.cases import Paper, Question
from dedale.marking.faults import first_not_depth_first
from dedale.marking.problems import DFS, ORDERS
from dedale.programs.running.clock import seconds_used
from dedale.worlds.maze import Maze

MAX_SECONDS = 30  # for a program whose set-up or whose steps are very slow
MAX_SHRINKING_STEPS = 2_000_000
MAX_LABORIOUS_SIZE = 100
STRIDE = 7  # an experiment is set one problem in so many
MIN_PASSED, MIN_WITH_NO_PATH = 40, 8


@dataclass
class Result:
    paper: Paper
    failure: Outcome | None = None
    is_smallest: bool = False
    passed: Counter[str] = field(default_factory=Counter)  # in all, and of each kind that counts
    shortest: bool | None = None
    limits: list[Sentence] = field(default_factory=list)
    remarks: list[Sentence] = field(default_factory=list)

    @property
    def proves_enough(self) -> bool:
        paper, passed = self.paper, self.passed
        if paper.task in ORDERS:
            return passed["all"] >= MIN_PASSED
        has_no_paths = paper.promises.solvable or passed["no path"] >= MIN_WITH_NO_PATH
        return passed["all"] >= MIN_PASSED and has_no_paths and passed["detour"] > 0


class Examination:
    def __init__(self, attempts: Attempts, paper: Paper) -> None:
        self.attempts, self.paper = attempts, paper
        self.result = Result(paper, limits=list(paper.limits))
        self.too_slow_from: int | None = None  # nodes, on problems with loops
        self.is_laborious = False  # whether it has needed more than the usual steps, and ended
        self.prints_much = False  # the whole maze at each step, say: the longest would take minutes

    def sit(self, before_longest: Callable[[Result], object]) -> Result:
        deadline = seconds_used() + MAX_SECONDS
        for question in self.paper.questions():
            if seconds_used() > deadline:
                self.note_hurry()
                return self.closed()
            if not self.answer(question):
                return self.closed()
        self.look_for_marks()
        if not self.prints_much and (longest := self.paper.longest()):
            before_longest(self.closed())
            self.answer(longest)
        return self.closed()

    def sample(self) -> int:
        """For an experiment: on how many problems of a sample it is right, if on all."""
        for question in islice(self.paper.questions(), 0, None, STRIDE):
            if outcome := self.outcome_on(question):
                if self.attempts.fails(outcome):
                    return 0
                self.note(outcome)
        return self.result.passed["all"]

    def closed(self) -> Result:
        self.result.remarks = list(self.attempts.remarks.values())
        return self.result

    def answer(self, question: Question) -> bool:
        """Whether the program still stands."""
        outcome = self.outcome_on(question)
        if outcome and self.attempts.fails(outcome):
            self.result.failure = self.proved(question, outcome)
            self.result.is_smallest = question.is_smallest
        elif outcome:
            self.note(outcome)
        return self.result.failure is None

    def outcome_on(self, question: Question) -> Outcome | None:
        """None if the program is only too slow for it."""
        problem = question.problem
        is_large = self.too_slow_from is not None and len(problem.nodes) >= self.too_slow_from
        if is_large and not problem.must_end:
            return None
        outcome = self.attempts.attempt(problem, usual_steps(problem))
        if not outcome.is_unfinished:
            return outcome
        if not problem.must_end or (
            outcome.key == "fault.memory" and len(problem.nodes) > DEEP_NODES
        ):
            self.note_slow(question)
        elif not self.is_laborious:
            return outcome
        elif problem.world.size <= MAX_LABORIOUS_SIZE:
            return self.attempts.attempt(problem, ample_steps(problem))
        else:
            self.note_hurry()
        return None

    def note_hurry(self) -> None:
        if (hurried := Sentence("limit.hurried")) not in self.result.limits:
            self.result.limits.append(hurried)

    def note(self, outcome: Outcome) -> None:
        answer, problem, result = outcome.answer, outcome.problem, self.result
        self.prints_much |= outcome.prints_much
        if answer is None:
            return
        result.passed.update(["all", *kinds_of(outcome)])
        if answer.kind in (PATH, LENGTH) and result.shortest is not False:
            result.shortest = outcome.fault is None
        if (
            answer.kind == ORDER
            and self.paper.task == DFS
            and first_not_depth_first(answer.nodes, problem.world)
        ):
            self.attempts.remarks["stacked"] = Sentence("remark.marks_on_push")

    def note_slow(self, question: Question) -> None:
        count = len(question.problem.nodes)
        if self.too_slow_from is None:
            self.result.limits.append(question.problem.world.say("limit.slow", count=count))
        self.too_slow_from = count

    def proved(self, question: Question, outcome: Outcome) -> Outcome | None:
        """The failure, on a problem as simple as can be found; None if it was only slow."""
        if not question.is_smallest:
            question, outcome = self.shrunk(question, outcome)
        if outcome.is_unfinished:
            outcome = self.attempts.attempt(question.problem, ample_steps(question.problem))
            self.is_laborious |= not outcome.is_unfinished
        return outcome if self.attempts.fails(outcome) else None

    def shrunk(self, question: Question, failure: Outcome) -> tuple[Question, Outcome]:
        left, candidates = MAX_SHRINKING_STEPS, self.paper.simpler(question)
        while left > 0 and (candidate := next(candidates, None)):
            if not failure.is_unfinished or candidate.problem.must_end:
                outcome = self.attempts.attempt(candidate.problem, usual_steps(candidate.problem))
                left -= outcome.steps + 500
                if self.attempts.fails(outcome) and outcome.is_unfinished == failure.is_unfinished:
                    question, failure, candidates = (
                        candidate,
                        outcome,
                        self.paper.simpler(candidate),
                    )
        return question, failure

    def look_for_marks(self) -> None:
        """Each problem has had a fresh start. Would a second call, with none, be right too?"""
        attempts, convention = self.attempts, self.attempts.convention
        if convention.call.code and not convention.call.settings:
            probes = probes_for(convention)
            for problem in probes.solvable[:3] * 2 + (
                [] if self.paper.promises.solvable else probes.cut[:1]
            ):
                if attempts.fails(
                    attempts.once(problem, usual_steps(problem), NOTHING)
                ) and attempts.passes(problem):
                    attempts.remarks["marks"] = Sentence("remark.marks")


def kinds_of(outcome: Outcome) -> list[str]:
    board, best = outcome.problem.board, outcome.problem.best
    if not best:
        return ["no path"]
    if not isinstance(board, Maze):
        return ["detour"] * (len(best) > 2)
    (row, col), (goal_row, goal_col) = board.ends()
    return ["detour"] * (len(best) - 1 > abs(row - goal_row) + abs(col - goal_col))
