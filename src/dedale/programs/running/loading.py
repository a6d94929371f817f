"""Loads a file in order to call its functions: its set-up runs, and its demo does not.

The top level runs as it is written, a statement at a time. A statement is abandoned when it
reaches a search, asks for input, exits, fails or runs on.
"""

import __future__

import ast
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

from dedale.programs.running.modules import compiled
from dedale.programs.running.scans import SCANNING
from dedale.programs.running.steps import COUNTER, GATE, PASSING_ON, Budget, counted, gating
from dedale.programs.running.surroundings import Stop

MAX_SET_UP_STEPS = 1_000_000  # for each statement
MAX_DEMO_STEPS = 300
STEPS_A_STATEMENT = 12  # what running one is worth, beyond its own steps
HARMLESS = {
    COUNTER,
    GATE,
    PASSING_ON,
    SCANNING,
    "print",
    "len",
    "range",
    "str",
    "enumerate",
    "map",
    "join",
    "format",
}
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef)
Settings = dict[str, Callable[[], Any]]  # globals to set, and how to make each value anew


@dataclass
class Statement:
    code: CodeType
    stores: set[str]
    only_defines: bool  # so that it need not run again for each maze
    calls: bool
    is_dropped: bool = False  # a demo that took long to get nowhere


class TopLevel:
    def __init__(self, tree: ast.Module, path: str, gated: set[str] | None = None) -> None:
        """Adds the counter of steps to the tree. `gated` names what the demo must not reach."""
        self.searches = searching_functions(tree) if gated is None else gated
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        counted(tree)
        future = compiled(tree, path).co_flags & __future__.annotations.compiler_flag
        self.statements = [
            Statement(
                compiled(ast.Module([node], []), path, future),
                stored_names(node),
                isinstance(node, DEFINITIONS),
                not isinstance(node, (*DEFINITIONS, ast.FunctionDef)),
            )
            for node in unguarded(tree.body)
            if not only_shows(node, functions)
        ]
        self.slowest = 0.0  # in seconds
        self.failures: dict[str, BaseException] = {}  # by the names that were to be defined

    def run(self, module: ModuleType, avoided: str, settings: Settings, again: bool = False) -> int:
        """`avoided` names a function that the demo must not reach. Each of the `settings` takes
        the place of the file's own value, so that what is worked out from it follows.
        The result is how many steps it took."""
        names, gated = vars(module), {avoided, *self.searches}
        spent = 0
        names.update({name: make() for name, make in settings.items()})
        for statement in self.statements:
            replaced = statement.stores & settings.keys()
            is_replaced = bool(replaced) and replaced == statement.stores
            is_done = again and statement.only_defines
            if not (statement.is_dropped or is_replaced or is_done):
                spent += self.run_one(statement, names, gated if statement.calls else set())
            names.update({name: settings[name]() for name in replaced})
        return spent

    def run_one(self, statement: Statement, names: dict[str, Any], gated: set[str]) -> int:
        budget, began = Budget(MAX_SET_UP_STEPS), time.perf_counter()
        try:
            with gating(gated) as stopped:
                exec(statement.code, names)
            statement.is_dropped = bool(stopped)  # a runner of tests has swallowed the stop
        except (Stop, Exception, SystemExit) as error:
            statement.is_dropped = budget.spent > MAX_DEMO_STEPS
            self.failures |= dict.fromkeys(statement.stores, error)
        finally:
            self.slowest = max(self.slowest, time.perf_counter() - began)
        return budget.spent + STEPS_A_STATEMENT

    def cause_of(self, error: BaseException) -> BaseException:
        """A name is missing because the line that was to define it failed: that is the error."""
        if not isinstance(error, NameError) or not error.name:
            return error
        # Any name may have been expected from a `from … import *`.
        return self.failures.get(error.name) or self.failures.get("*", error)


def load_sibling(tree: ast.Module, module: ModuleType) -> None:
    TopLevel(tree, str(module.__file__)).run(module, "", {})


def unguarded(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """What stands under `if __name__ == "__main__":` may be set-up too, and is run piecemeal."""
    for node in body:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            for inner in node.body:
                yield ast.copy_location(ast.If(node.test, [inner], []), inner)
        else:
            yield node


def only_shows(node: ast.stmt, functions: dict[str, ast.FunctionDef]) -> bool:
    """A call, or a loop of calls, that can change nothing: printing the maze, say."""
    if not isinstance(node, ast.Expr | ast.For):
        return False
    reached: list[ast.AST] = [node]
    for inner in (one for root in reached for one in ast.walk(root)):
        match inner:
            case ast.Call(ast.Name(name)) if name in functions:
                if functions[name] not in reached:
                    reached.append(functions[name])
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in HARMLESS:
                pass
            case (
                ast.Call()
                | ast.Global()
                | ast.Subscript(ctx=ast.Store())
                | ast.Attribute(ctx=ast.Store())
                | ast.AugAssign()
            ):
                return False
    return not any(isinstance(one, ast.Assign | ast.NamedExpr) for one in ast.walk(node))


def stored_names(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    names = set()
    for inner in ast.walk(node):
        match inner:
            case ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, other):
                names.add(other or name.partition(".")[0])
    return names


def searching_functions(tree: ast.Module) -> set[str]:
    """Those that call themselves or have a `while`: a demo of theirs would leave marks."""
    found = set()
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            match node:
                case ast.While():
                    found.add(function.name)
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name == function.name:
                    found.add(name)
    return found - {"__init__"}
