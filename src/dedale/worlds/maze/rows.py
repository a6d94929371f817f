"""Reads a maze from a Python list of lists."""

from collections.abc import Iterable

from dedale.language import DedaleError
from dedale.worlds.maze.limits import check_side

COST_OF = {0: 1, 1: 0} | {cost: cost for cost in range(2, 10)}  # a wall is stored as 0


def read_rows(rows: Iterable[Iterable[int]]) -> tuple[int, int, bytes]:
    """It gives the height, the width and the costs."""
    costs = bytearray()
    height = width = 0
    try:
        for row in rows:
            values = list(row)
            width = width if height else len(values)
            check_side(max(height + 1, width))
            if len(values) != width:
                raise DedaleError("error.ragged", row=height, length=len(values), width=width)
            for col, value in enumerate(values):
                if value not in COST_OF:
                    raise DedaleError("error.row_value", cell=(height, col), value=repr(value))
                costs.append(COST_OF[value])
            height += 1
    except TypeError:
        raise DedaleError("error.not_rows") from None
    return height, width, bytes(costs)
