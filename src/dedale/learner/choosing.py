"""Finds the function to call in a file, or says how it could be called."""

import ast
import shlex

from dedale.language import DedaleError
from dedale.learner.suggesting import arguments_for, call_of, coordinates_among, parameters
from dedale.learner.top_level import names_in


def functions_in(tree: ast.Module | ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def methods_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return {
        f"{c.name}.{name}": f
        for c in classes
        for name, f in functions_in(c).items()
        if name[0] != "_"
    }


def takes_three(function: ast.FunctionDef) -> bool:
    enough = len(parameters(function)) >= 3 or function.args.vararg is not None
    return enough and len(parameters(function, required_only=True)) <= 3


def fits(function: ast.FunctionDef) -> bool:
    """Not `is_free(grid, r, c)`, nor `solve(start, goal, grid)`."""
    names = parameters(function)[:3]
    return (
        takes_three(function)
        and not coordinates_among(names)
        and arguments_for(names) != ["start", "goal", "grid"]
    )


def outermost(functions: dict[str, ast.FunctionDef], names: list[str]) -> list[str]:
    """Those that none of the others uses, even through a third."""

    def reach(name: str, seen: set[str]) -> set[str]:
        attributes = (n.attr for n in ast.walk(functions[name]) if isinstance(n, ast.Attribute))
        mentioned = names_in(functions[name]).union(attributes)
        for used in {other for other in functions if other.rpartition(".")[2] in mentioned} - seen:
            seen |= reach(used, seen | {used})
        return seen

    helpers = {used for name in names for used in reach(name, set()) - {name}}
    return [name for name in names if name not in helpers] or names


def choose_function(tree: ast.Module, asked: str | None) -> str:
    functions = functions_in(tree)
    if asked in functions and takes_three(functions[asked]):
        return asked
    everything = functions | methods_in(tree)
    found = [f"{name}({', '.join(parameters(function))})" for name, function in everything.items()]
    if not everything:
        raise DedaleError("program.no_functions")
    if asked is not None and asked not in everything:
        raise DedaleError("program.no_such_function", name=asked, found=found)
    fitting = (
        [] if asked else outermost(functions, [name for name in functions if fits(functions[name])])
    )
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise DedaleError("program.several", names=fitting, first=fitting[0])
    busy = [name for name, function in everything.items() if parameters(function)]
    candidates = outermost(everything, busy or list(everything))
    likeliest = asked or max(candidates, key=lambda name: len(list(ast.walk(everything[name]))))
    call = call_of(tree, likeliest, everything[likeliest])
    raise DedaleError("program.none_fits", found=found, call=shlex.quote(call))
