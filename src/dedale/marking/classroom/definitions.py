"""Says what a file defines and imports, without running it, and even if it has a syntax error."""

import ast
import re
import warnings
from contextlib import suppress

DEFINITION = re.compile(r"(?P<margin>\s*)(?P<keyword>def|class)\s+(?P<name>\w+)")
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def defined_functions(source: str) -> set[str]:
    """It names the top-level functions, and the methods as `Class.method`."""
    names, within = set(), None
    for line in source.splitlines():
        found = DEFINITION.match(line)
        if not found:
            continue
        is_class = found["keyword"] == "class"
        if not found["margin"]:
            within = found["name"] if is_class else None
            if not is_class:
                names.add(found["name"])
        elif within and not is_class:
            names.add(f"{within}.{found['name']}")
    return names


def parsed(source: str) -> ast.Module | None:
    with suppress(*UNREADABLE), warnings.catch_warnings(action="ignore"):
        return ast.parse(source)
    return None


def outline_of(source: str) -> ast.Module:
    """A file with no syntax tree is given a tree of those of its imports that can be read."""
    if tree := parsed(source):
        return tree
    lines = (line.strip() for line in source.splitlines())
    trees = (parsed(line) for line in lines if line.startswith(("import ", "from ")))
    return ast.Module([node for tree in trees if tree for node in tree.body], [])


def imported_modules(tree: ast.Module) -> list[str]:
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return modules
