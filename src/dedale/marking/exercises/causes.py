"""Names the likely cause of a failure, where an experiment supports one."""

import ast
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

from dedale.language import Sentence
from dedale.marking import repairs
from dedale.marking.exercises.boards import arguments_for, posed_by
from dedale.marking.exercises.handout import GRAPH, Case
from dedale.marking.exercises.loading import LoadedFile
from dedale.marking.exercises.reasons import definition_of
from dedale.marking.exercises.trial import Attempt, FunctionTrial
from dedale.marking.exercises.values import arguments_text
from dedale.marking.problems import CHEAPEST, Problem
from dedale.programs.errors.failure import learner_tracebacks
from dedale.programs.running.spying import spied
from dedale.worlds.maze import Maze

MAX_REPAIRS = 8  # of each kind
MIN_CASES = 10
MANY_READS = 60
WALL = 1
REPAIRS = {
    "cause.pop": repairs.taking_first,
    "cause.pop_first": repairs.taking_last,
    "likely.relaxation": repairs.relaxing,
    "likely.step_back": repairs.stepping_back,
    "likely.not_returned": repairs.returning,
    "likely.not_copied": repairs.copying,
    "likely.not_itself": repairs.calling_itself,
    "likely.base_value": repairs.other_base_value,
}
# A function may fail on one sort of board, and on no other.
SORTS: dict[str, Callable[[Problem], bool]] = {
    "cause.same_cell": lambda problem: problem.board.start == problem.board.goal,
    "cause.no_path": lambda problem: problem.board.goal is not None and not problem.best,
    "likely.sides": lambda problem: (
        isinstance(problem.board, Maze) and problem.board.rows != problem.board.cols
    ),
}


class Walled(list[Any]):
    """In this grid, or row of one, whatever is read beyond an edge is a wall."""

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice) or 0 <= index < len(self):
            return list.__getitem__(self, index)
        first = list.__getitem__(self, 0)
        return Walled([WALL] * len(first)) if isinstance(first, list) else WALL


class Diagnosis:
    def __init__(self, trial: FunctionTrial, failure: Attempt) -> None:
        self.trial, self.failure, self.function = trial, failure, trial.function

    def likely_cause(self) -> Sentence | None:
        experiments = [self.blank, self.repair]
        if self.failure.posed and self.function.boards:
            experiments = [
                self.blank,
                self.unmarked,
                self.repair,
                self.sort,
                self.edges,
                self.costs,
            ]
        return next(filter(None, (experiment() for experiment in experiments)), None)

    def blank(self) -> Sentence | None:
        """The starter's `...` is still there."""
        nodes = ast.walk(definition_of(self.trial) or ast.Pass())
        lines = [
            node.lineno for node in nodes if isinstance(node, ast.Constant) and node.value is ...
        ]
        return Sentence("likely.blank", {"line": min(lines)}) if lines else None

    def other_crash(self) -> BaseException | None:
        for case in self.function.cases:
            error = self.trial.run(case).error
            if error:
                is_in_file = learner_tracebacks(error, self.trial.file.modules.sources)
                return error if isinstance(error, Exception) and is_in_file else None
        return None

    def repair(self) -> Sentence | None:
        trial = self.trial
        for key, repair in REPAIRS.items():
            changes = repairs.repaired(trial.file.modules.program.source, repair)
            for line, tree in islice(changes, MAX_REPAIRS):
                other = FunctionTrial(
                    LoadedFile(trial.file.modules, tree), trial.handout, self.function
                )
                other.reload()
                if all(
                    other.attempt(case).is_right
                    for case in [self.failure.case, *self.function.cases]
                ):
                    return Sentence(key, {"line": line})
        return None

    def unmarked(self) -> Sentence | None:
        """A search that does not end comes back to one node again and again."""
        failure = self.failure
        if not failure.is_endless and not isinstance(failure.error, RecursionError):
            return None
        reads: Counter[str] = Counter()
        is_graph = bool(self.function.boards and self.function.boards.kind == GRAPH)
        self.trial.run(failure.case, lambda table: counting_reads(table, reads, is_graph))
        for place, count in reads.most_common(1):
            if count > MANY_READS and failure.posed:
                return failure.posed.problem.world.say("likely.unmarked", place=place)
        return None

    def sort(self) -> Sentence | None:
        assert self.failure.posed
        for key, is_of_sort in SORTS.items():
            if is_of_sort(self.failure.posed.problem):
                others = [case for case in self.on_boards() if not is_of_sort(problem_in(case))]
                if len(others) >= MIN_CASES and self.is_right_on(others):
                    grid = self.trial.parameters().partition(",")[0]
                    return self.failure.posed.problem.world.say(key, grid=grid)
        return None

    def edges(self) -> Sentence | None:
        """It is right once it finds walls where it reads beyond the grid."""
        assert self.failure.posed
        if not isinstance(self.failure.posed.problem.board, Maze):
            return None
        cases = [self.failure.case, *self.on_boards()]
        if not self.is_right_on(cases, lambda grid: Walled(map(Walled, grid))):
            return None
        return Sentence(
            "cause.edge" if isinstance(self.failure.error, IndexError) else "cause.wrap"
        )

    def costs(self) -> Sentence | None:
        """It is right once the costs are gone, or they change none of its answers."""
        failure, cases = self.failure, self.on_boards()
        if self.function.compare != CHEAPEST or not failure.posed or failure.error:
            return None
        if not self.is_right_on([self.without_costs(case) for case in cases]):
            return None
        answers = (
            (self.trial.run(case).returned, self.trial.run(self.without_costs(case)).returned)
            for case in [failure.case, *cases]
        )
        if all(with_costs == without for with_costs, without in answers):
            return Sentence("cause.costs")
        is_muddy = isinstance(failure.posed.problem.board, Maze)
        return Sentence("cause.mud") if is_muddy and failure.returned is None else None

    def without_costs(self, case: Case) -> Case:
        assert self.function.boards
        arguments = arguments_for(problem_in(case).board.without_costs(), self.function.boards)
        return replace(case, arguments=arguments_text(arguments))

    def on_boards(self) -> list[Case]:
        return [case for case in self.function.cases if case.arguments is not None]

    def is_right_on(self, cases: list[Case], alter: Callable[[Any], Any] | None = None) -> bool:
        return all(self.trial.attempt(case, alter).is_right for case in cases)


def problem_in(case: Case) -> Problem:
    return posed_by(case.arguments or "").problem


def counting_reads(table: Any, reads: Counter[str], is_graph: bool) -> Any:
    """The same grid or graph now counts how often each cell or vertex is looked up."""

    def read(self: Any, vertex: Any) -> Any:
        reads[str(vertex)] += 1
        return table[vertex]

    if is_graph:
        return type("Graph", (type(table),), {"__getitem__": read})(table)
    return spied(table, lambda row, col: reads.update([str((row, col))]))
