"""The lists of arguments that a function might want, and how unlikely each is."""

import ast
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice, permutations, product
from typing import NamedTuple

MAX_BLANKS, MAX_FILLINGS = 3, 8


class Role(Enum):
    DATA = auto()
    START = auto()
    GOAL = auto()
    SIZE = auto()
    BLANK = auto()


class Use(Enum):
    """A line of the function may show what a parameter must be."""

    LIST = auto()
    SET = auto()
    TABLE = auto()
    INDEXED = auto()
    NUMBER = auto()
    TEXT = auto()
    UNKNOWN = auto()


class Argument(NamedTuple):
    role: Role
    code: str
    suits: tuple[Use, ...] = (Use.NUMBER, Use.UNKNOWN)


Group = tuple[Argument, ...]  # arguments that stand side by side
ROWS, COLS = Argument(Role.SIZE, "len(grid)"), Argument(Role.SIZE, "len(grid[0])")
VERTICES = Argument(Role.SIZE, "len(graph)")
SIZES: dict[str, list[Group]] = {
    "grid": [(), (ROWS, COLS), (COLS, ROWS), (ROWS,)],
    "graph": [(), (VERTICES,)],
}


def data_argument(data: str) -> Argument:
    return Argument(Role.DATA, data, (Use.TABLE, Use.INDEXED, Use.LIST, Use.UNKNOWN))


def end_argument(role: Role) -> Argument:
    return Argument(role, role.name.lower(), (Use.INDEXED, Use.NUMBER, Use.UNKNOWN))


def ways_to_tell(role: Role, data: str) -> list[Group]:
    """An end is given whole, as a row and a column, or not at all."""
    whole = end_argument(role)
    halves = Argument(role, f"{whole.code}[0]"), Argument(role, f"{whole.code}[1]")
    return [(whole,), halves, ()] if data == "grid" else [(whole,), ()]


def blanks_for(use: Use, data: str) -> list[Argument]:
    table = "[[0] * len(grid[0]) for _ in grid]" if data == "grid" else "[False] * len(graph)"
    codes = {
        Use.LIST: ["[]", "[start]"],
        Use.SET: ["set()"],
        Use.TABLE: [table],
        Use.INDEXED: ["{}", table, "[start]"],
        Use.NUMBER: ["0"],
        Use.TEXT: ['""'],
        Use.UNKNOWN: ["[]", "set()", table, "{}"],
    }
    return [Argument(Role.START if "start" in code else Role.BLANK, code) for code in codes[use]]


def argument_lists(
    uses: list[Use], data: str, given: Group, has_goal: bool, may_fill: bool
) -> Iterator[tuple[int, list[Argument]]]:
    """Each comes with its oddness. `given` holds the data, unless the function has it already."""
    goals = ways_to_tell(Role.GOAL, data) if has_goal else [()]
    for start, goal, sizes in product(ways_to_tell(Role.START, data), goals, SIZES[data]):
        spare = len(uses) - len(given + start + goal + sizes)
        if spare < 0 or spare > (MAX_BLANKS if may_fill else 0):
            continue
        blanks = (Argument(Role.BLANK, "", tuple(Use)),) * spare
        groups = [group for group in (given, start, goal, sizes, blanks) if group]
        oddness = spare + bool(sizes) + (not start) + (bool(goal) and not start)
        for order in permutations(groups):
            pattern = [argument for group in order for argument in group]
            is_backwards = start and goal and order.index(goal) < order.index(start)
            if not is_backwards and all(
                use in a.suits for use, a in zip(uses, pattern, strict=True)
            ):
                for number, arguments in enumerate(fillings(pattern, uses, data)):
                    yield oddness + (list(order) != groups) + (number > 0), arguments


def fillings(pattern: list[Argument], uses: list[Use], data: str) -> Iterator[list[Argument]]:
    pairs = zip(pattern, uses, strict=True)
    choices = [[argument] if argument.code else blanks_for(use, data) for argument, use in pairs]
    return map(list, islice(product(*choices), MAX_FILLINGS))


def use_of(name: str, function: ast.FunctionDef) -> Use:
    uses = {Use.UNKNOWN}
    for node in ast.walk(function):
        match node:
            case ast.Attribute(ast.Name(used), "append" | "add" as method) if used == name:
                uses.add(Use.LIST if method == "append" else Use.SET)
            case ast.BinOp(ast.Name(used), ast.Add(), ast.List()) if used == name:
                uses.add(Use.LIST)
            case ast.Subscript(ast.Subscript(ast.Name(used))) if used == name:
                uses.add(Use.TABLE)
            case ast.Subscript(ast.Name(used)) if used == name:
                uses.add(Use.INDEXED)
            case ast.BinOp(ast.Name(used), ast.Add() | ast.Sub(), ast.Constant(v)) if used == name:
                uses.add(Use.TEXT if isinstance(v, str) else Use.NUMBER)
    return min(uses, key=lambda use: use.value)
