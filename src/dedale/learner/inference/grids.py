"""Reads a value as a grid: a list of rows, a text of several lines, or cells as keys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from dedale.learner.inference.boards import GridBoard
from dedale.learner.inference.parts import as_cell
from dedale.maze import Cell
from dedale.maze.limits import MAX_REPLAY_SIDE
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import UNKNOWN, Shadow

ABSENT, PRESENT = "", "•"  # in a set of cells


def grids_in(
    name: str, items: list[tuple[Any, Any]], source: Shadow | None, value: object
) -> Iterator[GridBoard]:
    if table := table_of_cells(items):
        yield GridBoard(name, table, original=value, lists_cells=True)
        yield GridBoard(name, turned(table), xy=True, original=value, lists_cells=True)
    if table := table_of_rows(items):
        places = {
            id(cell): (r, c)
            for r, row in enumerate(table)
            if row and attributes_of(row[0])
            for c, cell in enumerate(row)
        }
        for xy in (False, True):
            yield GridBoard(name, table, xy, source=source, original=value, places=places)


def turned(table: list[list[Any]]) -> list[list[Any]]:
    return [list(column) for column in zip(*table, strict=True)]


def table_of_rows(items: list[tuple[Any, Any]]) -> list[list[Any]]:
    are_rows = all(key is UNKNOWN and isinstance(row, str | tuple | list) for key, row in items)
    return [list(row) for _, row in items] if are_rows else []


def table_of_cells(items: list[tuple[Any, Any]]) -> list[list[Any]]:
    """From {cell: value}, or from a set or a list of the walls or of the floor."""
    values = {
        as_cell(value if key is UNKNOWN else key): PRESENT if key is UNKNOWN else value
        for key, value in items
    }
    cells = [cell for cell in values if cell and min(cell) >= 0 and max(cell) < MAX_REPLAY_SIDE]
    if len(cells) < max(3, len(values)):
        return []
    rows, cols = (max(axis) + 1 for axis in zip(*cells, strict=True))
    return [[values.get((r, c), ABSENT) for c in range(cols)] for r in range(rows)]


def widened(board: GridBoard, cells: set[Cell]) -> GridBoard:
    """A list of walls does not say how large the grid is. It is at least as large as the search."""
    if not board.lists_cells or not cells:
        return board
    rows, cols = (min(MAX_REPLAY_SIDE, max(axis) + 1) for axis in zip(*cells, strict=True))
    cols, table = max(cols, len(board.table[0])), [*board.table, *[[]] * (rows - len(board.table))]
    return replace(board, table=[row + [ABSENT] * (cols - len(row)) for row in table])
