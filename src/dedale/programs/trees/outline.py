"""Reads from a file's syntax which functions may call themselves, and which loops may search.

It only spares the recorder the rest of the code. What they really do is seen as they run.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from dedale.programs.recording.expressions import Expression, expression_of
from dedale.programs.recording.tracer import NEVER_TRACED

MODULE = ("<module>", 1)
DEFINITIONS = (ast.FunctionDef, ast.Lambda, ast.ClassDef)
CodeKey = tuple[str, int]  # a code object's name and its first line


@dataclass(eq=False)
class Loop:
    """A `while`, with one of the variables that it may empty and refill."""

    lines: range
    name: str
    container: Expression
    changing: set[int] = field(default_factory=set)  # the lines that could change a container
    discarding: set[int] = field(default_factory=set)  # those that keep nothing of what they do
    peeking: dict[int, int] = field(default_factory=dict)  # the index in `x = container[0]`


@dataclass(eq=False)
class Outline:
    recursive_name: str = ""  # the function's name, if it may call itself
    loops: list[Loop] = field(default_factory=list)


def outlines_of(tree: ast.Module) -> dict[CodeKey, Outline]:
    functions = dict(named_functions(tree))
    outlines = {MODULE: Outline(loops=loops_in(tree))}
    mentions: dict[str, set[str]] = {}
    for node, name in functions.items():
        mentions.setdefault(name, set()).update(names_in(node))
    for node, name in functions.items():
        is_recursive = is_operator(name) or name in reached_from(name, mentions)
        outlines[key_of(node)] = Outline(name if is_recursive else "", loops_in(node))
    return {key: found for key, found in outlines.items() if found.recursive_name or found.loops}


def named_functions(tree: ast.Module) -> Iterator[tuple[ast.FunctionDef | ast.Lambda, str]]:
    """A constructor goes by the name of its class, and a lambda by that of its variable."""
    for owner in ast.walk(tree):
        for node in ast.iter_child_nodes(owner):
            match owner, node:
                case ast.ClassDef(name), ast.FunctionDef("__init__") as constructor:
                    yield constructor, name
                case _, ast.FunctionDef(name) as function if name not in NEVER_TRACED:
                    yield function, name
                case ast.Assign([ast.Name(name)]), ast.Lambda() as unnamed:
                    yield unnamed, name


def key_of(node: ast.FunctionDef | ast.Lambda) -> CodeKey:
    if isinstance(node, ast.Lambda):
        return "<lambda>", node.lineno
    return node.name, min([node.lineno, *(part.lineno for part in node.decorator_list)])


def is_operator(name: str) -> bool:
    """Python calls such a method without its name being written, as in `len(self.left)`."""
    return name.startswith("__") and name.endswith("__")


def names_in(function: ast.AST) -> set[str]:
    parts = (part for part in ast.walk(function) if isinstance(part, ast.Name | ast.Attribute))
    return {part.id if isinstance(part, ast.Name) else part.attr for part in parts}


def reached_from(name: str, mentions: dict[str, set[str]]) -> list[str]:
    reached = list(mentions[name] & mentions.keys())
    for other in reached:
        reached += [
            further for further in mentions[other] & mentions.keys() if further not in reached
        ]
    return reached


def loops_in(node: ast.AST, outer: frozenset[str] = frozenset()) -> list[Loop]:
    """A variable belongs to the loop that tests it, and not to the loops within that one.
    An attribute comes before its owner."""
    loops: list[Loop] = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, DEFINITIONS):
            continue
        if not isinstance(child, ast.While):
            loops += loops_in(child, outer)
            continue
        tested = set(map(ast.unparse, variables_in(child.test)))
        inner = loops_in(child, outer | tested)
        taken = {loop.name for loop in inner} | (outer - tested)
        names = tested | {name for name, count in uses_in(child).items() if count > 1}
        loops += [*(loop_over(name, child) for name in sorted(names - taken, reverse=True)), *inner]
    return loops


def variables_in(node: ast.AST) -> list[ast.AST]:
    return [part for part in ast.walk(node) if is_variable(part)]


def is_variable(node: ast.AST) -> bool:
    """It is a name, or a chain of attributes such as `self.queue`."""
    return (
        is_variable(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)
    )


def uses_in(loop: ast.While) -> Counter[str]:
    """This counts the calls of each variable's methods, and the calls that are handed it."""
    uses: list[ast.expr] = []
    for node in ast.walk(loop):
        match node:
            case ast.Call(ast.Attribute(receiver), arguments):
                uses += [receiver, *arguments]
            case ast.Call(_, arguments):
                uses += arguments
            case ast.AugAssign(target):
                uses.append(target)
    return Counter(ast.unparse(use) for use in uses if is_variable(use))


def loop_over(name: str, node: ast.While) -> Loop:
    lines = range(node.lineno, (node.body[-1].end_lineno or 0) + 1)
    loop = Loop(lines, name, expression_of(ast.parse(name, mode="eval").body))
    for part in ast.walk(node):
        if isinstance(part, ast.Call | ast.Delete | ast.AugAssign) or assigns(part, name):
            loop.changing.update(lines_of(part))
        match part:
            case ast.Expr() | ast.Delete():
                loop.discarding.update(lines_of(part))
            case ast.Assign(value=ast.Subscript(owner, index)) if ast.unparse(owner) == name:
                if ast.unparse(index) in ("0", "-1"):
                    loop.peeking[part.lineno] = ast.literal_eval(index)
    return loop


def assigns(node: ast.AST, name: str) -> bool:
    targets = node.targets if isinstance(node, ast.Assign) else []
    return any(ast.unparse(part) == name for target in targets for part in variables_in(target))


def lines_of(node: ast.AST) -> range:
    assert isinstance(node, ast.expr | ast.stmt)
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
