"""The searches' containers: ordinary ones, which also tell a watcher what is done to them."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from dedale.language import DedaleError
from dedale.maze import Cell, Path, limits
from dedale.searches.watcher import current_watcher


class Queue:
    """First in, first out."""

    def __init__(self, cells: list[Cell]) -> None:
        self._cells = deque(cells)
        self._watcher = current_watcher()
        for cell in cells:
            self._watcher.joined(cell)

    def __len__(self) -> int:
        return len(self._cells)

    def push_back(self, cell: Cell) -> None:
        self._cells.append(cell)
        self._watcher.joined(cell)

    def pop_front(self) -> Cell:
        cell = self._cells.popleft()
        self._watcher.left(cell)
        return cell


class Stack:
    """Last in, first out."""

    def __init__(self, cells: list[Cell]) -> None:
        self._cells = list(cells)
        self._watcher = current_watcher()
        for cell in cells:
            self._watcher.joined(cell)

    def __len__(self) -> int:
        return len(self._cells)

    def push(self, cell: Cell) -> None:
        self._cells.append(cell)
        self._watcher.joined(cell)

    def pop(self) -> Cell:
        cell = self._cells.pop()
        self._watcher.left(cell)
        return cell


class PriorityQueue:
    """Lowest priority first; then lowest tie-break; then the oldest."""

    def __init__(self, cell: Cell, priority: int, tie_break: int = 0) -> None:
        self._tickets = count()
        self._heap = [(priority, tie_break, next(self._tickets), cell)]
        self._watcher = current_watcher()
        self._watcher.joined(cell, self._heap[0])

    def __len__(self) -> int:
        return len(self._heap)

    def push(self, cell: Cell, priority: int, tie_break: int = 0) -> None:
        entry = (priority, tie_break, next(self._tickets), cell)
        heappush(self._heap, entry)
        self._watcher.joined(cell, entry)

    def pop_min(self) -> Cell:
        entry = heappop(self._heap)
        self._watcher.left(entry[3], entry)
        return entry[3]


class CallStack:
    """The cells of the calls under way, from the start to the cell being explored."""

    def __init__(self) -> None:
        self._cells: Path = []
        self._watcher = current_watcher()

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    def push(self, cell: Cell) -> None:
        if len(self._cells) == limits.MAX_CALLS:
            raise DedaleError("error.too_deep", limit=limits.MAX_CALLS)
        self._cells.append(cell)
        self._watcher.entered(cell)

    def pop(self) -> None:
        self._watcher.retreated(self._cells.pop())


class Parents(dict[Cell, Cell | None]):
    """For each cell, the cell it was reached from. Unless it is recorded, a plain dictionary."""

    def __new__(cls, parents: dict[Cell, Cell | None]) -> "Parents":
        return super().__new__(ReportingParents if current_watcher().hears_links else cls)


class ReportingParents(Parents):
    def __init__(self, parents: dict[Cell, Cell | None]) -> None:
        super().__init__(parents)
        self._watcher = current_watcher()

    def __setitem__(self, cell: Cell, parent: Cell | None) -> None:
        dict.__setitem__(self, cell, parent)
        self._watcher.linked(cell, parent)


def path_to(goal: Cell, parent: Parents) -> Path:
    """Follows the parents from the goal back to the start."""
    watcher = current_watcher()
    path = []
    cell: Cell | None = goal
    while cell is not None:
        path.append(cell)
        watcher.traced(cell)
        cell = parent[cell]
    return path[::-1]
