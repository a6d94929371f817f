"""Finds the function to call in a file, or says how it could be called."""

import ast
import shlex

from dedale.language import DedaleError
from dedale.learner.top_level import names_in

COORDINATES = {
    *"xyijrcl",
    "row",
    "col",
    "column",
    "ligne",
    "colonne",
    "lig",
    "li",
    "co",
    "nx",
    "ny",
}
GOAL_WORDS = ("goal", "end", "arriv", "fin", "sortie", "dest", "target", "but", "exit", "cible")
START_WORDS = ("start", "d\u00e9p", "dep", "entr", "src", "source", "debut", "pos", "cell", "case")


def functions_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def parameters(function: ast.FunctionDef, required_only: bool = False) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)] if required_only else names


def takes_three(function: ast.FunctionDef) -> bool:
    enough = len(parameters(function)) >= 3 or function.args.vararg is not None
    return enough and len(parameters(function, required_only=True)) <= 3


def outermost(functions: dict[str, ast.FunctionDef], names: list[str]) -> list[str]:
    """Those that none of the others uses, even through a third."""

    def reach(name: str, seen: set[str]) -> set[str]:
        for used in (names_in(functions[name]) & set(functions)) - seen:
            seen |= reach(used, seen | {used})
        return seen

    helpers = {used for name in names for used in reach(name, set()) - {name}}
    return [name for name in names if name not in helpers] or names


def choose_function(tree: ast.Module, asked: str | None) -> str:
    functions = functions_in(tree)
    if asked in functions and takes_three(functions[asked]):
        return asked
    found = [f"{name}({', '.join(parameters(function))})" for name, function in functions.items()]
    if not functions:
        raise DedaleError("program.no_functions")
    if asked is not None and asked not in functions:
        raise DedaleError("program.no_such_function", name=asked, found=found)
    fitting = [
        name
        for name, function in functions.items()
        if takes_three(function)
        and len({p.lower() for p in parameters(function)[:3]} & COORDINATES) < 2
    ]
    fitting = outermost(functions, fitting) if asked is None else []
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise DedaleError("program.several", names=fitting, first=fitting[0])
    busy = [name for name in functions if name != "main" and parameters(functions[name])]
    likeliest = asked or max(
        outermost(functions, busy or list(functions)), key=lambda n: size(functions[n])
    )
    raise DedaleError(
        "program.none_fits", found=found, call=shlex.quote(suggested_call(functions, likeliest))
    )


def size(function: ast.FunctionDef) -> int:
    return len(list(ast.walk(function)))


def suggested_call(functions: dict[str, ast.FunctionDef], name: str) -> str:
    arguments: list[str] = []
    halves = iter(["start[0]", "start[1]", "goal[0]", "goal[1]"])
    for parameter in map(str.lower, parameters(functions[name], required_only=True)):
        if parameter in COORDINATES or parameter.strip("sg_012") in COORDINATES:
            arguments.append(next(halves, "..."))
        elif parameter.startswith(GOAL_WORDS):
            arguments.append("goal")
        elif parameter.startswith(START_WORDS):
            arguments.append("start")
        else:
            arguments.append(
                next((a for a in ("grid", "start", "goal") if a not in arguments), "...")
            )
    settings = []
    local = {p for f in functions.values() for p in [*parameters(f), *names_in(f, ast.Store)]}
    for node in ast.walk(ast.Module(list(functions.values()), [])):
        match node:
            case ast.Subscript(ast.Subscript(ast.Name(table)), ctx=ast.Load()) if (
                table not in local
            ):
                settings.append(f"{table} = grid")
            case ast.Name(other) if other.lower().startswith(
                GOAL_WORDS
            ) and other not in local | set(functions):
                settings.append(f"{other} = goal")
    wanted = [
        s
        for s in dict.fromkeys(settings)
        if s.split()[0] != s.split()[2] and s.split()[2] not in arguments
    ]
    return "; ".join([*wanted, f"{name}({', '.join(arguments)})"])
