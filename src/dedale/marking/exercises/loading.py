"""Loads a file for an exercise. All of its top level runs, and what fails there is told."""

import ast
import random
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from dedale.language import Sentence
from dedale.programs.errors.wording import words_for
from dedale.programs.running.loading import (
    MAX_SET_UP_STEPS,
    TopStatement,
    cause_of,
    failures_in,
    statements_of,
)
from dedale.programs.running.modules import Modules
from dedale.programs.running.surroundings import Stop, surroundings
from dedale.programs.running.windows import EVENTS

MAX_TEST_STEPS = 100_000  # for a statement that defines nothing, and so only tries the code out


def run_unless_stopped(statement: TopStatement, names: dict[str, Any]) -> None:
    if not isinstance(statement.error, Stop):
        statement.run(names, MAX_SET_UP_STEPS if statement.defines else MAX_TEST_STEPS)


def load_module(tree: ast.Module, module: ModuleType) -> None:
    """This loads a file that the program imports. One that lacks a module of its own says so."""
    statements = statements_of(tree, str(module.__file__))
    for statement in statements:
        run_unless_stopped(statement, vars(module))
    for statement in statements:
        if isinstance(statement.error, ModuleNotFoundError | SyntaxError):
            raise statement.error


class LoadedFile:
    """`tree` takes the place of the file's own code, for an experiment."""

    def __init__(self, modules: Modules, tree: ast.Module | None = None) -> None:
        self.modules, program = modules, modules.program
        tree = tree or ast.parse(program.source, program.path)
        self.supplied = modules.names_for(tree)
        self.statements = statements_of(tree, program.path)
        self.names: dict[str, Any] = {}
        self.reasons: dict[ast.stmt, Sentence] = {}  # why each statement first failed

    def load(self, show: Callable[[str], object] = len) -> None:
        """It starts afresh, with the modules that it imports. `show` is given what it prints."""
        for name in self.modules.imported:
            sys.modules.pop(name, None)
        self.names = vars(self.modules.new_main(self.supplied))
        random.seed(0)
        EVENTS.restart()
        with surroundings(show, self.modules.program.typed):
            for statement in self.statements:
                run_unless_stopped(statement, self.names)
                error, node = statement.error, statement.node
                if error is not None and node not in self.reasons:  # the variables will change
                    self.reasons[node] = words_for(error, self.modules.sources)[0]

    def failed(self) -> list[TopStatement]:
        return [
            statement
            for statement in self.statements
            if not isinstance(statement.error, SystemExit | None)
        ]

    def cause_of(self, error: BaseException) -> BaseException:
        return cause_of(error, failures_in(self.failed()))
