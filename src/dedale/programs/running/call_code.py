"""Compiles the code of a call so that its grid, start and goal touch none of the file's globals."""

import ast
from functools import cache
from types import CodeType

from dedale.language import DedaleError

DATA = ("grid", "graph")
SCREEN = "..."  # in a call's code, an object that accepts anything
OURS = {name: f"__{name}__" for name in (*DATA, "start", "goal")}
KEEP, ANYTHING = "__keep__", "__anything__"


@cache
def compiled_call(code: str, renames: bool = True) -> tuple[CodeType, CodeType]:
    """All but its last expression, and that expression."""
    try:
        tree = ast.parse(code.strip())
        *before, last = tree.body
        if isinstance(last, ast.Expr):
            for node in ast.walk(tree) if renames else ():
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                    node.id = OURS.get(node.id, node.id)
                elif isinstance(node, ast.Call):
                    node.args = [screen_or(argument) for argument in node.args]
            answer = ast.Expression(keeping(last.value) if renames else last.value)
            ast.fix_missing_locations(answer)
            return compile(ast.Module(before, []), "--call", "exec"), compile(
                answer, "--call", "eval"
            )
    except (SyntaxError, ValueError):
        pass
    raise DedaleError("error.call", code=code)


def screen_or(argument: ast.expr) -> ast.expr:
    is_screen = ast.unparse(argument) == SCREEN
    return ast.copy_location(ast.Name(ANYTHING, ast.Load()), argument) if is_screen else argument


def keeping(call: ast.expr) -> ast.expr:
    """Notes the object and the arguments of a call, since the answer may be left in one."""

    def kept(place: int | str, value: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(KEEP, ast.Load()), [ast.Constant(place), value], [])

    if isinstance(call, ast.Call):
        if isinstance(call.func, ast.Attribute):
            call.func.value = kept("self", call.func.value)
        call.args = [
            a if isinstance(a, ast.Starred) else kept(n, a) for n, a in enumerate(call.args, 1)
        ]
    return call
