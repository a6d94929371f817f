"""A grid that behaves as a list of lists, and reports each cell that is read."""

from collections.abc import Callable
from typing import Any, SupportsIndex

Report = Callable[[int, int], object]  # told the row, and the column, which may be negative


class SpiedRow(list[Any]):
    def __init__(self, values: list[Any], number: int, report: Report) -> None:
        super().__init__(values)
        self.number, self.report = number, report

    def __getitem__(self, col: Any) -> Any:
        value = list.__getitem__(self, col)
        if not isinstance(col, slice):
            self.report(self.number, int(col))
        return value

    def __reduce_ex__(self, _: SupportsIndex) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy is the learner's own


def spied(grid: list[list[Any]], report: Report) -> list[Any]:
    return [SpiedRow(values, number, report) for number, values in enumerate(grid)]
