"""The rules on how a function comes by its maze or its graph: it is handed it, or it reads it in a
global, or in an object."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations, product

from dedale.guessing.calls.arguments import (
    COLS,
    ROWS,
    SIZES,
    VERTICES,
    Argument,
    Group,
    Role,
    data_argument,
    end_argument,
)
from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.examples import example_of
from dedale.guessing.calls.functions import Function, needed_by, words_in
from dedale.programs.following.parts import as_cell, is_whole
from dedale.programs.recording.objects import is_array

Settings = dict[str, Argument]  # by the names of the globals
MAX_GLOBALS = 3  # of each kind
EMPTY = ("[]", "{}", "list()", "dict()")


@dataclass
class Holder:
    """This says what is done before a function is called."""

    oddness: int = 0
    settings: Settings = field(default_factory=dict)
    has_data: bool = False  # whether the data then need not be an argument
    builder: str = ""  # code that makes an object, named `built`


def globals_read(clues: Clues, function: Function, data: str) -> Iterator[Holder]:
    """The fullest settings are the likeliest."""
    parameters = [name for name in function.parameters if not function.uses]
    names = [name for name in top_level_names(clues) if name not in parameters]
    used = [name for name in names if name in function.words]
    sources = (
        names if clues.sizes_read_by(function.name) else used
    )  # a size may come from the table
    tables = [name for name in sources if may_hold(data, name, clues)][:MAX_GLOBALS]
    holders = [{table: data_argument(data)} for table in tables]
    all_sizes, all_ends = size_settings(names, data, clues), end_settings(names, used, clues)
    for held, sizes, ends in product([*holders, {}], all_sizes, all_ends):
        oddness = (not held) + (sizes != all_sizes[0]) + (ends != all_ends[0])
        settings = held | sizes | ends
        if settings and len(settings) == len(held) + len(sizes) + len(ends):
            yield Holder(oddness, settings, has_data=bool(held))
            if held:  # it may be an argument as well
                yield Holder(oddness, settings)


def top_level_names(clues: Clues) -> list[str]:
    names = [
        node for root in clues.statements for node in ast.walk(root) if isinstance(node, ast.Name)
    ]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    declared = [name for node in clues.nodes if isinstance(node, ast.Global) for name in node.names]
    stored = [name.id for name in names if isinstance(name.ctx, ast.Store)]
    return list(dict.fromkeys(stored + declared))


def may_hold(data: str, name: str, clues: Clues) -> bool:
    """A global that is missing or empty was to be read from the keyboard, or from a file."""
    value = clues.values.get(name, [])
    if data == "grid" and example_of(value):
        return True
    if not (isinstance(value, list | dict) or is_array(value)) or name not in clues.indexed:
        return False
    rows = value.values() if isinstance(value, dict) else value
    return all(
        isinstance(row, list | str if data == "grid" else list | dict | set | tuple) for row in rows
    )


def size_settings(names: list[str], data: str, clues: Clues) -> list[Settings]:
    """A size is typed, or written as a number. One that is worked out will follow by itself."""
    sides = {side for example in clues.examples for side in example.size}
    numbers = []
    for name in names:
        value, written = clues.values.get(name), clues.assigned.get(name, ast.Constant(0))
        is_side = is_whole(value) and (value in sides or not sides) and value not in (0, 1)
        is_typed = name not in clues.values and name not in clues.indexed
        if is_typed or (is_side and isinstance(written, ast.Constant)):
            numbers.append(name)
    numbers = numbers[:MAX_GLOBALS]
    options = [{name: ROWS if data == "grid" else VERTICES} for name in numbers]
    if data == "grid":
        options[:0] = [{rows: ROWS, cols: COLS} for rows, cols in permutations(numbers, 2)]
    return [*options, {}]


def end_settings(names: list[str], used: list[str], clues: Clues) -> list[Settings]:
    """If the function reads one cell, the set-up may read another."""
    start, goal = end_argument(Role.START), end_argument(Role.GOAL)
    cells = [name for name in names if as_cell(clues.values.get(name))][:MAX_GLOBALS]
    if set(cells).isdisjoint(used):
        return [{}]
    options = [{first: start, last: goal} for first, last in permutations(cells, 2)]
    return [*options, *({name: end} for name in cells for end in (goal, start)), {}]


def filled_object(clues: Clues, function: Function, data: str) -> Iterator[Holder]:
    owners = [node for node in clues.tree.body if isinstance(node, ast.ClassDef)]
    for owner in owners:
        made = next((n for n in owner.body if getattr(n, "name", "") == "__init__"), None)
        if not isinstance(made, ast.FunctionDef) or function.owner not in ("", owner.name):
            continue
        count = len(needed_by(made, is_method=True))
        if count == 1 and not function.owner:
            yield Holder(1, has_data=True, builder=f"built = {owner.name}({data})")
        for filling, sizes in product(fillings(made, data, clues), SIZES[data]):
            if len(sizes) == count:
                yield Holder(
                    has_data=True, builder=f"built = {owner.name}({code_of(sizes)}); {filling}"
                )


def fillings(constructor: ast.FunctionDef, data: str, clues: Clues) -> Iterator[str]:
    """Each fills a table that the constructor leaves blank. As its own methods would, it gives a
    `defaultdict` no entry for a vertex that has no arcs."""
    for node in ast.walk(constructor):
        match node:
            case ast.Assign([ast.Attribute(attr=name)], value) if f"self.{name}" in clues.indexed:
                if "defaultdict" in words_in(value) and data == "graph":
                    yield f"built.{name}.update((v, arcs) for v, arcs in graph.items() if arcs)"
                elif isinstance(value, ast.ListComp | ast.DictComp) or ast.unparse(value) in EMPTY:
                    yield f"built.{name} = {data}"


def code_of(arguments: Group | list[Argument]) -> str:
    return ", ".join(argument.code for argument in arguments)
