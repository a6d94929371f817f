"""Names the likely cause of a failure, where an experiment or the source gives evidence for one."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from dedale.language import Sentence
from dedale.learner.answers import Judge
from dedale.learner.checking.mazes import all_of_size, walled
from dedale.learner.checking.trial import Outcome, Trials
from dedale.learner.program import Conventions, Grid
from dedale.learner.spying import Row, spied
from dedale.maze import Cell, Maze
from dedale.searches.bfs import bfs

QUICK = 0.1  # seconds for an experiment
MANY_READS = 60


def likely_cause(trials: Trials, failure: Outcome) -> Sentence | None:
    maze, usual = failure.maze, trials.loaded.program.conventions
    start, goal = maze.ends()

    def passes(
        mazes: Iterable[Maze],
        conventions: Conventions = usual,
        alter: Callable[[Grid], Grid] | None = None,
    ) -> bool:
        judge = Judge(conventions)
        return all(
            trials.run(m, judge, QUICK, alter=alter).key in (None, "fault.longer") for m in mazes
        )

    squares = [square for square in all_of_size(2, 2) if square.start != square.goal]
    flipped = replace(usual, zero_is_wall=not usual.zero_is_wall)
    reads, negative = evidence(trials, maze)
    if failure.key == "fault.longer" and not negative:
        line = line_of_last_out(trials.loaded.tree)
        return Sentence("cause.pop", {"line": line}) if line else None
    if failure.key in ("fault.unreadable", "fault.reversed", "fault.exit", "fault.input"):
        return None
    if negative and passes([walled(maze, 1, 1, 1, 1)]):
        return Sentence("cause.wrap")
    if (failure.unfinished or isinstance(failure.error, RecursionError)) and reads:
        cell, times = reads.most_common(1)[0]
        return (
            Sentence("cause.unmarked", {"cell": usual.turned(cell)}) if times > MANY_READS else None
        )
    if not passes(squares):
        answers = (trials.run(square, Judge(usual), QUICK).answer for square in squares)
        if all(answer and answer.text == "None" for answer in answers) and not passes(
            squares, flipped
        ):
            return Sentence("cause.no_return")
        if passes(squares, flipped):
            return Sentence("cause.polarity")
        if passes(squares, replace(usual, xy=not usual.xy)) or passes(squares, alter=transposed):
            return Sentence("cause.swapped")
        if isinstance(failure.error, IndexError) and passes(walled(m, 1, 1, 1, 1) for m in squares):
            return Sentence("cause.edge")
    elif maze.rows != maze.cols:
        side = max(maze.rows, maze.cols)
        if passes([walled(maze, 0, 0, side - maze.rows, side - maze.cols)]):
            return Sentence("cause.sides")
    if start == goal and passes([Maze.from_text("SE")]):
        return Sentence("cause.same_cell")
    solvable = (other for other in all_of_size(2, 3) if bfs(other, *other.ends()))
    if not bfs(maze, start, goal) and passes(solvable):
        return Sentence("cause.no_path")
    return None


def transposed(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid, strict=True)]


def evidence(trials: Trials, maze: Maze) -> tuple[Counter[Cell], bool]:
    """How often the solver reads each cell, and whether it ever uses a negative index."""
    reads: Counter[Cell] = Counter()
    negative = []

    def report(row: int, col: int, *_: object) -> None:
        reads[row, col % maze.cols] += 1
        negative.append(col < 0)

    class Rows(list[Row]):
        def __getitem__(self, row: Any) -> Any:
            negative.append(isinstance(row, int) and row < 0)
            return list.__getitem__(self, row)

    judge = Judge(trials.loaded.program.conventions)
    trials.run(maze, judge, QUICK, alter=lambda grid: Rows(spied(grid, report)))  # type: ignore[arg-type, return-value]
    return reads, any(negative)


def line_of_last_out(tree: ast.Module) -> int | None:
    """Where the result of a bare pop() is used. Backtracking's pop() throws its result away."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign(value=value) | ast.Return(value=value):
                match value:
                    case ast.Call(ast.Attribute(attr="pop"), args=[]):
                        return node.lineno
    return None
