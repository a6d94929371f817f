"""Finds an exercise's functions in its syntax tree, and what each part of it needs of the rest."""

import ast
from collections.abc import Iterable, Iterator

from dedale.language import Sentence
from dedale.programs.running.loading import stored_names

IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.Assign, ast.AnnAssign, *IMPORTS)


class BadExercise(Exception):
    """The teacher's file has something to mend."""

    def __init__(self, line: int, key: str, /, **values: object) -> None:
        self.line, self.sentence = line, Sentence(key, values | {"line": line})


def definitions_in(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """It lists the top level's functions, and the methods, named as in `Class.method`."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            methods = (inner for inner in node.body if isinstance(inner, ast.FunctionDef))
            yield from ((f"{node.name}.{method.name}", method) for method in methods)


def functions_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return dict(definitions_in(tree))


def replaced_functions(tree: ast.Module, kept: dict[str, ast.FunctionDef]) -> list[ast.FunctionDef]:
    """It gives the earlier versions of those that are kept."""
    return [node for name, node in definitions_in(tree) if kept.get(name, node) is not node]


def decorator_of(node: ast.AST) -> ast.expr | None:
    for decorator in getattr(node, "decorator_list", []):
        called = decorator.func if isinstance(decorator, ast.Call) else decorator
        if ast.unparse(called).rpartition(".")[2] == "marked":
            assert isinstance(decorator, ast.expr)
            return decorator
    return None


def argument_of(decorator: ast.expr | None, name: str) -> ast.expr | None:
    keywords = decorator.keywords if isinstance(decorator, ast.Call) else []
    return next((keyword.value for keyword in keywords if keyword.arg == name), None)


def lines_of(node: ast.stmt | ast.expr) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or first) + 1)


def names_in(*roots: ast.AST) -> set[str]:
    """It gives the names and attributes that some code uses, apart from those in its `@marked`."""
    names, waiting = set(), list(roots)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Name | ast.Attribute):
            names.add(node.id if isinstance(node, ast.Name) else node.attr)
        waiting += (
            inner for inner in ast.iter_child_nodes(node) if inner is not decorator_of(node)
        )
    return names


def globals_in(*roots: ast.AST) -> set[str]:
    """It keeps the names that may be the file's: no attribute, and no local variable."""
    names: set[str] = set()
    for root in roots:
        inner = (node for node in ast.iter_child_nodes(root) if node is not decorator_of(root))
        used = {root.id} if isinstance(root, ast.Name) else globals_in(*inner)
        names |= used - locals_of(root) if isinstance(root, ast.FunctionDef | ast.Lambda) else used
    return names


def locals_of(function: ast.FunctionDef | ast.Lambda) -> set[str]:
    body = function.body if isinstance(function.body, list) else [function.body]
    nodes = [node for part in [function.args, *body] for node in ast.walk(part)]
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return names - {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def needed_by(roots: Iterable[ast.AST], among: Iterable[ast.stmt]) -> list[ast.stmt]:
    """These statements define what the roots use, and so on, in the order of the file."""
    names, statements, needed = globals_in(*roots), list(among), list[ast.stmt]()
    while more := [n for n in statements if n not in needed and stored_names(n) & names]:
        needed += more
        names |= globals_in(*more)
    return sorted(needed, key=statements.index)


def teachers_only(tree: ast.Module, functions: Iterable[ast.FunctionDef]) -> list[ast.stmt]:
    """Only the decorators use these. A class stays, since cases are built with the pupil's own."""
    marked = list(functions)
    decorators = [decorator for node in marked if (decorator := decorator_of(node))]
    definitions = [n for n in tree.body if isinstance(n, DEFINITIONS) and n not in marked]
    theirs = needed_by(decorators, definitions)
    theirs += (n for n in definitions if isinstance(n, ast.ImportFrom) and n.module == "dedale")
    shared = needed_by([node for node in tree.body if node not in theirs], definitions)
    return [node for node in tree.body if node in theirs and node not in shared]


def is_imported_or_defined(node: ast.stmt) -> bool:
    return isinstance(node, (ast.FunctionDef, ast.ClassDef, *IMPORTS))
