"""Our own exercises. They are trusted, so they are read in this very process."""

import ast
from functools import cache
from typing import Any

from dedale.language.exercises import exercise_file
from dedale.marking.exercises.cases import board_of
from dedale.marking.exercises.handout import Exercise, Handout
from dedale.marking.exercises.reviewing import review
from dedale.marking.exercises.syntax_tree import decorator_of
from dedale.marking.exercises.teachers_file import TeachersFile
from dedale.programs.program import Program
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

PATH = "/exercises/exercise.py"  # it does not exist, so there is nothing beside it


def our_exercise(name: str, language: str) -> Exercise:
    return trusted_exercise(exercise_file(name, language))


@cache
def trusted_exercise(source: str) -> Exercise:
    exercise = review(id, Program(PATH, source), verifies=False).exercise
    assert exercise
    return exercise


@cache
def our_words(name: str, language: str) -> Handout:
    """The handout has no functions, whose cases take far longer to write out."""
    return TeachersFile(exercise_file(name, language)).handout()


def our_board(name: str) -> Maze | Graph | None:
    """It is the same in each language. The file's own calls are not made, since they print."""
    tree = ast.parse(exercise_file(name, "en"))
    tree.body = [node for node in tree.body if not isinstance(node, ast.Expr)]
    names: dict[str, Any] = {}
    exec(compile(tree, PATH, "exec"), names)
    decorators = filter(None, map(decorator_of, tree.body))
    return board_of([eval(ast.unparse(decorator), names) for decorator in decorators])
