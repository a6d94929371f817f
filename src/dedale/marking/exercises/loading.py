"""Runs a file's top level a statement at a time, so that one that fails stops none of the rest."""

import __future__

import ast
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

from dedale.language import Sentence
from dedale.programs.errors.wording import words_for
from dedale.programs.running.loading import stored_names, unguarded
from dedale.programs.running.modules import Modules, compiled
from dedale.programs.running.steps import Budget, counted
from dedale.programs.running.surroundings import Stop, surroundings
from dedale.programs.running.windows import EVENTS

# A statement that defines something may be set-up. Any other only tries the code out.
MAX_SET_UP_STEPS, MAX_TEST_STEPS = 1_000_000, 100_000


@dataclass
class Step:
    """One statement of the top level."""

    node: ast.stmt
    code: CodeType
    defines: set[str]
    error: BaseException | None = None
    why: Sentence | None = None  # told at once, while the variables are as they were


def steps_of(tree: ast.Module, path: str) -> list[Step]:
    future = compiled(counted(tree), path).co_flags & __future__.annotations.compiler_flag
    return [
        Step(node, compiled(ast.Module([node], []), path, future), stored_names(node))
        for node in unguarded(tree.body)
    ]


def run_steps(
    steps: list[Step], names: dict[str, Any], sources: dict[str, str] | None = None
) -> None:
    """One that has been stopped is not run again."""
    for step in steps:
        if not isinstance(step.error, Stop):
            Budget(MAX_SET_UP_STEPS if step.defines else MAX_TEST_STEPS)
            try:
                exec(step.code, names)
                step.error = None
            except (Stop, Exception, SystemExit) as error:
                step.error = error
                if sources and not step.why:
                    step.why = words_for(error, sources)[0]


def load_module(tree: ast.Module, module: ModuleType) -> None:
    """For a file that the program imports. One that lacks a module of its own says so."""
    steps = steps_of(tree, str(module.__file__))
    run_steps(steps, vars(module))
    for step in steps:
        if isinstance(step.error, ModuleNotFoundError | SyntaxError):
            raise step.error


class LoadedFile:
    """`tree` takes the place of the file's own code, for an experiment."""

    def __init__(self, modules: Modules, tree: ast.Module | None = None) -> None:
        self.modules, program = modules, modules.program
        tree = tree or ast.parse(program.source, program.path)
        self.supplied = modules.names_for(tree)
        self.steps = steps_of(tree, program.path)
        self.names: dict[str, Any] = {}

    def load(self, show: Callable[[str], object] = len) -> None:
        """Starts afresh, with the modules that it imports. `show` is given what it prints."""
        for name in self.modules.imported:
            sys.modules.pop(name, None)
        self.names = vars(self.modules.new_main(self.supplied))
        random.seed(0)
        EVENTS.restart()
        with surroundings(show, self.modules.program.typed):
            run_steps(self.steps, self.names, self.modules.sources)

    def failed_steps(self) -> list[Step]:
        return [step for step in self.steps if not isinstance(step.error, SystemExit | None)]

    def error_defining(self, name: str) -> BaseException | None:
        """That of the statement which was to define that name, as `from … import *` may."""
        defining = (step for step in self.failed_steps() if step.defines & {name, "*"})
        return next((step.error for step in defining), None)

    def cause_of(self, error: BaseException) -> BaseException:
        if isinstance(error, NameError) and error.name:
            return self.error_defining(error.name) or error
        return error
