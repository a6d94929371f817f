"""The globals that a function may read in place of arguments: its grid, its sizes, its ends."""

import ast
from collections.abc import Iterator
from itertools import chain, permutations, product
from typing import Any

from dedale.guessing.calls.arguments import COLS, ROWS, SPLIT, WALLS
from dedale.guessing.calls.examples import Example, example_of
from dedale.guessing.calls.functions import Function, indexed_names
from dedale.programs.following.parts import as_cell, is_whole
from dedale.programs.recording.objects import is_array
from dedale.programs.running.loading import stored_names, unguarded

Settings = tuple[tuple[str, str], ...]
MAX_GLOBALS = 2  # of each kind


class Globals:
    """`values` are those that the file's set-up leaves."""

    def __init__(
        self, function: Function, tree: ast.Module, values: dict[str, Any], examples: list[Example]
    ) -> None:
        self.values, self.sizes = values, [example.size for example in examples]
        statements = [
            n for n in unguarded(tree.body) if not isinstance(n, ast.FunctionDef | ast.ClassDef)
        ]
        statements = [n for n in statements if not isinstance(n, ast.Import | ast.ImportFrom)]
        sources: dict[str, set[str]] = {}  # of each global, the globals that it is worked out from
        for statement in statements:
            names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            names.sort(key=lambda node: (node.lineno, node.col_offset))
            stored = stored_names(statement)
            for name in (node.id for node in names if node.id in stored):
                sources.setdefault(name, {node.id for node in names} - stored)
        declared = [
            n for node in ast.walk(tree) if isinstance(node, ast.Global) for n in node.names
        ]
        sources |= {name: set() for name in declared if name not in sources}
        wanted = function.names | {n for name in function.names for n in sources.get(name, ())}
        self.used = [name for name in sources if name in wanted]
        self.given = [name for name in self.used if sources[name].isdisjoint(sources)]
        self.indexed, self.counting = indexed_names(tree), counting_names(tree)
        self.looked_up = looked_up_names(tree)
        self.read = function.names
        self.feeds = {name: sources[name] for name in self.used}

    def settings(self, data: str) -> Iterator[tuple[Settings, bool]]:
        """Each with whether it holds the data. The fullest come first."""
        tables = [name for name in self.used if self.may_hold_data(name, data)]
        if data == "grid" and not tables:  # its example may be too small to look like a maze
            tables = [name for name in self.used if self.is_table(name)]
        tables = tables[:MAX_GLOBALS]
        holders = [{table: data} for table in tables]
        holders += [{name: WALLS} for name in self.used if data == "grid" and self.is_walls(name)]
        for holder, sizes, ends in product(
            [*holders, {}], self.size_settings(data), self.end_settings(data)
        ):
            named = holder | dict(sizes + ends)
            if len(named) == len(holder) + len(sizes) + len(ends):
                yield tuple(named.items()), bool(holder)
        for table, sizes in product(tables, self.size_settings(data)):  # an argument as well
            yield ((table, data), *sizes), False

    def may_hold_data(self, name: str, data: str) -> bool:
        value = self.values.get(name)
        if name not in self.values or (isinstance(value, list | dict) and not value):
            return name in self.indexed  # it was to be read from the keyboard, or from a file
        if data == "graph":
            return isinstance(value, dict | list) and name in self.indexed
        return example_of(listed(value)) is not None

    def is_walls(self, name: str) -> bool:
        """A collection of cells, in which the program looks cells up."""
        value = self.values.get(name)
        has_cells = isinstance(value, list | tuple | set) and all(map(as_cell, value))
        return has_cells and bool(value) and name in self.looked_up

    def is_table(self, name: str) -> bool:
        value = listed(self.values.get(name))
        has_rows = isinstance(value, list) and all(isinstance(row, list | str) for row in value)
        return has_rows and name in self.indexed

    def numbers(self) -> list[str]:
        """Those that are written or typed, and not worked out from others."""
        data = {name for name in self.used if self.may_hold_data(name, "grid")}
        feeding = {one for name in self.read - data for one in self.feeds.get(name, ())}
        given = [name for name in self.given if name in self.read | feeding]
        given = [name for name in given if name in self.counting - self.indexed]
        return [name for name in given if name not in self.values or is_whole(self.values[name])]

    def size_settings(self, data: str) -> list[Settings]:
        sides = {side for size in self.sizes for side in size}
        names = [n for n in self.numbers() if self.values.get(n, 2) > 1]
        names = [n for n in names if not sides or self.values.get(n, min(sides)) in sides][:3]
        if data == "graph":
            return [*(((name, "len(graph)"),) for name in names), ()]
        both = [((one, ROWS), (other, COLS)) for one, other in permutations(names, 2)]
        return [*both, *(((name, ROWS),) for name in names), ()]

    def end_settings(self, data: str) -> list[Settings]:
        cells = [name for name in self.used if as_cell(self.values.get(name))][: MAX_GLOBALS + 1]
        options: list[Settings] = [((a, "start"), (b, "goal")) for a, b in permutations(cells, 2)]
        options += [((name, end),) for name in cells for end in ("goal", "start")]
        numbers, halves = self.numbers(), [*SPLIT["start"], *SPLIT["goal"]]
        for count in (4, 2):
            for first in range(len(numbers) - count + 1):
                options.append(
                    tuple(zip(numbers[first : first + count], halves[-count:], strict=True))
                )
        return [(), *options] if data == "grid" else [()]


def listed(value: Any) -> Any:
    return value.tolist() if is_array(value) else value


def looked_up_names(tree: ast.Module) -> set[str]:
    """As in `cell in walls`, or `cell not in self.seen`."""
    tests = (node for node in ast.walk(tree) if isinstance(node, ast.Compare))
    within = (test.comparators[0] for test in tests if isinstance(test.ops[0], ast.In | ast.NotIn))
    return {ast.unparse(one).rpartition(".")[2] for one in within}


def counting_names(tree: ast.Module) -> set[str]:
    """Those that are compared, added to, or made a range or a cell of."""
    sums = (ast.Compare, ast.BinOp, ast.Tuple, ast.Subscript)
    operands: Iterator[ast.AST] = (
        one for n in ast.walk(tree) if isinstance(n, sums) for one in ast.iter_child_nodes(n)
    )
    ranges = (
        n for n in ast.walk(tree) if isinstance(n, ast.Call) and ast.unparse(n.func) == "range"
    )
    operands = chain(operands, (argument for call in ranges for argument in call.args))
    return {
        node.id
        for node in operands
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    }
