"""Small changes to a pupil's code. If one makes the code right, it names the likely cause."""

import ast
import builtins
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

# From a node and the function that it is in: a line at fault, and a node to put in its place.
Changes = Iterator[tuple[int, ast.AST]]
Repair = Callable[[Any, ast.FunctionDef], Changes]


def taking_first(node: ast.AST, _: ast.FunctionDef) -> Changes:
    match node:
        case ast.Call(ast.Attribute(container, "pop"), []):
            yield node.lineno, method_call(container, "pop", ast.Constant(0))
            yield node.lineno, method_call(container, "popleft")


def taking_last(node: ast.AST, _: ast.FunctionDef) -> Changes:
    match node:
        case ast.Call(ast.Attribute(container, "pop"), [ast.Constant(0)]) | ast.Call(
            ast.Attribute(container, "popleft"), []
        ):
            yield node.lineno, method_call(container, "pop")


def returning(node: ast.AST, _: ast.FunctionDef) -> Changes:
    """A value that is worked out on a line of its own is returned."""
    match node:
        case ast.Expr(ast.Call(ast.Name("print")) | ast.Constant()):
            pass
        case ast.Expr(value):
            yield node.lineno, ast.Return(value)


def relaxing(node: ast.AST, _: ast.FunctionDef) -> Changes:
    """Under `if near not in best:`, a cost that is stored also replaces a higher one."""
    match node:
        case ast.If(ast.Compare(ops=[ast.NotIn()]) as is_new, body, otherwise):
            for statement in body:
                match statement:
                    case ast.Assign([ast.Subscript(table, key)], cost):
                        known = ast.Subscript(table, key, ast.Load())
                        is_lower = ast.Compare(cost, [ast.Lt()], [known])
                        yield (
                            node.lineno,
                            ast.If(ast.BoolOp(ast.Or(), [is_new, is_lower]), body, otherwise),
                        )


def stepping_back(node: Any, function: ast.FunctionDef) -> Changes:
    """In a recursion, what a block appends to a list is taken off again as the block ends."""
    if not isinstance(node, ast.FunctionDef | ast.For | ast.If) or not is_recursive(function):
        return
    for statement in node.body:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(path, "append"))):
                repaired = deepcopy(node)
                end = len(node.body) - isinstance(node.body[-1], ast.Return)
                repaired.body.insert(end, ast.Expr(method_call(path, "pop")))
                yield statement.lineno, repaired


def copying(node: ast.AST, _: ast.FunctionDef) -> Changes:
    """A copy is appended, in place of a list that may change afterwards."""
    match node:
        case ast.Call(ast.Attribute(results, "append"), [ast.Name() as kept]):
            yield node.lineno, method_call(results, "append", method_call(kept, "copy"))


def calling_itself(node: ast.AST, function: ast.FunctionDef) -> Changes:
    """A function that was copied from another calls itself, wherever it called that one."""
    if node is not function:
        return
    first_lines: dict[str, int] = {}
    for name in sorted(names_called(function), key=lambda name: name.lineno):
        first_lines.setdefault(name.id, name.lineno)
    first_lines.pop(function.name, None)
    for other, line in first_lines.items():
        if hasattr(builtins, other):
            continue
        renamed = deepcopy(function)
        for name in names_called(renamed):
            if name.id == other:
                name.id = function.name
        yield line, renamed


def other_base_value(node: ast.AST, function: ast.FunctionDef) -> Changes:
    """A recursion returns 0 or 1, where it returned another number or a variable."""
    match node:
        case ast.Return(ast.Constant(bool())):
            pass
        case ast.Return(ast.Constant() | ast.Name() | ast.UnaryOp()) if is_recursive(function):
            yield node.lineno, ast.Return(ast.Constant(0))
            yield node.lineno, ast.Return(ast.Constant(1))


def is_recursive(function: ast.FunctionDef) -> bool:
    calls = [ast.unparse(call.func) for call in ast.walk(function) if isinstance(call, ast.Call)]
    return any(name.rpartition(".")[2] == function.name for name in calls)


def names_called(function: ast.FunctionDef) -> list[ast.Name]:
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return [name for name in called if isinstance(name, ast.Name)]


def method_call(owner: ast.expr, name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(owner, name, ast.Load()), list(arguments), [])


def repaired(source: str, repair: Repair) -> Iterator[tuple[int, ast.Module]]:
    """For each place where it applies: the line, and the whole file with that one change."""
    tree = ast.parse(source)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for node in (part for part in ast.walk(function) if isinstance(part, ast.stmt | ast.expr)):
            for line, other in repair(node, function):
                other = deepcopy(ast.copy_location(other, node))
                copy = deepcopy(tree, {id(node): other})  # which takes `other` for its copy
                yield line, ast.fix_missing_locations(copy)
