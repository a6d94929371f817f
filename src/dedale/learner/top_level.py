"""Picks the statements at the top of a file that its functions need, and leaves out its demo."""

import ast
import symtable
from collections.abc import Iterable

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def globals_used(table: symtable.SymbolTable) -> set[str]:
    """The module's names that its functions and classes use."""
    return {
        name
        for child in table.get_children()
        for name in globals_used(child)
        | {s.get_name() for s in child.get_symbols() if s.is_global()}
    }


def needed_statements(source: str, path: str, wanted: set[str]) -> list[ast.stmt]:
    """A demo would hang on input(), or leave its marks in a global that the solver uses."""
    body = ast.parse(source, path).body
    functions = {node.name: node for node in body if isinstance(node, FUNCTIONS)}
    needed = wanted | globals_used(symtable.symtable(source, path, "exec")) | {"sys"}
    kept = []
    for node in reversed(body):
        used, stored = names_in(node), names_in(node, ast.Store)
        defines = any(isinstance(inner, DEFINITIONS) for inner in ast.walk(node))
        calls = [functions[name] for name in used if name in functions]
        prepares = all(only_sets_up(function, functions) for function in calls)
        if defines or stored & needed or (prepares and used & (needed | set(functions))):
            kept.append(node)
            needed |= used if not isinstance(node, FUNCTIONS) else names_in(node.args)
            needed |= {name for d in getattr(node, "decorator_list", []) for name in names_in(d)}
    return kept[::-1]


def only_sets_up(function: ast.FunctionDef | ast.AsyncFunctionDef, others: Iterable[str]) -> bool:
    """Like `init()`: it takes nothing, calls none of the others, and sets globals."""
    sets_globals = any(isinstance(node, ast.Global) for node in ast.walk(function))
    return sets_globals and not function.args.args and not names_in(function) & set(others)
