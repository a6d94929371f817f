"""Compiles a listing so that it tells a watcher what it does. Its containers stay Python's own.

On line 3, `queue.popleft()` becomes `watcher.left(3, 0, queue.popleft())`, where 0 is the side: the
place of that frontier among those of the search.
"""

import ast
from collections.abc import Iterator
from functools import cache
from types import CodeType

from dedale.searches.table import Search
from dedale.trace.recorder.listing import listing_of, sentence_key

ADDS, REMOVES = ("append", "heappush"), ("pop", "popleft", "heappop")
CONTAINER_CLASSES = ("list", "dict", "set", "deque")
DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)


@cache
def compiled(search: Search, lines: bool, looks: bool = False) -> CodeType:
    """With `lines`, each line that runs reports too; with `looks`, each turn of a `for`."""
    tree = ast.parse("\n".join(listing_of(search).lines))
    check_declarations(search, tree)
    Changes(search).visit(tree)
    if looks:
        for loop in [node for node in ast.walk(tree) if isinstance(node, ast.For)]:
            test = loop.body[-1]
            looked = report("looked", test, expression(ast.unparse(loop.target)))
            loop.body.append(ast.copy_location(ast.Expr(looked), test))
    if lines:
        Lines().generic_visit(tree.body[0])
    return compile(ast.fix_missing_locations(tree), f"<{search.name}>", "exec")


def check_declarations(search: Search, tree: ast.Module) -> None:
    declared = {*search.frontiers, *search.parents, *search.tables}
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if missing := {*declared, *search.numbers, *search.nodes} - names:
        raise LookupError(f"{search.name} has no variable named {missing}")
    if undeclared := set(containers_in(tree)) - declared:
        raise LookupError(f"{search.name} does not declare {undeclared}")


def containers_in(tree: ast.Module) -> Iterator[str]:
    for statement in ast.walk(tree):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = list(zip(targets, values, strict=True))
            case ast.Assign([target], value):
                pairs = [(target, value)]
            case _:
                pairs = []
        for target, value in pairs:
            is_made = isinstance(value, ast.Call) and ast.unparse(value.func) in CONTAINER_CLASSES
            if is_made or isinstance(value, DISPLAYS):
                yield ast.unparse(target)


def report(event: str, at: ast.stmt | ast.expr, *values: ast.expr | int) -> ast.Call:
    method = ast.Attribute(ast.Name("watcher", ast.Load()), event, ast.Load())
    arguments = [
        ast.Constant(value) if isinstance(value, int) else value
        for value in (at.lineno - 1, *values)
    ]
    return ast.copy_location(ast.Call(method, arguments, []), at)


def expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


class Changes(ast.NodeTransformer):
    """Reports on all that the search declares, and on its path."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.events = [sentence_key(search, name) for name, _ in search.events]

    def visit_Call(self, call: ast.Call) -> ast.expr:
        self.generic_visit(call)
        owner, _, action = ast.unparse(call.func).rpartition(".")
        if action == "path_to":
            return report("traced", call, call)
        if action == "clear" and owner in self.search.tables:
            return report("cleared", call, call)
        if action.startswith("heap"):
            owner = ast.unparse(call.args[0])
        if owner not in self.search.frontiers:
            return call
        side = self.search.frontiers.index(owner)
        if action in ADDS:
            call.args[-1] = report("joined", call, side, call.args[-1])
            return call
        if action in REMOVES:
            return report("left", call, side, call)
        raise LookupError(f"{self.search.name}: {ast.unparse(call)} cannot be recorded")

    def visit_Assign(self, statement: ast.Assign) -> list[ast.stmt]:
        return self.with_reports(statement, statement.targets[0])

    def visit_AugAssign(self, statement: ast.AugAssign) -> list[ast.stmt]:
        return self.with_reports(statement, statement.target)

    def with_reports(self, statement: ast.stmt, targets: ast.expr) -> list[ast.stmt]:
        self.generic_visit(statement)
        search, reports = self.search, []
        for target in ast.walk(targets):
            match target:
                case ast.Name(name, ast.Store()) if name in search.frontiers:
                    side = search.frontiers.index(name)
                    reports.append(report("seeded", statement, side, expression(name)))
                case ast.Name(name, ast.Store()) if name in search.numbers:
                    place = search.numbers.index(name)
                    reports.append(report("counted", statement, place, expression(name)))
                case ast.Subscript(ast.Name(name), node) if name in search.parents:
                    side, parent = search.parents.index(name), expression(ast.unparse(target))
                    reports.append(report("linked", statement, side, node, parent))
        return [statement, *(ast.copy_location(ast.Expr(call), statement) for call in reports)]

    def visit_If(self, test: ast.If) -> ast.If:
        self.generic_visit(test)
        _, if_it_holds = listing_of(self.search).sentences[test.lineno - 1]
        if if_it_holds in self.events:
            node = expression(self.search.nodes[0])
            call = report("happened", test, self.events.index(if_it_holds), node)
            test.body.insert(0, ast.copy_location(ast.Expr(call), test))
        return test

    def visit_Return(self, statement: ast.Return) -> ast.Return:
        self.generic_visit(statement)
        if statement.value and ast.unparse(statement.value) not in ("True", "False"):
            statement.value = report("returned", statement, statement.value)
        return statement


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
