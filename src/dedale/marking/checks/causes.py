"""Names the likely cause of a failure, where an experiment supports one."""

import ast
from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import islice, starmap
from typing import Any

from dedale.language import Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import FREE
from dedale.marking.calls.forms import GridForm, translation
from dedale.marking.calls.outcome import Outcome
from dedale.marking.checks.attempts import Attempts, usual_steps
from dedale.marking.checks.cases import Questions
from dedale.marking.checks.examination import Examination
from dedale.marking.exercises.causes import MANY_READS
from dedale.marking.mazes import walled, with_goal
from dedale.marking.problems import BFS, DFS, Problem
from dedale.marking.repairs import repaired, taking_first, taking_last
from dedale.programs.faults import NOT_THE_BEST, Fault
from dedale.programs.running.spying import spied
from dedale.worlds.maze import Cell, Maze

MAX_COMPARED = 60  # problems, with their costs and without
MIN_CASES = 20  # for a promise to be suggested
ON_ENDS, ON_SHAPE = ("distinct", "solvable"), ("square", "bordered", "corners")  # the promises


class Experiments:
    def __init__(self, attempts: Attempts, questions: Questions, failure: Outcome) -> None:
        self.attempts, self.questions, self.failure = attempts, questions, failure
        self.problem, self.convention = failure.problem, attempts.convention

    def likely_cause(self) -> Sentence | None:
        tests = (
            self.wrong_end,
            self.ignores_costs,
            self.mud_as_wall,
            self.off_the_grid,
            self.unmarked,
            self.sides,
            self.special_case,
        )
        return next(filter(None, (test() for test in tests)), None)

    def is_right(self, attempts: Attempts, questions: Questions) -> int:
        """This counts the problems, if all are right. It shows nothing if the fault is rare."""
        if self.attempts.caller.steps_left <= 0:
            return 0
        return (
            Examination(replace(attempts, remarks={}), questions).sample() if self.is_common else 0
        )

    @cached_property
    def is_common(self) -> bool:
        return not Examination(replace(self.attempts, remarks={}), self.questions).sample()

    def saving_promise(self) -> Sentence | None:
        promised, board = self.questions.promises, self.problem.board
        has_shape = not self.questions.on_graphs and not self.convention.example
        for name in (*ON_ENDS, *ON_SHAPE) if has_shape else ON_ENDS:
            questions = Questions(self.convention, replace(promised, **{name: True}))
            may_help = {
                "distinct": board.start == board.goal,
                "solvable": not self.problem.best,
            }.get(name, True)
            is_yes_or_no = name == "solvable" and self.convention.says_only_yes
            if getattr(promised, name) or not may_help or is_yes_or_no:
                continue
            if (count := self.is_right(self.attempts, questions)) >= MIN_CASES:
                return self.problem.world.say(f"promise.{name}", count=count)
        return None

    def wrong_end(self) -> Sentence | None:
        """Changes one `pop` to take from the other end, and sees if all is then right."""
        task, caller = self.questions.task, self.attempts.caller
        if self.failure.fault not in (*NOT_THE_BEST, Fault.NOT_BFS, Fault.NOT_DFS):
            return None
        repair = taking_last if task == DFS else taking_first
        for line, tree in islice(repaired(caller.program.source, repair), 4):
            source = ast.unparse(tree)
            attempts = replace(
                self.attempts,
                caller=Caller(
                    caller.modules, caller.report, replace(caller.program, source=source)
                ),
            )
            if attempts.passes(self.problem) and self.is_right(attempts, self.questions):
                return Sentence("cause.pop_first" if task == DFS else "cause.pop", {"line": line})
        return None

    def ignores_costs(self) -> Sentence | None:
        """Its answer does not change when every move costs the same."""
        answer = self.failure.answer
        if self.failure.fault != Fault.DEARER or not answer or not answer.nodes:
            return None
        boards = self.questions.tiny_and_larger()[1][:MAX_COMPARED]
        others = filter(None, starmap(self.questions.numbered, enumerate(boards)))
        problems = [self.problem, *(other.problem for other in others)]
        is_same = all(
            self.path_on(other) == self.path_on(Problem(other.board.without_costs()))
            for other in problems
        )
        return Sentence("cause.costs") if is_same else None

    def path_on(self, problem: Problem) -> list[int] | None:
        answer = self.attempts.once(problem, usual_steps(problem)).answer
        return answer.nodes if answer else None

    def mud_as_wall(self) -> Sentence | None:
        """It finds its way once the mud is plain floor."""
        maze = self.problem.board
        if self.failure.fault != Fault.MISSED or not isinstance(maze, Maze):
            return None
        dry = Problem(maze.without_costs())
        return Sentence("cause.mud") if dry != self.problem and self.attempts.passes(dry) else None

    def off_the_grid(self) -> Sentence | None:
        maze = self.problem.board
        if (
            not isinstance(maze, Maze)
            or not self.moves_freely()
            or self.questions.promises.bordered
        ):
            return None
        wraps, is_out = self.reads()[1], self.failure.error is IndexError
        if (wraps or is_out) and self.passes_on(walled(with_goal(maze), 1, 1, 1, 1)):
            if is_out and self.sides():
                return None
            return Sentence("cause.edge" if is_out else "cause.wrap")
        return None

    def unmarked(self) -> Sentence | None:
        if not (self.failure.is_unfinished or self.failure.error is RecursionError):
            return None
        for cell, times in self.reads()[0].most_common(1):
            assert isinstance(self.problem.board, Maze)
            label = translation(self.convention.form, self.problem).label(
                self.problem.board.index(cell)
            )
            return Sentence("cause.unmarked", {"cell": str(label)}) if times > MANY_READS else None
        return None

    def sides(self) -> Sentence | None:
        maze = self.problem.board
        if not isinstance(maze, Maze) or maze.rows == maze.cols or self.convention.example:
            return None
        side = max(maze.rows, maze.cols)
        if self.moves_freely() and not self.passes_on(
            walled(with_goal(maze), 0, 0, side - maze.rows, side - maze.cols)
        ):
            return None
        square = Questions(self.convention, replace(self.questions.promises, square=True))
        return Sentence("cause.sides") if self.is_right(self.attempts, square) else None

    def special_case(self) -> Sentence | None:
        """It fails where the start is the goal, or where there is no path, and nowhere else."""
        board, promises = self.problem.board, self.questions.promises
        if board.goal is None:
            return None
        cases = {"distinct": board.start == board.goal, "solvable": not self.problem.best}
        for name, key in (("distinct", "cause.same_cell"), ("solvable", "cause.no_path")):
            if cases[name] and self.failure.fault != Fault.WALL:
                questions = Questions(self.convention, replace(promises, **{name: True}))
                if not self.convention.says_only_yes or name == "distinct":
                    return (
                        self.problem.world.say(key)
                        if self.is_right(self.attempts, questions)
                        else None
                    )
        return None

    def moves_freely(self) -> bool:
        return self.convention.placement == FREE

    def passes_on(self, maze: Maze) -> bool:
        return self.attempts.passes(
            Problem(maze.without_goal() if self.questions.task in (BFS, DFS) else maze)
        )

    def reads(self) -> tuple[Counter[Cell], bool]:
        """This says how often it reads each cell, and whether it ever uses a negative index."""
        maze, form = self.problem.board, self.convention.form
        reads: Counter[Cell] = Counter()
        negative = [False]
        if not isinstance(maze, Maze) or not isinstance(form, GridForm) or form.rows != "lists":
            return reads, False

        def report(row: int, col: int) -> None:
            reads[row, col % maze.cols] += 1
            negative[0] |= col < 0

        class Rows(list[Any]):
            def __getitem__(self, row: Any) -> Any:
                negative[0] |= isinstance(row, int) and row < 0
                return list.__getitem__(self, row)

        self.attempts.once(
            self.problem, usual_steps(self.problem), alter=lambda grid: Rows(spied(grid, report))
        )
        return reads, negative[0]
