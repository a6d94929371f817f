"""Finds the lines to light when a run goes wrong without an error that points at them."""

import ast
from typing import NamedTuple

from dedale.language import Sentence
from dedale.programs.following.traversal import is_success
from dedale.programs.recording.log import Scope
from dedale.programs.recording.tracer import Tracer
from dedale.trace.trace import LINE, WIDTH


class Blame(NamedTuple):
    sentence: Sentence
    lines: list[int]


def endless_loop(tracer: Tracer) -> Blame | None:
    """The smallest loop that the program did not leave during the last half of its run."""
    rows = tracer.log.rows
    middle = len(rows) // WIDTH // 2 * WIDTH
    late = {
        line
        for op, line in zip(rows[middle::WIDTH], rows[middle + 1 :: WIDTH], strict=True)
        if op == LINE
    }
    for scope in reversed([scope for scope in tracer.running.values() if scope.start <= middle]):
        file = tracer.files[scope.code.co_filename]
        assert file
        own = {file.start + line - 1 for *_, line in scope.code.co_lines() if line} & late
        loops = [
            lines_of(node, file.start)
            for node in ast.walk(file.tree)
            if isinstance(node, ast.While | ast.For) and own <= set(lines_of(node, file.start))
        ]
        if own and loops:
            lines = min(loops, key=len)
            return Blame(
                Sentence("program.endless_loop", {"line": lines[0] - file.start + 1}), lines
            )
    return None


def none_in_error(tracer: Tracer, path: str, line: int) -> Blame | None:
    """For an error about None: the function that gave it to that line, or to a name read there."""
    file = tracer.files.get(path)
    failed = file.statements.get(line) if file else None
    if failed is None:
        return None
    for call in reversed(tracer.log.calls):
        site = call.called_from
        if site and (site is failed or not failed.names.isdisjoint(site.stores)):
            return forgotten_return(tracer, call)
    return None


def lost_result(tracer: Tracer, calls: list[Scope]) -> Blame | None:
    """In a recursion: an inner call found something, and yet the first gave its caller None."""
    first, site = calls[0], calls[0].called_from
    is_wanted = site is not None and site.discards != first.code.co_name
    has_found = any(is_success(call.result) for call in calls)
    return forgotten_return(tracer, first) if is_wanted and has_found else None


def lost_answer(tracer: Tracer) -> Blame | None:
    """The program answered None: blames its first call, or the one whose None that handed on."""
    calls = tracer.log.calls
    if not calls:
        return None
    call = calls[0]
    while call.statement and call.statement.returns:
        inner = [
            other for other in calls if other.caller is call and other.called_from is call.statement
        ]
        if not inner:
            break
        call = inner[-1]
    return forgotten_return(tracer, call)


def forgotten_return(tracer: Tracer, call: Scope) -> Blame | None:
    """If that call came to the end of its function with no `return`."""
    file = tracer.files[call.code.co_filename]
    if not file or call.result is not None or not call.statement or call.statement.returns:
        return None
    for function in (node for node in ast.walk(file.tree) if isinstance(node, ast.FunctionDef)):
        first = min([function.lineno, *(node.lineno for node in function.decorator_list)])
        if first == call.code.co_firstlineno and function.name != "__init__":
            sentence = Sentence("program.no_return", {"name": function.name})
            return Blame(sentence, lines_of(function, file.start))
    return None


def lines_of(node: ast.stmt, start: int) -> list[int]:
    return list(range(start + node.lineno - 1, start + (node.end_lineno or node.lineno)))
