"""Finds, in the learner's code, the expression that failed and the variables around it."""

import ast
import dis
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from types import TracebackType
from typing import Any

from dedale.language import Sentence
from dedale.programs.errors.values import evaluate
from dedale.programs.errors.writing import message_of, stand_ins, type_in_words
from dedale.programs.recording.texts import printable

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


@dataclass(frozen=True)
class Failure:
    error: BaseException
    message: str
    traceback: TracebackType  # at the deepest of the learner's frames
    tree: ast.Module
    node: ast.AST | None
    variables: dict[str, object]  # only those that are sure to be as they were at the time

    def value(self, node: ast.AST | None) -> Any:
        return evaluate(node, self.variables)

    def instruction(self) -> str:
        """Tells apart two steps at one place, such as calling f and looping over its result."""
        return dis.opname[self.traceback.tb_frame.f_code.co_code[self.traceback.tb_lasti]]

    def parent(self) -> ast.AST | None:
        around = nodes_around(self.node, self.tree)
        return around[-2] if len(around) > 1 else None

    def functions(self) -> list[ast.FunctionDef]:
        """It gives the functions that the failing expression is written in, from the outermost."""
        around = nodes_around(self.node, self.tree)
        return [node for node in around if isinstance(node, ast.FunctionDef)]

    def type_name(self, name: str) -> str:
        """It gives a type's name in Python's message, as the learner knows it."""
        name = name.rpartition(".")[2]
        own = {node.name for node in ast.walk(self.tree) if isinstance(node, ast.ClassDef)}
        return name if name in own else stand_ins().get(name, name)

    def kind(self, name: str) -> Sentence:
        return type_in_words(self.type_name(name))

    def about(self, culprit: ast.AST | None, type_name: str, problem: Sentence) -> Sentence:
        """Says first which expression has the wrong type, if that is known."""
        if type_name == "NoneType":
            problem = Sentence("mistake.why_none", {"problem": problem})
        if culprit is None or isinstance(culprit, ast.Constant):
            return problem
        key = "mistake.is_none" if type_name == "NoneType" else "mistake.is_a"
        kind = self.kind(type_name)
        return Sentence(key, {"code": code_of(culprit), "kind": kind, "problem": problem})


def learner_tracebacks(error: BaseException, sources: Mapping[str, str]) -> list[TracebackType]:
    found, traceback = [], error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename in sources:
            found.append(traceback)
        traceback = traceback.tb_next
    return found


def failure_of(
    error: BaseException, tracebacks: list[TracebackType], sources: Mapping[str, str]
) -> Failure:
    paths = {traceback.tb_frame.f_code.co_filename for traceback in tracebacks}
    trees = {path: parse(sources[path]) for path in paths}
    deepest = tracebacks[-1]
    tree = trees[deepest.tb_frame.f_code.co_filename]
    node = failing_node(deepest, tree)
    places = {(each.tb_frame.f_code.co_filename, each.tb_lineno) for each in tracebacks}
    if any(ran_on_after(line, trees[path]) for path, line in places):
        variables = {}
    else:
        variables = variables_at(deepest, nodes_around(node, tree))
    return Failure(error, message_of(error), deepest, tree, node, variables)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def failing_node(traceback: TracebackType, tree: ast.Module) -> ast.AST | None:
    positions = traceback.tb_frame.f_code.co_positions()
    line, end_line, column, end_column = next(islice(positions, traceback.tb_lasti // 2, None))
    # The walk goes down the tree, so that reversed, an expression comes before its statement.
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt)][::-1]
    ending = [n for n in nodes if (n.end_lineno, n.end_col_offset) == (end_line, end_column)]
    exact = [node for node in ending if (node.lineno, node.col_offset) == (line, column)]
    # In a chain of methods over several lines, Python starts the position at the method's name.
    chained = [node for node in ending if isinstance(node, ast.Attribute | ast.Call)]
    return next(iter(exact + chained), None)


def nodes_around(inner: ast.AST | None, tree: ast.AST) -> list[ast.AST]:
    """The nodes run from the tree's root down to `inner`."""
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    around = []
    while inner:
        around.append(inner)
        inner = parents.get(inner)
    return around[::-1]


def ran_on_after(line: int, tree: ast.Module) -> bool:
    """A `finally`, or an `except` that raises again, may have changed the variables since."""
    return any(
        node.finalbody or any(isinstance(n, ast.Raise) for h in node.handlers for n in ast.walk(h))
        for node in ast.walk(tree)
        if isinstance(node, ast.Try) and node.lineno <= line <= (node.end_lineno or line)
    )


def variables_at(traceback: TracebackType, around: list[ast.AST]) -> dict[str, object]:
    frame = traceback.tb_frame
    variables = {**frame.f_globals, **frame.f_locals}
    # From Python 3.12 a comprehension has no frame, and the error gives its variables back the
    # values that they had outside it.
    if frame.f_code.co_name not in ("<listcomp>", "<setcomp>", "<dictcomp>"):
        for node in around:
            if isinstance(node, COMPREHENSIONS):
                for name in bound_names(node):
                    variables.pop(name, None)
    return variables


def bound_names(tree: ast.AST) -> set[str]:
    """It gives the variables, parameters, functions and classes that some code defines."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                names.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
    return names


def code_of(node: ast.AST) -> str:
    return printable(ast.unparse(node))
