"""A search as learners read it: its source without the types, and the sentences of its lines."""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dedale.language import catalogue
from dedale.searches.table import Search
from dedale.trace.recorder.renaming import translated


class Listing(NamedTuple):
    lines: list[str]
    # For each line, the key of its sentence, or "" if its effect speaks for it.
    # A test has two: for when it fails, then for when it holds.
    sentences: list[list[str]]


@cache
def listing_of(search: Search) -> Listing:
    source = inspect.getsource(search.function)
    comments = [line.partition("  # ")[2] for line in source.splitlines()]
    sentences: list[list[str]] = [[] for _ in comments]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and node.lineno > 1:
            sentences[node.lineno - 1] = declared(search, node, comments[node.lineno - 1])
    return Listing([rewritten(line, search) for line in without_types(search.function)], sentences)


def rewritten(code: str, search: Search) -> str:
    for old, new in search.rewrites:
        code = code.replace(old, new)
    return code


@cache
def lines_in(search: Search, language: str) -> list[str]:
    """The same listing, line for line, with the names of that language."""
    return translated("\n".join(listing_of(search).lines), search, language).split("\n")


def without_types(function: Callable[..., object]) -> list[str]:
    """Its lines, without their comments either."""
    source = inspect.getsource(function)
    lines = [line.partition("  # ")[0] for line in source.splitlines()]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            erase(lines, node.annotation, ": ")
        elif isinstance(node, ast.FunctionDef) and node.returns:
            erase(lines, node.returns, " -> ")
    return lines


def declared(search: Search, statement: ast.stmt, comment: str) -> list[str]:
    """The sentences that a line's comment names, which must exist and fit the line."""
    keys = [sentence_key(search, name) for name in comment.split(", else ")]
    wanted = 2 if isinstance(statement, ast.If | ast.While | ast.For) else 1
    if len(keys) != wanted or any(key and key not in catalogue("en") for key in keys):
        where = f"{search.name}, line {statement.lineno}"
        raise LookupError(f"{where} must name {wanted} of the [line] sentences, not {comment!r}")
    return keys[::-1]


def sentence_key(search: Search, name: str) -> str:
    if name == "effect":
        return ""
    own = f"{search.name}.line_{name}"
    return own if own in catalogue("en") else f"line.{name}"


def erase(lines: list[str], annotation: ast.expr, sign: str) -> None:
    at = annotation.lineno - 1
    lines[at] = lines[at].replace(sign + ast.unparse(annotation), "", 1)
