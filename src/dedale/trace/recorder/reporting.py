"""Compiles a listing so that it tells a watcher what it does. Its containers stay Python's own.

On line 3, `queue.popleft()` becomes `watcher.left(3, queue.popleft())`.
"""

import ast
from functools import cache
from types import CodeType

from dedale.searches.table import Search
from dedale.trace.recorder.listing import listing_of

ADDS, REMOVES = ("append", "heappush"), ("pop", "popleft", "heappop")


@cache
def compiled(search: Search, lines: bool, looks: bool = False) -> CodeType:
    """With `lines`, each line that runs reports too; with `looks`, each turn of a `for`."""
    tree = ast.parse("\n".join(listing_of(search).lines))
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if missing := {search.frontier, search.parents, *search.nodes} - {*names, None}:
        raise LookupError(f"{search.name} has no variable named {missing}")
    Changes(search).visit(tree)
    if looks:
        for loop in [node for node in ast.walk(tree) if isinstance(node, ast.For)]:
            test = loop.body[-1]
            looked = report("looked", test, expression(ast.unparse(loop.target)))
            loop.body.append(ast.copy_location(ast.Expr(looked), test))
    if lines:
        Lines().generic_visit(tree.body[0])
    return compile(ast.fix_missing_locations(tree), f"<{search.name}>", "exec")


def report(event: str, at: ast.stmt | ast.expr, *values: ast.expr) -> ast.Call:
    method = ast.Attribute(ast.Name("watcher", ast.Load()), event, ast.Load())
    return ast.copy_location(ast.Call(method, [ast.Constant(at.lineno - 1), *values], []), at)


def expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


class Changes(ast.NodeTransformer):
    """Reports on the frontier, the parents and the path."""

    def __init__(self, search: Search) -> None:
        self.search = search

    def visit_Call(self, call: ast.Call) -> ast.expr:
        self.generic_visit(call)
        owner, _, action = ast.unparse(call.func).rpartition(".")
        if action == "path_to":
            return report("traced", call, call)
        if action.startswith("heap"):
            owner = ast.unparse(call.args[0])
        if owner != self.search.frontier:
            return call
        if action in ADDS:
            call.args[-1] = report("joined", call, call.args[-1])
            return call
        if action in REMOVES:
            return report("left", call, call)
        raise LookupError(f"{self.search.name}: {ast.unparse(call)} cannot be recorded")

    def visit_Assign(self, statement: ast.Assign) -> list[ast.stmt]:
        self.generic_visit(statement)
        reports = []
        for target in ast.walk(statement.targets[0]):
            match target:
                case ast.Name(self.search.frontier, ast.Store()):
                    reports.append(report("seeded", statement, expression(target.id)))
                case ast.Subscript(ast.Name(self.search.parents), node):
                    reports.append(
                        report("linked", statement, node, expression(ast.unparse(target)))
                    )
        return [statement, *(ast.copy_location(ast.Expr(call), statement) for call in reports)]


class Lines(ast.NodeTransformer):
    """Reports each line before it runs, and each test once it is decided."""

    def __init__(self) -> None:
        self.seen: set[int] = set()

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        if not isinstance(node, ast.stmt) or node.lineno in self.seen:
            return node
        self.seen.add(node.lineno)
        self.generic_visit(node)
        match node:
            case ast.If(ast.BoolOp(ast.And(), tests)):  # the rest may be a call, told afterwards
                tests[0] = ran(node, tests[0])
            case ast.If() | ast.While():
                node.test = ran(node, node.test)
            case ast.For():
                node.body.insert(0, ast.Expr(ran(node, ast.Constant(True))))
                node.orelse.insert(0, ast.Expr(ran(node, ast.Constant(False))))
            case _:
                return [ast.Expr(ran(node, ast.Constant(False))), node]
        return node


def ran(statement: ast.stmt, holds: ast.expr) -> ast.Call:
    return report("ran", statement, holds, expression("locals()"))
