"""The names that a file uses and never defines. Judge sites import some for their users."""

import ast
import builtins
from importlib import import_module
from typing import Any

from dedale.programs.running.windows import LIBRARIES, stand_in_for

MODULES = ("collections", "heapq", "math", "itertools", "functools", "bisect", "sys", "random")
MEMBERS = {
    "typing": "List Dict Set Tuple Optional Deque DefaultDict Iterable Callable Any Union",
    "collections": "deque defaultdict Counter OrderedDict namedtuple",
    "heapq": "heappush heappop heapify heapreplace heappushpop",
    "math": "inf",
    "itertools": "product pairwise count",
    "functools": "cache lru_cache",
}
ORIGINS = {name: module for module, names in MEMBERS.items() for name in names.split()}


def undefined_names(tree: ast.Module) -> list[str]:
    used: dict[str, None] = {}
    defined = set(vars(builtins))
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                used[name] = None
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                defined.add(name)
            case ast.alias(name, other):
                defined.add(other or name.partition(".")[0])
    return [name for name in used if name not in defined and not name.startswith("__")]


def starred_modules(tree: ast.Module) -> list[str]:
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    return [node.module or "" for node in imports if node.names[0].name == "*"]


def judge_site_names(tree: ast.Module) -> dict[str, Any]:
    supplied = {}
    for name in undefined_names(tree):
        if name in MODULES:
            supplied[name] = import_module(name)
        elif name in ORIGINS:
            supplied[name] = getattr(import_module(ORIGINS[name]), name)
    return supplied


def window_names(tree: ast.Module) -> dict[str, Any]:
    """What `from turtle import *` was to bring."""
    if LIBRARIES.isdisjoint(module.partition(".")[0] for module in starred_modules(tree)):
        return {}
    return {name: stand_in_for(name) for name in undefined_names(tree)}


def needs_own_module(tree: ast.Module, name: str, own: ast.Module) -> bool:
    """Whether the program uses a name or a method that `own` has, and Python's module has not."""
    taken = names_taken_from(name, tree)
    attributes = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    used = attributes | set(undefined_names(tree))
    for node in own.body if taken else ():
        match node:
            case ast.ClassDef(defined) if defined in taken and python_has(name, defined):
                methods = {inner.name for inner in node.body if isinstance(inner, ast.FunctionDef)}
                pythons_methods = set(dir(getattr(import_module(name), defined)))
                if (methods & attributes) - pythons_methods:
                    return True
            case ast.ClassDef(defined) | ast.FunctionDef(defined) | ast.Assign([ast.Name(defined)]):
                is_used = defined in taken or ("*" in taken and defined in used)
                if is_used and not python_has(name, defined):
                    return True
    return False


def python_has(module: str, name: str) -> bool:
    return hasattr(import_module(module), name)


def names_taken_from(module: str, tree: ast.Module) -> set[str]:
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import))
    aliases = {a.asname or a.name for node in imports for a in node.names if a.name == module}
    taken = set()
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(name, names) if name == module:
                taken |= {alias.name for alias in names}
            case ast.Attribute(ast.Name(name), attribute) if name in aliases:
                taken.add(attribute)
    return taken
