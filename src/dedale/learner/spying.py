"""A grid that behaves as a list of lists, and reports each cell that is read or written."""

from collections.abc import Callable
from typing import Any, SupportsIndex

from dedale.learner.program import Grid

# Told the row, the column (which may be negative), and the value if one is written.
Report = Callable[..., object]


class Row(list[Any]):
    def __init__(self, values: list[int], number: int, report: Report) -> None:
        super().__init__(values)
        self.number, self.report = number, report

    def __getitem__(self, col: Any) -> Any:
        value = list.__getitem__(self, col)
        if not isinstance(col, slice):
            self.report(self.number, int(col))
        return value

    def __setitem__(self, col: Any, value: Any) -> None:
        list.__setitem__(self, col, value)
        if not isinstance(col, slice):
            self.report(self.number, int(col), value)

    def __reduce_ex__(self, _: SupportsIndex) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy is the learner's own


def spied(grid: Grid, report: Report) -> Grid:
    return [Row(values, number, report) for number, values in enumerate(grid)]
