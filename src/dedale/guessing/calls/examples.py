"""The mazes that a file brings with it: written in its code, or in a file that it names."""

import ast
import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dedale.guessing.boards.grids import table_of_cells
from dedale.marking.calls.forms import Symbol
from dedale.programs.following.parts import as_cell
from dedale.worlds.maze import Cell

MAX_CELLS = 5000
MAX_FILES = 3
MAX_WORD = 6  # letters, in one cell
SUFFIXES = (".txt", ".csv", ".map", ".maze", "")
SEPARATORS = ("", " ", ",", ";")


@dataclass
class Example:
    table: list[list[Symbol]]
    rows: str  # as in GridForm
    separator: str = ""
    node: ast.expr | None = None
    file: str | None = None
    header: str = ""  # the line above the maze in its file, with {rows} and {cols}

    @cached_property
    def counts(self) -> Counter[Symbol]:
        return Counter(symbol for row in self.table for symbol in row)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.table), len(self.table[0])

    def cells_of(self, symbol: Symbol | None) -> list[Cell]:
        rows = enumerate(self.table)
        return [(r, c) for r, row in rows for c, value in enumerate(row) if value == symbol]


def example_of(value: Any) -> Example | None:
    if isinstance(value, str):
        lines = [line for line in value.split("\n") if line.strip()]
        return next(
            filter(None, (from_lines(lines, "text", one) for one in SEPARATORS[::-1])), None
        )
    if isinstance(value, dict) and all(map(as_cell, value)):
        table = table_of_cells(list(value.items()))
        return checked(Example(table, "cells")) if table else None
    if not isinstance(value, list | tuple) or len(value) < 2:
        return None
    if all(isinstance(row, str) for row in value):
        return from_lines(list(value), "strings", "")
    if all(isinstance(row, list | tuple) for row in value):
        return checked(Example([list(row) for row in value], "lists"))
    return None


def from_lines(lines: list[str], rows: str, separator: str) -> Example | None:
    table: list[Any] = [line.strip().split(separator) if separator else [*line] for line in lines]
    return checked(Example(table, rows, separator)) if len(table) > 1 else None


def checked(example: Example) -> Example | None:
    """A rectangle of few symbols, which a list of moves or of cells is not."""
    table, (rows, cols) = example.table, example.size
    if cols < 3 or rows * cols > MAX_CELLS or any(len(row) != cols for row in table):
        return None
    if not all(
        isinstance(s, int) or (isinstance(s, str) and len(s) <= MAX_WORD)
        for row in table
        for s in row
    ):
        return None
    if sum(count for _, count in example.counts.most_common(2)) < 0.6 * rows * cols:
        return None
    return example if len(example.counts) <= min(10, rows * cols // 2 + 1) else None


def grid_literals(tree: ast.Module) -> list[Example]:
    examples = []
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.List | ast.Tuple | ast.Dict | ast.Constant)
            and id(node) not in docstrings
        ):
            with suppress(ValueError, TypeError, SyntaxError, RecursionError):
                if example := example_of(literal_value(node)):
                    example.node = node
                    examples.append(example)
    return examples


def literal_value(node: ast.expr) -> Any:
    """Rows may be written as `list("#.#")`."""
    match node:
        case ast.List([ast.Call(), *_] as rows):
            return [list(literal_value(row)) for row in rows]
        case ast.Call(args=[text, *_]):
            return ast.literal_eval(text)
    return ast.literal_eval(node)


def data_files(tree: ast.Module, folder: str) -> list[Example]:
    """Those that it names first; then any text beside it, or one folder down."""
    named = [name for name in texts_in(tree) if name and is_file_in(folder, name)]
    paths = [*sorted(Path(folder).glob("*")), *sorted(Path(folder).glob("*/*"))]
    beside = [os.path.relpath(path, folder) for path in paths if path.suffix in SUFFIXES]
    examples = []
    for name in list(dict.fromkeys([*named, *beside]))[: 3 * MAX_FILES]:
        with (
            suppress(OSError, ValueError),
            open(os.path.join(folder, name), encoding="utf-8-sig") as file,
        ):
            text = file.read(4 * MAX_CELLS)
            if example := under_header(text) or example_of(text):
                example.rows, example.file = "file", name if name in named else None
                examples.append(example)
    return examples[:MAX_FILES]


def under_header(text: str) -> Example | None:
    """A file may begin with a line that gives the size of its maze."""
    header, _, rest = text.partition("\n")
    example, numbers = example_of(rest), re.findall(r"\d+", header)[:2]
    if not example or not numbers or "{" in header or "}" in header:
        return None
    names = {str(example.size[1]): "{cols}", str(example.size[0]): "{rows}"}
    if not set(numbers) <= names.keys():
        return None
    blanks = iter(["{rows}", "{cols}"] if len(names) == 1 else map(names.get, numbers))
    example.header = re.sub(r"\d+", lambda _: str(next(blanks)), header, count=2) + "\n"
    return example


def texts_in(tree: ast.Module) -> list[str]:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str) and len(value) < 100]


def is_file_in(folder: str, name: str) -> bool:
    """Within it, since such a file is overwritten with our mazes."""
    with suppress(OSError, ValueError):
        path = Path(folder, name).resolve()
        return (
            path.is_relative_to(Path(folder).resolve()) and path.is_file() and path.suffix != ".py"
        )
    return False
