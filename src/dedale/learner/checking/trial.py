"""Runs a solver on one maze, under a time limit, and judges what comes back."""

import _thread
import signal
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from dedale.language import Sentence
from dedale.learner.answers import Answer, Judge, crash, read_answer
from dedale.learner.loading import Loaded
from dedale.learner.program import Grid
from dedale.learner.surroundings import Stop, allow_depth, surroundings
from dedale.maze import Maze

TICK = 0.01


class Outcome(NamedTuple):
    maze: Maze
    answer: Answer | None
    fault: Sentence | None
    error: BaseException | None = (
        None  # without its traceback, which would hold the solver's memory
    )

    @property
    def key(self) -> str | None:
        return self.fault.key if self.fault else None

    @property
    def unfinished(self) -> bool:
        return self.key in ("fault.endless", "fault.memory", "fault.output")


class Alarm:
    """Interrupts the main thread past a deadline, again and again, in case the code catches it.

    It counts processor time, so a busy machine fails nobody.
    """

    def __init__(self) -> None:
        self.deadline: float | None = None
        signal.signal(signal.SIGINT, self.ring)
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        while not threading.Event().wait(TICK):
            if (deadline := self.deadline) and time.process_time() > deadline:
                _thread.interrupt_main()

    def ring(self, *_: object) -> None:
        if self.deadline and time.process_time() > self.deadline:
            self.deadline = time.process_time() + TICK  # time for us to clear it
            raise Stop("fault.endless")


class Trials:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded, self.alarm = loaded, Alarm()

    def run(
        self,
        maze: Maze,
        judge: Judge,
        seconds: float,
        *,
        deep: bool = False,
        alter: Callable[[Grid], Grid] | None = None,
    ) -> Outcome:
        """`deep` lifts the recursion limit. `alter` changes the grid that the solver is handed."""
        conventions = judge.conventions
        grid, ends = conventions.grid_of(maze), map(conventions.turned, maze.ends())
        try:
            with surroundings():
                try:
                    self.alarm.deadline = time.process_time() + seconds
                    solver = self.loaded.fresh()
                    if deep:
                        allow_depth(len(maze.costs))
                    answer = read_answer(solver(alter(grid) if alter else grid, *ends), conventions)
                finally:
                    self.alarm.deadline = None
        except Stop as stop:
            return Outcome(maze, None, Sentence(stop.args[0]))
        except BaseException as error:
            fault = crash(self.loaded.top_level.cause_of(error), self.loaded.program.path)
            return Outcome(maze, None, fault, error.with_traceback(None))
        return Outcome(maze, answer, judge.fault(maze, answer))
