"""The mazes that a file brings with it."""

import ast
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dedale.marking.calls.caller import LITERALS
from dedale.marking.calls.forms import Symbol
from dedale.programs.recording.objects import is_array
from dedale.worlds.maze import Cell

ROWS = (str, list, tuple)
MAX_CELLS, MAX_SYMBOLS = 2500, 10


@dataclass(eq=False)
class Example:
    table: list[list[Symbol]]
    rows: str  # as in GridForm
    separator: str = ""
    literal: tuple[int, int] | None = None  # the line and the column where it is written
    file: str | None = None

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
    value = value.tolist() if is_array(value) else value
    readings = []
    if isinstance(value, str):
        lines = [line for line in value.split("\n") if line.strip()]
        readings = [
            Example([[*line.strip().split(gap)] for line in lines], "text", gap) for gap in ", "
        ]
        readings.append(Example([list(line) for line in lines], "text"))
    elif isinstance(value, list | tuple) and all(isinstance(row, ROWS) for row in value):
        rows = "strings" if all(isinstance(row, str) for row in value) else "lists"
        readings = [Example([list(row) for row in value], rows)]
    return next(filter(is_maze, readings), None)


def is_maze(example: Example) -> bool:
    """A maze is a rectangle of few symbols, which a list of moves or of cells is not."""
    if len(example.table) < 2:
        return False
    rows, cols = example.size
    if cols < 3 or rows * cols > MAX_CELLS or any(len(row) != cols for row in example.table):
        return False
    symbols = (symbol for row in example.table for symbol in row)
    if not all(isinstance(s, int) or (isinstance(s, str) and len(s) <= 1) for s in symbols):
        return False
    usual = sum(count for _, count in example.counts.most_common(2))
    return usual >= 0.6 * rows * cols and len(example.counts) <= MAX_SYMBOLS


def written_examples(tree: ast.Module) -> list[Example]:
    examples = []
    docstrings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    for node in ast.walk(tree):
        if isinstance(node, LITERALS) and node not in docstrings:
            with suppress(ValueError, TypeError, SyntaxError, RecursionError):
                if example := example_of(ast.literal_eval(node)):
                    example.literal = node.lineno, node.col_offset
                    examples.append(example)
    return examples
