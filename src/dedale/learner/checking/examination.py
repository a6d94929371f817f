"""The course of a check: tiny mazes, larger ones, then shrinking and explaining a failure."""

import time
from collections.abc import Callable
from dataclasses import replace

from dedale.language import Sentence
from dedale.learner.answers import Judge
from dedale.learner.checking.causes import likely_cause
from dedale.learner.checking.mazes import Promises, larger_mazes, simpler, tiny_mazes
from dedale.learner.checking.trial import Outcome, Trials
from dedale.learner.checking.verdict import Verdict
from dedale.learner.loading import Loaded
from dedale.maze import Maze

# On so few free cells, even trying every path is instant: a solver that runs on is endless.
FEW_CELLS = 12
PATIENT, BRISK, HASTY = 1.0, 0.3, 0.05  # seconds for a small maze, a larger one, a shrunk one
PHASE_SECONDS = 10  # after which a slow solver is spared the rest of the tiny, or larger, mazes
SHRINKING_SECONDS = 1.5
DEEP_CELLS = 200


def is_small(maze: Maze) -> bool:
    return len(maze.costs) - maze.costs.count(0) <= FEW_CELLS


class Examination:
    """`report` is told, before each run, the verdict to give if the process never comes back."""

    def __init__(
        self, loaded: Loaded, promises: Promises, shortest: bool, report: Callable[[Verdict], None]
    ) -> None:
        self.trials, self.judge = Trials(loaded), Judge(loaded.program.conventions)
        self.promises, self.wants_shortest, self.report = promises, shortest, report
        self.tried = 0
        self.always_shortest: bool | None = None
        self.remarks: dict[str, Sentence] = {}

    def verdict(self) -> Verdict:
        for tiny, mazes in (
            (True, tiny_mazes(self.promises)),
            (False, larger_mazes(self.promises)),
        ):
            deadline = time.process_time() + PHASE_SECONDS
            for bare in mazes:
                if time.process_time() > deadline:
                    self.remarks["hurried"] = Sentence("remark.hurried")
                    break
                too_slow = "slow" in self.remarks and not is_small(bare)
                if too_slow or not (maze := self.promises.dressed(bare)):
                    continue
                self.report(self.failed(Outcome(maze, None, Sentence("fault.died")), tiny))
                outcome = self.attempt(maze, PATIENT if is_small(maze) else BRISK)
                if self.fails(outcome) and (
                    failure := outcome if tiny else self.shrunk(bare, outcome)
                ):
                    verdict = self.failed(failure, tiny)
                    self.report(verdict)
                    return replace(verdict, cause=likely_cause(self.trials, failure))
                self.note(outcome)
        reason = Sentence("check.passed", {"count": self.tried})
        return Verdict(
            True, reason, shortest=self.always_shortest, remarks=list(self.remarks.values())
        )

    def attempt(self, maze: Maze, seconds: float) -> Outcome:
        outcome = self.trials.run(maze, self.judge, seconds)
        if self.fails(outcome) and not outcome.unfinished and len(maze.costs) > DEEP_CELLS:
            outcome = self.trials.run(maze, self.judge, seconds, deep=True)
            if not self.fails(outcome):
                self.remarks["deep"] = Sentence(
                    "remark.recursion", {"rows": maze.rows, "cols": maze.cols}
                )
        return outcome

    def fails(self, outcome: Outcome) -> bool:
        return outcome.key is not None and (outcome.key != "fault.longer" or self.wants_shortest)

    def note(self, outcome: Outcome) -> None:
        if outcome.unfinished:
            self.remarks["slow"] = Sentence(
                "remark.slow", {"rows": outcome.maze.rows, "cols": outcome.maze.cols}
            )
        elif outcome.answer:
            self.tried += 1
            if outcome.answer.kind in ("path", "length") and self.always_shortest is not False:
                self.always_shortest = outcome.key is None

    def shrunk(self, bare: Maze, failure: Outcome) -> Outcome | None:
        """A simpler maze that fails too; None if the solver turns out to be only slow."""
        self.report(self.failed(failure, False))
        deadline = time.process_time() + SHRINKING_SECONDS
        candidates = simpler(bare, self.promises)
        while (candidate := next(candidates, None)) and time.process_time() < deadline:
            if maze := self.promises.dressed(candidate):
                outcome = self.attempt(maze, HASTY if failure.unfinished else BRISK)
                keeps_small = is_small(maze) or not (failure.unfinished and is_small(failure.maze))
                if self.fails(outcome) and outcome.unfinished == failure.unfinished and keeps_small:
                    failure, candidates = outcome, simpler(candidate, self.promises)
        if not failure.unfinished:
            return failure
        confirmed = self.attempt(failure.maze, PATIENT) if is_small(failure.maze) else None
        return confirmed if confirmed and self.fails(confirmed) else None

    def failed(self, outcome: Outcome, smallest: bool) -> Verdict:
        assert outcome.fault
        shortest = False if outcome.key == "fault.longer" or self.always_shortest is False else None
        answer = outcome.answer and outcome.answer.text
        return Verdict(
            False, outcome.fault, outcome.maze.to_text(), smallest, answer, shortest=shortest
        )
