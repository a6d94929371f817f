"""Where the ends may be, for a program that only works at the size of its own example."""

import ast
from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from typing import Any

from dedale.guessing.calls.examples import Example
from dedale.marking.calls.forms import GridForm
from dedale.worlds.maze import Cell, Maze

MAX_ENDS = 30
MAX_CELLS = 2500


def written_cells(tree: ast.Module) -> list[Cell]:
    """Two whole numbers side by side: in a tuple, in a call, in a test, on two lines."""
    numbers = [
        (node.lineno, node.col_offset, node.value)
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and type(node.value) is int
    ]
    in_tables = {
        (inner.lineno, inner.col_offset)
        for node in ast.walk(tree)
        if isinstance(node, ast.List | ast.Tuple) and len(node.elts) > 2
        for inner in ast.walk(node)
        if isinstance(inner, ast.Constant)
    }
    kept = [number for number in sorted(numbers) if number[:2] not in in_tables]
    pairs = [(a[2], b[2]) for a, b in pairwise(kept) if b[0] - a[0] <= 1]
    return list(dict.fromkeys(cell for pair in reversed(pairs) for cell in (pair, pair[::-1])))


def outlines(
    example: Example, form: GridForm, written: list[Cell], is_told: bool
) -> Iterator[Maze]:
    """Their floor is where walls may change. If the program `is_told` its ends, a few will do."""
    (rows, cols), table = example.size, example.table
    wall = form.wall if example.rows else 1
    if rows * cols > MAX_CELLS or (example.rows and not {form.floor, wall} <= set(example.counts)):
        return
    floor = [(r, c) for r in range(rows) for c in range(cols) if table[r][c] != wall]
    rim = {
        (r, c) for r in range(rows) for c in range(cols) if r in (0, rows - 1) or c in (0, cols - 1)
    }
    doors = [cell for cell in floor if cell in rim]
    is_bordered = len(doors) <= 3
    corners = [
        (0, 0),
        (rows - 1, cols - 1),
        (1, 1),
        (rows - 2, cols - 2),
        (0, cols - 1),
        (rows - 1, 0),
    ]
    rare = [
        cell
        for symbol, count in example.counts.items()
        if count == 1
        for cell in example.cells_of(symbol)
    ]
    likely = [
        c
        for c in dict.fromkeys([*rare, *doors * is_bordered, *corners[:4], *written, *corners])
        if c in floor
    ]
    starts, goals = (example.cells_of(mark)[:1] for mark in (form.start_mark, form.goal_mark))
    pairs = sorted(
        permutations(likely, 2), key=lambda ends: likely.index(ends[0]) + likely.index(ends[1])
    )
    pairs = [(s, g) for s, g in pairs if s in (starts or [s]) and g in (goals or [g])]
    if is_told:
        pairs = pairs[:3]
    for start, goal in islice(pairs, MAX_ENDS):
        if abs(start[0] - goal[0]) + abs(start[1] - goal[1]) > 2:
            cells = ((r, c) for r in range(rows) for c in range(cols))
            costs = bytes(
                not is_bordered or cell not in rim or cell in (start, goal) for cell in cells
            )
            yield Maze(rows, cols, costs, start, goal)


def written_sizes(tree: ast.Module) -> set[int]:
    """As in `row < 8`, `[False] * 8`, or a table made with `range(8)`."""
    sizes: list[ast.expr] = []
    for node in ast.walk(tree):
        match node:
            case ast.Compare(left, _, others) if not isinstance(left, ast.Subscript):
                sizes += others
            case ast.BinOp(ast.List(), ast.Mult(), count):
                sizes.append(count)
            case ast.comprehension(iter=ast.Call(args=[*_, count])):
                sizes.append(count)
    numbers = (size.value for size in sizes if isinstance(size, ast.Constant))
    return {number for number in numbers if type(number) is int and number > 2}


def blank_example(side: int, bordered: bool) -> Example:
    """It has no `rows`, since its symbols are ours and say nothing of the program's."""
    inside = range(1, side - 1) if bordered else range(side)
    table: list[Any] = [
        [int(r not in inside or c not in inside) for c in range(side)] for r in range(side)
    ]
    return Example(table, rows="")
