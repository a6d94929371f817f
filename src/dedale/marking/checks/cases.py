"""The problems that one convention is set, under the exercise's promises and its own limits."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from dedale.language import Sentence
from dedale.marking import graphs, mazes
from dedale.marking.calls.border_ends import AT_CORNERS, DOORS, with_doors
from dedale.marking.calls.convention import CORNERS, FREE, INNER_CORNERS, Convention
from dedale.marking.calls.forms import GraphForm
from dedale.marking.problems import CHEAPEST, ORDERS, Problem, Promises, shared_problem
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators.dice import Dice


class Question(NamedTuple):
    bare: Maze | Graph  # with no border yet, and with a goal
    problem: Problem
    is_smallest: bool = False  # whether all the smaller ones came before it


class Paper:
    def __init__(self, convention: Convention, promised: Promises) -> None:
        self.convention, self.task = convention, convention.task
        self.on_graphs = isinstance(convention.form, GraphForm)
        self.promises, self.limits = narrowed(convention, promised)

    def questions(self) -> Iterator[Question]:
        promises, weighted, dice = self.promises, self.task == CHEAPEST, Dice(2)
        groups: list[Iterable[Any]]
        if self.on_graphs:
            tiny = graphs.tiny_graphs(promises.directed, weighted)
            groups = [tiny, graphs.larger_graphs(promises.directed, weighted)]
        elif self.convention.example:
            groups = [
                iter(()),
                mazes.mazes_like(self.convention.example, self.convention.passes_both_ends),
            ]
        else:
            groups = [mazes.tiny_mazes(promises), mazes.larger_mazes(promises)]
        seen = set()
        for number, group in enumerate(groups):
            for bare in group:
                if weighted and isinstance(bare, Maze):
                    bare = mazes.with_costs(bare, dice)
                if (problem := self.problem_of(bare)) and problem not in seen:
                    seen.add(problem)
                    yield Question(bare, problem, number == 0 and not weighted)

    def longest(self) -> Question | None:
        """A corridor that is longer than Python's default recursion limit."""
        maze = mazes.snake()
        problem = None if self.on_graphs or self.convention.example else self.problem_of(maze)
        return Question(maze, problem) if problem else None

    def problem_of(self, bare: Maze | Graph) -> Problem | None:
        """None if a promise rules it out, or the convention cannot write it."""
        promises = self.promises
        board = (
            mazes.dressed(bare, promises)
            if isinstance(bare, Maze) and not self.convention.example
            else bare
        )
        if board is None:
            return None
        if isinstance(board, Maze) and self.convention.frame in DOORS:
            board = with_doors(board, self.convention.frame)
        if self.task in ORDERS:
            problem = shared_problem(board.without_goal())
            return (
                None
                if promises.solvable and len(problem.reachable) < len(problem.nodes)
                else problem
            )
        problem = shared_problem(board)
        if board.start == board.goal and (promises.distinct or self.convention.marks_both_ends):
            return None
        if promises.solvable and not self.convention.tells_goal:
            return problem if len(problem.reachable) == len(problem.nodes) else None
        return None if promises.solvable and not problem.best else problem

    def simpler(self, question: Question) -> Iterator[Question]:
        bare = question.bare
        if not self.convention.example:
            smaller = (
                graphs.simpler(bare)
                if isinstance(bare, Graph)
                else mazes.simpler(bare, self.promises)
            )
            yield from (
                Question(one, problem) for one in smaller if (problem := self.problem_of(one))
            )


def narrowed(convention: Convention, promised: Promises) -> tuple[Promises, list[Sentence]]:
    """The promises that the convention needs, and its limits beyond the exercise's own."""
    frame, example, limits = convention.frame, convention.example, []
    promises = promised
    if example:
        values = {
            "rows": example.rows,
            "cols": example.cols,
            "start": str(example.start),
            "goal": str(example.goal),
        }
        return promises, [
            Sentence("limit.size" if convention.passes_both_ends else "limit.example", values)
        ]
    if frame in DOORS:
        promises = replace(promises, bordered=True, corners=promises.corners or frame in AT_CORNERS)
        limits.append(Sentence(f"limit.{frame.replace(' ', '_')}"))
    elif frame != FREE:
        promises = replace(promises, corners=True, bordered=frame == INNER_CORNERS)
        if promises != promised:
            limits.append(Sentence("limit.corners" if frame == CORNERS else "limit.inner_corners"))
    if (
        convention.call.is_square
        and not isinstance(convention.form, GraphForm)
        and not promised.square
    ):
        promises = replace(promises, square=True)
        limits.append(Sentence("limit.square"))
    return promises, limits
