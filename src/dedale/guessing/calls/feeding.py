"""Searches in two halves: one function gives a table, from which another works out the path."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from dedale.guessing.calls.arguments import SPLIT
from dedale.guessing.calls.functions import Function
from dedale.marking.calls.convention import Convention
from dedale.marking.calls.forms import GraphForm


def fed_arguments(function: Function, convention: Convention, tree: ast.Module) -> dict[int, str]:
    """Those that the file takes from a table which that convention gives, each with its code."""
    call, reading = convention.call, convention.reading
    if not reading or reading.form not in ("distances", "parents") or ";" in call.code:
        return {}
    results = dict(results_of(call.function, call.code, tree))
    for node in ast.walk(tree) if function.works_out_answer else ():
        if isinstance(node, ast.Call) and ast.unparse(node.func) == function.name:
            names = enumerate(map(ast.unparse, node.args))
            if fed := {place: results[name] for place, name in names if name in results}:
                return fed
    return {}


def results_of(name: str, code: str, tree: ast.Module) -> Iterator[tuple[str, str]]:
    """What stands in the file for that function's result or a part of it, and our code for it."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(called)) if called == name:
                yield ast.unparse(node), code
            case ast.Assign([ast.Tuple(parts)], ast.Call(ast.Name(called))) if called == name:
                yield from ((ast.unparse(one), f"{code}[{n}]") for n, one in enumerate(parts))
            case ast.Assign([target], ast.Call(ast.Name(called))) if called == name:
                yield ast.unparse(target), code


def joined(function: Function, convention: Convention, tree: ast.Module) -> Iterator[Convention]:
    """The ways to call the second half on the result of the first."""
    fed = fed_arguments(function, convention, tree)
    count = len(function.parameters())
    data = "graph" if isinstance(convention.form, GraphForm) else "grid"
    lists = [*permutations(("start", "goal", data), max(0, count - len(fed)))]
    lists += [(*SPLIT["goal"],), (*SPLIT["start"], *SPLIT["goal"])]
    for others in lists if fed else ():
        if len(others) + len(fed) == count > max(fed):
            left = iter(others)
            arguments = [fed.get(place) or next(left) for place in range(count)]
            code = function.call_with(arguments, optional=False)
            call = replace(convention.call, function=function.name, code=code)
            yield replace(convention, call=call, reading=None, found=None)
