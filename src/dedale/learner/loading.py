"""Turns a learner's file into something to call, afresh for each maze."""

import __future__

import ast
import os
import random
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from dedale.language import DedaleError
from dedale.learner.choosing import choose_function
from dedale.learner.program import Grid, Program
from dedale.learner.top_level import names_in, needed_statements
from dedale.maze import Cell

Solver = Callable[[Grid, Cell, Cell], object]
MODULE = "learner_program"  # anything but __main__


class TopLevel:
    """The statements that a file needs, which run one by one: one that fails spares the others."""

    def __init__(self, source: str, path: str, wanted: set[str]) -> None:
        nodes = needed_statements(source, path, wanted)
        future = compile(source, path, "exec").co_flags & __future__.annotations.compiler_flag
        self.statements = [compile(ast.Module([node], []), path, "exec", future) for node in nodes]
        self.failures: dict[CodeType, BaseException] = {}

    def run(self, module: ModuleType) -> None:
        for statement in self.statements:
            try:
                if statement not in self.failures:
                    exec(statement, vars(module))
            except (Exception, SystemExit) as error:
                self.failures[statement] = error

    def cause_of(self, error: BaseException) -> BaseException:
        """A name is missing because the line that was to define it failed: that is the error."""
        missing = error.name if isinstance(error, NameError) else None
        return next((e for code, e in self.failures.items() if missing in code.co_names), error)


class Loaded:
    def __init__(self, program: Program) -> None:
        self.program = program
        try:
            self.tree = ast.parse(program.source, program.path)
            compile(self.tree, program.path, "exec")
        except (SyntaxError, ValueError) as error:
            line, message = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
            raise DedaleError("program.syntax", line=line, message=message) from None
        code = program.call or f"{choose_function(self.tree, program.function)}(grid, start, goal)"
        self.function = None if program.call else code.partition("(")[0]
        self.before, self.answer, wanted = compiled_call(code)
        self.top_level = TopLevel(program.source, program.path, wanted - {"grid", "start", "goal"})

    def fresh(self) -> Solver:
        """Runs the file again, so that no marks are left in a global or a default argument."""
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = self.program.path
        random.seed(0)
        self.top_level.run(module)
        names: dict[str, Any] = vars(module)

        def solver(grid: Grid, start: Cell, goal: Cell) -> object:
            if self.function:
                return eval(self.answer, names, {"grid": grid, "start": start, "goal": goal})
            names.update(grid=grid, start=start, goal=goal)
            exec(self.before, names)
            return eval(self.answer, names)

        return solver


def compiled_call(code: str) -> tuple[CodeType, CodeType, set[str]]:
    """All but the last expression; that expression; and the names they use."""
    try:
        tree = ast.parse(code.strip())
        *before, last = tree.body
        if isinstance(last, ast.Expr):
            answer = compile(ast.Expression(last.value), "--call", "eval")
            return compile(ast.Module(before, []), "--call", "exec"), answer, names_in(tree)
    except (SyntaxError, ValueError):
        pass
    raise DedaleError("error.call", code=code)


class Siblings:
    """Imports the modules beside a learner's file, without their demos either."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        spec = None if path else PathFinder.find_spec(name, [self.folder])
        if spec and spec.origin and spec.origin.endswith(".py"):
            spec.loader = SiblingLoader(name, spec.origin)
            return spec
        return None


class SiblingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        source = decode_source(self.get_data(self.path))
        constants = [
            n
            for n in ast.parse(source, self.path).body
            if isinstance(n, ast.Assign | ast.AnnAssign)
        ]
        TopLevel(
            source, self.path, {name for n in constants for name in names_in(n, ast.Store)}
        ).run(module)


def allow_siblings(program: Program) -> None:
    folder = os.path.dirname(program.path)
    sys.path.append(folder)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Siblings(folder))
