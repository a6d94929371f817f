"""Finds where a Python program changes a value that it wrote out. Nothing is run."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dedale.formats.graphs.synonyms import plain

Functions = dict[str, ast.FunctionDef]

CHANGES = {"append", "extend", "insert", "remove", "pop", "add", "update", "setdefault", "clear"}
EDITING_VERB = re.compile("add|ajout|insert|insere|remove|delete|supprim|retir|enlev")
JOINING_VERBS = {"relie", "relier", "connecte", "connecter"}
EDGE = re.compile("edge|arete|arc|lien|voisin")
VERTEX = re.compile("node|vertex|vertices|sommet|noeud")


@dataclass(frozen=True)
class GraphEdit:
    """This is a call such as `add_edge`. We cannot see what it does, so its name speaks for it."""

    line: int
    name: str
    target: str | None  # G, in `G.add_edge(…)` and in `add_edge(G, …)`
    sources: frozenset[str]  # the variables from which it takes its edges

    @property
    def of_vertices(self) -> bool:
        return bool(VERTEX.search(plain(self.name)))


def edits_in(node: ast.AST, functions: Functions, around: frozenset[str]) -> Iterator[GraphEdit]:
    """`around` holds the variables of the loops and tests that lead to this node."""
    match node:
        case ast.FunctionDef() | ast.ClassDef() if node.name != "main":
            return
        case ast.For(iter=header) | ast.If(test=header):
            around |= names_in([header])
        case ast.Call(ast.Name(name), [first, *rest]) if is_editing(name):
            yield GraphEdit(node.lineno, name, variable_in(first), sources_of(rest, around))
        case ast.Call(ast.Attribute(owner, name), given) if is_editing(name):
            yield GraphEdit(node.lineno, name, variable_in(owner), sources_of(given, around))
        case ast.Call(ast.Name(name)) if name in functions:
            for statement in functions.pop(name).body:  # once is enough, and ends any recursion
                edits = edits_in(statement, functions, around)
                yield from (edit for edit in edits if not edit.sources)
    for child in ast.iter_child_nodes(node):
        yield from edits_in(child, functions, around)


def is_editing(name: str) -> bool:
    name = plain(name)
    if name in JOINING_VERBS:
        return True
    return bool(EDITING_VERB.match(name) and (EDGE.search(name) or VERTEX.search(name)))


def sources_of(arguments: list[ast.expr], around: frozenset[str]) -> frozenset[str]:
    """There are none if the call spells out an end, as `add_edge(vertex, "Z")` does."""
    if any(isinstance(end, ast.Constant | ast.List | ast.BinOp) for end in arguments[:2]):
        return frozenset()
    return around | names_in(arguments)


def names_in(nodes: Iterable[ast.AST]) -> frozenset[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    return frozenset(part.id for part in parts if isinstance(part, ast.Name))


def changed_by(statement: ast.AST, functions: Functions) -> set[str | None]:
    """It finds `graph` in `graph["A"] = …`, `graph["A"].append(…)` or `join(graph, "A", "B")`."""
    match statement:
        case ast.Assign(targets) | ast.Delete(targets):
            parts = [part for target in targets for part in getattr(target, "elts", [target])]
            return {variable_in(part) for part in parts if isinstance(part, ast.Subscript)}
        case ast.AugAssign(target):
            return {variable_in(target)}
        case ast.Expr(ast.Call(ast.Attribute(owner, method))) if method in CHANGES:
            return {variable_in(owner)}
        case ast.Expr(ast.Call(ast.Name(name)) as call) if name in functions:
            return changed_by_call(call, functions.pop(name), functions)
    return set()


def changed_by_call(call: ast.Call, called: ast.FunctionDef, others: Functions) -> set[str | None]:
    """A function of the file may change its arguments, and variables from outside."""
    parameters = [parameter.arg for parameter in called.args.args]
    given = dict(zip(parameters, call.args, strict=False))
    given |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    inside = list(ast.walk(called))
    names = [node for node in inside if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own -= {name for node in inside if isinstance(node, ast.Global) for name in node.names}
    changed = {name for node in inside for name in changed_by(node, others)} - own
    from_outside = changed - set(parameters)
    return from_outside | {variable_in(given[name]) for name in given if name in changed}


def variable_in(node: ast.expr) -> str | None:
    """It finds `graph` in `graph["A"]` or in `graph.setdefault("A", [])`."""
    match node:
        case ast.Name(name):
            return name
        case ast.Subscript(inner) | ast.Call(ast.Attribute(inner, "get" | "setdefault")):
            return variable_in(inner)
    return None
