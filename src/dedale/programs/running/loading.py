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
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef)  # these need not run for each maze
Settings = dict[str, Callable[[], Any]]  # globals to set, and how to make each value anew


@dataclass
class TopStatement:
    """A statement of the top level is run alone, so that its failure stops none of the rest."""

    node: ast.stmt
    code: CodeType
    defines: set[str]
    error: BaseException | None = None  # of its latest run
    steps: int = 0  # that this run took

    def run(self, names: dict[str, Any], max_steps: int = MAX_SET_UP_STEPS) -> None:
        budget = Budget(max_steps)
        try:
            exec(self.code, names)
            self.error = None
        except (Stop, Exception, SystemExit) as error:
            self.error = error
        self.steps = budget.spent


def statements_of(tree: ast.Module, path: str) -> list[TopStatement]:
    """The tree is given its counter of steps."""
    future = compiled(counted(tree), path).co_flags & __future__.annotations.compiler_flag
    return [
        TopStatement(node, compiled(ast.Module([node], []), path, future), stored_names(node))
        for node in unguarded(tree.body)
    ]


def failures_in(statements: list[TopStatement]) -> dict[str, BaseException]:
    """Each name that could not be defined gets the first error that kept it so."""
    failures: dict[str, BaseException] = {}
    for statement in reversed(statements):
        if statement.error is not None:
            failures |= dict.fromkeys(statement.defines, statement.error)
    return failures


def error_defining(name: str, failures: dict[str, BaseException]) -> BaseException | None:
    """Any name may have been expected from a `from … import *`."""
    return failures.get(name) or failures.get("*")


def cause_of(error: BaseException, failures: dict[str, BaseException]) -> BaseException:
    """A name is missing because the line that was to define it failed: that is the error."""
    if isinstance(error, NameError) and error.name:
        return error_defining(error.name, failures) or error
    return error


class TopLevel:
    def __init__(self, tree: ast.Module, path: str, gated: set[str] | None = None) -> None:
        """`gated` names the functions that the demo must not reach."""
        self.searches = searching_functions(tree) if gated is None else gated
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.statements = [
            statement
            for statement in statements_of(tree, path)
            if not only_shows(statement.node, functions)
        ]
        self.dropped: set[ast.stmt] = set()  # demos that took long to get nowhere
        self.slowest = 0.0  # in seconds

    @property
    def failures(self) -> dict[str, BaseException]:
        return failures_in(self.statements)

    def cause_of(self, error: BaseException) -> BaseException:
        return cause_of(error, self.failures)

    def run(self, module: ModuleType, avoided: str, settings: Settings, again: bool = False) -> int:
        """`avoided` names a function that the demo must not reach. Each of the `settings` takes
        the place of the file's own value, so that what is worked out from it follows.
        The result is how many steps it took."""
        names, spent = vars(module), 0
        names.update({name: make() for name, make in settings.items()})
        for statement in self.statements:
            replaced = statement.defines & settings.keys()
            is_replaced = bool(replaced) and replaced == statement.defines
            is_done = again and isinstance(statement.node, DEFINITIONS)
            if not (statement.node in self.dropped or is_replaced or is_done):
                self.run_gated(statement, names, avoided)
                spent += statement.steps + STEPS_A_STATEMENT
            names.update({name: settings[name]() for name in replaced})
        return spent

    def run_gated(self, statement: TopStatement, names: dict[str, Any], avoided: str) -> None:
        only_defines = isinstance(statement.node, (*DEFINITIONS, ast.FunctionDef))
        began = time.perf_counter()
        with gating(set() if only_defines else {avoided, *self.searches}) as stopped:
            statement.run(names)
        self.slowest = max(self.slowest, time.perf_counter() - began)
        has_failed_slowly = statement.error is not None and statement.steps > MAX_DEMO_STEPS
        hid_its_stop = statement.error is None and stopped  # as a runner of tests does
        if has_failed_slowly or hid_its_stop:
            self.dropped.add(statement.node)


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
    """A call, or a loop of calls, may change nothing: it prints the maze, say."""
    if not isinstance(node, ast.Expr | ast.For):
        return False
    reached: list[ast.AST] = [node]
    for inner in (part for root in reached for part in ast.walk(root)):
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
    return not any(isinstance(part, ast.Assign | ast.NamedExpr) for part in ast.walk(node))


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
    """These call themselves or have a `while`, so a demo of theirs would leave marks."""
    found = set()
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            match node:
                case ast.While():
                    found.add(function.name)
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name == function.name:
                    found.add(name)
    return found - {"__init__"}
