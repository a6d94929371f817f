"""Reads a value as a grid: a list of rows, a text of several lines, or cells as keys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from dedale.guessing.boards.held import Held
from dedale.programs.following.boards import GridBoard
from dedale.programs.following.parts import as_cell
from dedale.programs.following.roles import Roles
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import UNKNOWN
from dedale.worlds.maze.limits import MAX_REPLAY_SIDE

ABSENT, PRESENT = "", "•"  # in a set of cells


def rows(held: Held) -> Iterator[GridBoard]:
    if not held.is_list or not all(isinstance(row, str | tuple | list) for row in held.values):
        return
    table = [list(row) for row in held.values]
    places = {
        id(cell): (row, col)
        for row, cells in enumerate(table)
        if cells and attributes_of(cells[0])
        for col, cell in enumerate(cells)
    }
    for xy in (False, True):
        yield GridBoard(
            held.name, table, xy, source=held.shadow, original=held.value, places=places
        )


def cells(held: Held) -> Iterator[GridBoard]:
    if table := table_of_cells(held.items):
        yield GridBoard(held.name, table, original=held.value, lists_cells=True)
        yield GridBoard(held.name, turned(table), xy=True, original=held.value, lists_cells=True)


def turned(table: list[list[Any]]) -> list[list[Any]]:
    return [list(column) for column in zip(*table, strict=True)]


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


def widened(roles: Roles) -> Roles:
    """A list of walls does not say how large the grid is. It is at least as large as the search."""
    board = roles.board
    if not isinstance(board, GridBoard) or not board.lists_cells or not roles.fit.reached:
        return roles
    axes = zip(*roles.fit.reached, strict=True)
    height, width = (min(MAX_REPLAY_SIDE, max(axis) + 1) for axis in axes)
    width = max(width, len(board.table[0]))
    table = board.table + [[]] * (height - len(board.table))
    padded = [row + [ABSENT] * (width - len(row)) for row in table]
    return replace(roles, board=replace(board, table=padded))
