"""Guesses, from names, the --call that would run a function of another shape."""

import ast
import re

from dedale.learner.top_level import names_in

COORDINATE = re.compile(
    r"[sgdaen]?_?[xyijrcl]_?[sgdaef012]?|row|col|column|ligne|colonne|lig|li|co"
)
GRID_WORDS = ("gri", "lab", "maze", "mat", "carte", "plateau", "board")
GOAL_WORDS = ("goal", "end", "arriv", "fin", "sortie", "dest", "target", "but", "exit", "cible")
START_WORDS = ("start", "dép", "dep", "entr", "src", "source", "debut", "pos", "cell", "case")


def parameters(function: ast.FunctionDef, required_only: bool = False) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)] if required_only else names


def coordinates_among(names: list[str]) -> list[str]:
    """Coordinates come two by two: a lone `c` is something else."""
    found = [name for name in names if COORDINATE.fullmatch(name.lower())]
    return found if len(found) > 1 else []


def arguments_for(names: list[str]) -> list[str]:
    coordinates, halves = (
        coordinates_among(names),
        iter(["start[0]", "start[1]", "goal[0]", "goal[1]"]),
    )
    arguments: list[str] = []
    for name in names:
        words = {"grid": GRID_WORDS, "goal": GOAL_WORDS, "start": START_WORDS}
        named = (role for role, beginnings in words.items() if name.lower().startswith(beginnings))
        unused = (role for role in ("grid", "start", "goal") if role not in arguments)
        arguments.append(
            next(halves, "...") if name in coordinates else next(named, None) or next(unused, "...")
        )
    return arguments


def call_of(tree: ast.Module, name: str, function: ast.FunctionDef) -> str:
    """`name` is a function's, or `Class.method`."""
    owner, _, method = name.rpartition(".")
    names = parameters(function, required_only=True)
    if not owner:
        arguments = arguments_for(names)
        return "; ".join([*settings(tree, arguments), f"{name}({', '.join(arguments)})"])
    body = next(n.body for n in tree.body if isinstance(n, ast.ClassDef) and n.name == owner)
    inits = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == "__init__"]
    first = parameters(inits[0], required_only=True)[1:] if inits else []
    arguments = arguments_for(first + names[1:])
    to_class, to_method = ", ".join(arguments[: len(first)]), ", ".join(arguments[len(first) :])
    return f"{owner}({to_class}).{method}({to_method})"


def settings(tree: ast.Module, arguments: list[str]) -> list[str]:
    """Sets the globals that stand for the grid and the goal, and those worked out from them."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    local = {name for f in functions for name in [f.name, *parameters(f), *names_in(f, ast.Store)]}
    roles = {}
    for node in ast.walk(ast.Module(list(functions), [])):
        match node:
            case ast.Subscript(ast.Subscript(ast.Name(name))) if name not in local:
                roles[name] = "grid"
            case ast.Name(name) if name.lower().startswith(GOAL_WORDS) and name not in local:
                roles[name] = "goal"
    roles = {name: role for name, role in roles.items() if role not in arguments}
    assignments = [node for node in tree.body if isinstance(node, ast.Assign)]
    derived = [
        a
        for a in assignments
        if names_in(a.value) & set(roles) and not names_in(a.value) & {f.name for f in functions}
    ]
    again = {name for node in derived for name in names_in(node, ast.Store)}
    direct = [
        f"{name} = {role}" for name, role in roles.items() if name != role and name not in again
    ]
    return [*direct, *map(ast.unparse, derived)]
