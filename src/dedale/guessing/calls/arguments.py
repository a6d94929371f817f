"""The arguments that a function might want, in the orders in which people write them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, product

from dedale.guessing.calls.functions import Function, Parameter
from dedale.guessing.calls.instances import BUILT, Instances
from dedale.programs.running.call_code import SCREEN

ROWS, COLS = "len(grid)", "len(grid[0])"
CELLS = f"{ROWS} * {COLS}"
TABLE = "[[0] * len(grid[0]) for _ in grid]"
WALLS = "[(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if wall]"
SPLIT = {end: [f"{end}[0]", f"{end}[1]"] for end in ("start", "goal")}
NUMBERS = {ROWS, COLS, "len(graph)", "0", *SPLIT["start"], *SPLIT["goal"]}
MAX_EXTRAS, MAX_FILLINGS = 3, 12
MAX_SETTINGS = 6  # more spare parameters than MAX_EXTRAS can only be a delay, a colour…


@dataclass
class Arguments:
    instances: Instances
    data: str  # "grid" or "graph"
    has_goal: bool

    def calls_of(self, function: Function, has_global_data: bool) -> Iterator[str]:
        lists = self.lists_for(function, has_global_data)
        yield from dict.fromkeys(function.call_with(*one) for one in lists)

    def calls_on_built(self, function: Function) -> Iterator[str]:
        """Of a method of an instance that holds the data, or of a function that takes one first."""
        owner, _, name = function.name.rpartition(".")
        function, first = replace(function, constructor=None), function.parameters()[:1]
        if owner:
            holder, callee, before = self.instances.classes[owner], f"{BUILT}.{name}", []
        elif first and (wanted := self.instances.class_for(*first[0])):
            holder, callee, before = wanted, name, [BUILT]
        else:
            return
        for builder in self.instances.builders(holder, self.data):
            for arguments, _ in self.lists_for(function, True, skipped=len(before)):
                yield f"{builder}; {callee}({', '.join(before + arguments)})"

    def lists_for(
        self, function: Function, has_data: bool, skipped: int = 0
    ) -> Iterator[tuple[list[str], bool]]:
        """Each with whether it fills parameters that have a default. They are first left to it."""
        mains = sorted(main_arguments(self.data, has_data, self.has_goal), key=len, reverse=True)
        needed = len(self.without_screens(function.parameters()[skipped:]))
        for optional in (False, True):
            every = function.parameters(optional)[skipped:]
            parameters = self.without_screens(every)
            uses = [self.use_of(one) for one in parameters]
            for given in mains:
                if optional:
                    patterns = [given] if needed < len(given) <= len(parameters) else []
                else:
                    patterns = with_blanks(given, len(parameters) - len(given))
                for pattern in patterns:
                    for arguments in fillings(pattern, uses, self.data):
                        yield self.as_objects(arguments, every), optional

    def use_of(self, parameter: Parameter) -> str:
        uses = (use_of(*holder) for holder in self.instances.holders(*parameter))
        return next(filter(None, uses), "")

    def without_screens(self, parameters: list[Parameter]) -> list[Parameter]:
        return [one for one in parameters if not self.instances.is_screen(*one)]

    def as_objects(self, arguments: list[str], parameters: list[Parameter]) -> list[str]:
        """With the screens in their places, and the file's own classes where they are wanted."""
        left, objects = arguments[::-1], []
        for parameter in parameters:
            if self.instances.is_screen(*parameter):
                objects.append(SCREEN)
            elif left:
                objects.append(self.instances.wrapped(left.pop(), *parameter))
            else:
                break
        return objects


def with_blanks(given: list[str], spare: int) -> list[list[str]]:
    """Spare parameters come last, or after the first."""
    if 0 <= spare <= MAX_EXTRAS:
        places = dict.fromkeys([len(given), min(1, len(given))])
        return [[*given[:place], *[""] * spare, *given[place:]] for place in places]
    return [[*given, *["None"] * spare]] if given and 0 < spare <= MAX_SETTINGS else []


def main_arguments(data: str, has_global_data: bool, has_goal: bool) -> Iterator[list[str]]:
    on_grid = data == "grid"
    sizes = [[], [ROWS, COLS], [COLS, ROWS], [ROWS]] if on_grid else [[], ["len(graph)"]]
    ends = [["start", "goal"], ["start"], []] if has_goal else [["start"], []]
    if on_grid:
        ends += [[half for end in both for half in SPLIT[end]] for both in ends if both]
        ends += [["goal"], SPLIT["goal"], [*SPLIT["start"], "goal"]] * has_goal
    ends += [["(start, goal)"]] * has_goal
    for size, end in product(sizes, ends):
        if not has_global_data:
            yield from ([data, *end, *size], [data, *size, *end], [*end, data, *size])
            yield from ([*size, data, *end], [*end, *size, data], [*size, *end, data])
            if end == ["start", "goal"]:
                yield ["start", data, "goal", *size]
        else:
            yield from ([*end, *size], [*size, *end])


def fillings(pattern: list[str], uses: list[str], data: str) -> Iterator[list[str]]:
    """Its blanks become empty containers, of the kinds that the function's own lines call for."""
    choices = []
    for argument, use in zip(pattern, uses, strict=False):
        if argument and not suits(argument, use):
            return
        choices.append([argument] if argument else blanks_for(use, data))
    yield from map(list, islice(product(*choices), MAX_FILLINGS))


@cache
def use_of(name: str, function: ast.FunctionDef) -> str:
    """What a parameter must be, where a line shows it: a list, a set, a table, a number…"""
    uses = set()
    for node in ast.walk(function):
        match node:
            case ast.Attribute(ast.Name(used), "append" | "add" as method) if used == name:
                uses.add("list" if method == "append" else "set")
            case ast.BinOp(ast.Name(used), ast.Add(), ast.List()) if used == name:
                uses.add("list")
            case ast.Compare(ast.Subscript(ast.Subscript()), _, [ast.Name(used)]) if used == name:
                uses.add("symbol")
            case ast.Subscript(ast.Subscript(ast.Name(used))) if used == name:
                uses.add("table")
            case ast.Subscript(ast.Name(used)) if used == name:
                uses.add("container")
            case ast.BinOp(ast.Name(used), ast.Add() | ast.Sub(), ast.Constant(value)) if (
                used == name
            ):
                uses.add("text" if isinstance(value, str) else "number")
    return next(
        (
            use
            for use in ("list", "set", "table", "container", "number", "text", "symbol")
            if use in uses
        ),
        "",
    )


def suits(argument: str, use: str) -> bool:
    if argument in ("grid", "graph"):
        return use in ("", "table", "container", "list")
    if argument == "None":
        return not use
    if argument == "(start, goal)":
        return use in ("container", "table")
    if argument in NUMBERS:
        return use in ("", "number")
    return use in ("", "container", "number")  # a cell, or a vertex


def blanks_for(use: str, data: str) -> list[str]:
    table = TABLE if data == "grid" else "[False] * len(graph)"
    return {
        "list": ["[]", "[start]"],
        "set": ["set()"],
        "table": [table],
        "container": ["{}", "[start]", table, "start"],
        "number": ["0", CELLS if data == "grid" else "len(graph)"],  # a count, or a limit
        "text": ['""'],
        "symbol": ["1", "0"],
    }.get(use, ["[]", "set()", table, "{}"])
