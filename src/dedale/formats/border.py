"""The cells round a grid's edge."""

from collections.abc import Container, Sequence

BORDERED_SHARE = 0.75


def rim(count: int, cols: int) -> list[int]:
    """It gives the indexes of the edge's cells, clockwise from the top left."""
    last_row = count - cols
    ring = [*range(cols), *range(2 * cols - 1, count, cols), *range(count - 2, last_row - 1, -1)]
    return list(dict.fromkeys([*ring, *range(last_row, 0, -cols)]))


def is_bordered(cells: Sequence[object], cols: int, empty: Container[object]) -> bool:
    """It tells whether walls go round the grid, but for a few gaps."""
    edge = rim(len(cells), cols)
    filled = sum(cells[index] not in empty for index in edge)
    return len(edge) < len(cells) and filled >= BORDERED_SHARE * len(edge)
