"""Small changes to a pupil's code. If one makes the code right, it names the likely cause."""

import ast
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
    calls = [ast.unparse(call.func) for call in ast.walk(function) if isinstance(call, ast.Call)]
    is_recursive = any(name.rpartition(".")[2] == function.name for name in calls)
    if not is_recursive or not isinstance(node, ast.FunctionDef | ast.For | ast.If):
        return
    for statement in node.body:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(path, "append"))):
                repaired = deepcopy(node)
                end = len(node.body) - isinstance(node.body[-1], ast.Return)
                repaired.body.insert(end, ast.Expr(method_call(path, "pop")))
                yield statement.lineno, repaired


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
