"""The cases that one convention is tried on, under the exercise's promises and its own limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from dedale.language import Sentence
from dedale.marking import graphs, mazes
from dedale.marking.calls.border_ends import with_way_out
from dedale.marking.calls.convention import FREE, INNER_CORNERS, WAY_OUT, Convention
from dedale.marking.calls.forms import GraphForm
from dedale.marking.problems import CHEAPEST, ORDERS, Problem, Promises, shared_problem
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators.dice import Dice

Boards = Sequence[Maze | Graph]


class Question(NamedTuple):
    bare: Maze | Graph  # with no border yet, and with a goal
    problem: Problem


class Questions:
    def __init__(self, convention: Convention, promised: Promises) -> None:
        self.convention, self.task = convention, convention.task
        self.on_graphs = isinstance(convention.form, GraphForm)
        self.promises, self.limits = narrowed(convention, promised)

    def tiny_and_larger(self) -> tuple[Boards, Boards]:
        """The tiny boards are all that there are, the smallest first."""
        promises, weighted, example = self.promises, self.task == CHEAPEST, self.convention.example
        if self.on_graphs:
            return all_graphs(promises.directed, weighted)
        if example:
            return [], mazes_like(example, self.convention.passes_both_ends)
        return [*mazes.tiny_mazes(promises)], [*mazes.larger_mazes(promises)]

    def numbered(self, number: int, bare: Maze | Graph) -> Question | None:
        if self.task == CHEAPEST and isinstance(bare, Maze):
            bare = mazes.with_costs(bare, Dice(number))
        return self.question_on(bare)

    def longest(self) -> Question | None:
        """This corridor is longer than Python's default recursion limit."""
        return (
            None if self.on_graphs or self.convention.example else self.question_on(mazes.snake())
        )

    def question_on(self, bare: Maze | Graph) -> Question | None:
        """There is none if a promise rules it out, or if the convention cannot write it."""
        promises, convention = self.promises, self.convention
        board: Maze | Graph | None = bare
        if isinstance(bare, Maze) and not convention.example:
            board = mazes.dressed(bare, promises)
        if board is None:
            return None
        if isinstance(board, Maze) and convention.placement == WAY_OUT:
            board = with_way_out(board)
        if self.task in ORDERS:
            board = board.without_goal()
        elif board.start == board.goal and (promises.distinct or convention.marks_both_ends):
            return None
        problem = shared_problem(board)
        if promises.solvable and not self.is_solvable(problem):
            return None
        return Question(bare, problem)

    def is_solvable(self, problem: Problem) -> bool:
        if self.task in ORDERS or not self.convention.tells_goal:
            return len(problem.reachable) == len(problem.nodes)
        return bool(problem.best)

    def simpler(self, question: Question) -> Iterator[Question]:
        bare = question.bare
        if isinstance(bare, Graph):
            yield from filter(None, map(self.question_on, graphs.simpler(bare)))
        elif not self.convention.example:
            yield from filter(None, map(self.question_on, mazes.simpler(bare, self.promises)))


@cache
def all_graphs(directed: bool, weighted: bool) -> tuple[Boards, Boards]:
    return [*graphs.tiny_graphs(directed, weighted)], [*graphs.larger_graphs(directed, weighted)]


@cache
def mazes_like(example: Maze, moves_ends: bool) -> Boards:
    return [*mazes.mazes_like(example, moves_ends)]


def narrowed(convention: Convention, promised: Promises) -> tuple[Promises, list[Sentence]]:
    """This gives the promises that the convention needs, and its limits beyond the exercise's."""
    placement, promises, limits = convention.placement, promised, []
    if example := convention.example:
        start, goal = map(str, example.ends())
        values = {"rows": example.rows, "cols": example.cols, "start": start, "goal": goal}
        key = "limit.size" if convention.passes_both_ends else "limit.example"
        return promises, [Sentence(key, values)]
    if placement == WAY_OUT:
        promises = replace(promises, bordered=True)
    elif placement != FREE:
        promises = replace(promises, corners=True, bordered=placement == INNER_CORNERS)
    if placement == WAY_OUT or promises != promised:
        limits.append(Sentence(f"limit.{placement}"))
    if convention.is_square and not promised.square:
        promises = replace(promises, square=True)
        limits.append(Sentence("limit.square"))
    return promises, limits
