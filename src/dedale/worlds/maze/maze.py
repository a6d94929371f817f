"""The immutable maze."""

import math
import operator
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, repeat
from typing import ClassVar

from dedale.language import DedaleError, Sentence
from dedale.worlds.letters import lettered
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.limits import check_replay_size, check_size
from dedale.worlds.maze.moves import USUAL_ORDER, Cell, Moves, Path, moves_of, shifts_by_sides
from dedale.worlds.maze.rows import COST_OF, read_rows
from dedale.worlds.maze.sides import inner_walls, open_sides
from dedale.worlds.maze.text import read_text, write_text

WALL = 0
COSTS = range(1, 10)


@dataclass(frozen=True)
class Maze:
    """Each cell of this grid is a wall, or has a cost. A cell is (row, column), from 0."""

    kind: ClassVar[str] = "maze"

    rows: int
    cols: int
    costs: bytes = field(repr=False)  # row after row, WALL or one of COSTS
    start: Cell | None = None
    goal: Cell | None = None
    thin_walls: bytes | None = field(default=None, repr=False)  # see sides.py
    moves: Moves = field(default=moves_of(False, USUAL_ORDER), repr=False)

    def __post_init__(self) -> None:
        check_size(self.rows, self.cols)
        object.__setattr__(self, "costs", self._checked(self.costs, highest=COSTS[-1]))
        if self.thin_walls is not None:
            thin_walls = inner_walls(self.cols, self._checked(self.thin_walls, highest=3))
            object.__setattr__(self, "thin_walls", thin_walls)
        for end in ("start", "goal"):
            if (cell := getattr(self, end)) is not None:
                object.__setattr__(self, end, self._checked_end(end, cell))

    @staticmethod
    def from_text(text: str) -> "Maze":
        """Reads `#` as a wall, `.` or a space as floor, 2 to 9 as a cost, S and E as the ends."""
        return Maze(*read_text(text))

    @staticmethod
    def from_rows(
        rows: Iterable[Iterable[int]], start: Cell | None = None, goal: Cell | None = None
    ) -> "Maze":
        """Reads 0 as floor, 1 as a wall, 2 to 9 as a cost."""
        return Maze(*read_rows(rows), start, goal)

    def to_text(self) -> str:
        """It gives the text that from_text reads back as this maze."""
        return write_text(self.cols, self.costs, self.start, self.goal, self.thin_walls)

    def to_rows(self) -> list[list[int]]:
        """These are the rows that from_rows reads, which cannot hold thin walls."""
        value_of = {cost: value for value, cost in COST_OF.items()}
        return rows_of([value_of[cost] for cost in self.costs], self.cols)

    def with_ends(self, start: Cell | None = None, goal: Cell | None = None) -> "Maze":
        """It gives the same maze, with the ends that are given in place of its own."""
        return replace(
            self,
            start=self.start if start is None else start,
            goal=self.goal if goal is None else goal,
        )

    def without_goal(self) -> "Maze":
        return replace(self, goal=None)

    def without_costs(self) -> "Maze":
        return replace(self, costs=bytes(map(bool, self.costs)))

    def with_options(self, diagonal: bool, order: str | None) -> "Maze":
        sides = USUAL_ORDER if order is None else str(order)
        return self.with_moves(moves_of(bool(diagonal), sides))

    def with_moves(self, moves: Moves) -> "Maze":
        if moves is self.moves or moves == self.moves:
            return self
        if moves not in self._variants:  # kept, since many queries ask for the same one
            self._variants[moves] = replace(self, moves=moves)
        return self._variants[moves]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """It gives the cells one move away, in the order a search tries them."""
        row, col = cell
        cells = []
        for down, right in self._shifts[self.sides[row * self.cols + col]]:
            cells.append((row + down, col + right))
        return cells

    def __getitem__(self, cell: Cell) -> dict[Cell, float]:
        """A maze reads like {cell: {neighbour: cost}}, so a search's listing runs on it."""
        return {
            near: self.costs[self.index(near)] * math.dist(cell, near)
            for near in self.neighbours(cell)
        }

    def path_cost(self, path: Path) -> float:
        """A path's cost is a whole number, unless it takes a diagonal."""
        straight = diagonal = 0
        for (row, col), near in pairwise(path):
            if row == near[0] or col == near[1]:
                straight += self.costs[self.index(near)]
            else:
                diagonal += self.costs[self.index(near)]
        return total_cost(straight, diagonal)

    def index(self, cell: Cell) -> int:
        return cell[0] * self.cols + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def nodes(self) -> list[int]:
        return [index for index, cost in enumerate(self.costs) if cost != WALL]

    def count_nodes(self) -> int:
        return len(self.costs) - self.costs.count(WALL)

    def labels(self, nodes: Iterable[int]) -> list[Cell]:
        return list(map(divmod, nodes, repeat(self.cols)))  # a path may have millions

    def short_names(self) -> dict[int, str]:
        """Free cells are lettered, since (3, 2) is long to write."""
        return {node: lettered(number) for number, node in enumerate(self.nodes())}

    def say(self, key: str, /, **values: object) -> Sentence:
        return Sentence(key, values)

    def check_drawn_size(self) -> None:
        check_replay_size(self.rows, self.cols)

    def ends(self) -> tuple[Cell, Cell]:
        """It refuses a maze that lacks either end."""
        if self.start is None and self.goal is None:
            raise DedaleError("error.no_ends")
        start, goal = self.start_and_any_goal()
        if goal is None:
            raise DedaleError("error.no_goal")
        return start, goal

    def start_and_any_goal(
        self, start: Cell | None = None, goal: Cell | None = None
    ) -> tuple[Cell, Cell | None]:
        start = self.start if start is None else self._checked_end("start", start)
        goal = self.goal if goal is None else self._checked_end("goal", goal)
        if start is None:
            raise DedaleError("error.no_start")
        return start, goal

    @cached_property
    def sides(self) -> bytes:
        return open_sides(self.cols, self.costs, self.thin_walls)

    @cached_property
    def cheapest(self) -> int:
        return next((cost for cost in COSTS if cost in self.costs), 1)

    @cached_property
    def dearest(self) -> int:
        return next((cost for cost in reversed(COSTS) if cost in self.costs), 1)

    @cached_property
    def _variants(self) -> dict[Moves, "Maze"]:
        return {}

    @cached_property
    def _shifts(self) -> list[list[Cell]]:
        return shifts_by_sides(self.moves)

    def _checked(self, values: bytes, highest: int) -> bytes:
        values = bytes(values)
        if len(values) != self.rows * self.cols or values.translate(
            None, bytes(range(highest + 1))
        ):
            raise DedaleError("error.buffer", count=self.rows * self.cols, highest=highest)
        return values

    def _checked_end(self, end: str, given: Cell) -> Cell:
        row, col = cell = checked_cell(end, given)
        if not (fault := self._fault_at(row, col)):
            return cell
        last = (self.rows - 1, self.cols - 1)
        problem = Sentence(fault, {"end": Sentence(f"word.{end}"), "cell": cell, "last": last})
        if self._fault_at(col, row):
            raise DedaleError(problem.key, **problem.values)
        raise DedaleError("error.swapped", problem=problem, swapped=f"{col},{row}")

    def _fault_at(self, row: int, col: int) -> str | None:
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            return "error.end_outside"
        return "error.end_on_wall" if self.costs[row * self.cols + col] == WALL else None


def checked_cell(end: str, given: Cell) -> Cell:
    try:
        row, col = given
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise DedaleError(
            "error.not_a_cell", end=Sentence(f"word.{end}"), given=repr(given)
        ) from None


def total_cost(straight: int, diagonal: int) -> float:
    """A path's cost comes from those of the cells that it enters straight and diagonally."""
    return straight + diagonal * math.sqrt(2) if diagonal else straight
