"""The mazes that a solver is tried on: every tiny one, then seeded larger ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from dedale.maze import Cell, Maze
from dedale.maze.flat import rows_of
from dedale.maze.generators import generate
from dedale.maze.generators.dice import Dice
from dedale.searches.bfs import bfs

TINY_CELLS = 6
# Sides, and how many mazes of them. Small ones come first, where even a slow solver is quick.
LARGER = [(3, 4, 150), (4, 7, 120), (7, 12, 60), (12, 20, 120)]
FIELD_SIDE = 16  # open ground, where a search that marks too late takes for ever
SNAKE_SIDE = 49  # its one corridor is longer than Python's default recursion limit


@dataclass(frozen=True)
class Promises:
    """What the exercise said of its mazes."""

    solvable: bool = False
    square: bool = False
    bordered: bool = False
    corners: bool = False  # from the top left to the bottom right, inside the border if any
    distinct: bool = False  # the start is not the goal

    def dressed(self, maze: Maze) -> Maze | None:
        """The maze as the solver gets it, with its border; None if it breaks a promise."""
        start, goal = maze.ends()
        broken = (
            (self.square and maze.rows != maze.cols)
            or (self.corners and (start, goal) != corners_of(maze))
            or (self.distinct and start == goal)
            or (self.solvable and not bfs(maze, start, goal))
        )
        return None if broken else walled(maze, 1, 1, 1, 1) if self.bordered else maze


def corners_of(maze: Maze) -> tuple[Cell, Cell]:
    return (0, 0), (maze.rows - 1, maze.cols - 1)


def walled(maze: Maze, top: int, left: int, bottom: int, right: int) -> Maze:
    cols = left + maze.cols + right
    inside = b"".join(bytes(left) + row + bytes(right) for row in rows_of(maze.costs, maze.cols))
    start, goal = ((row + top, col + left) for row, col in maze.ends())
    return Maze(
        top + maze.rows + bottom,
        cols,
        bytes(top * cols) + inside + bytes(bottom * cols),
        start,
        goal,
    )


def all_of_size(rows: int, cols: int) -> Iterator[Maze]:
    for costs in sorted(product((1, 0), repeat=rows * cols), key=sum, reverse=True):
        free = [divmod(index, cols) for index, cost in enumerate(costs) if cost]
        for start, goal in product(free, repeat=2):
            yield Maze(rows, cols, bytes(costs), start, goal)


def tiny_mazes(promises: Promises) -> Iterator[Maze]:
    """Smallest first, by the cells that they have once dressed."""
    border = 2 * promises.bordered
    sides = range(1, TINY_CELLS + 1)
    sizes = [(rows, cols) for rows in sides for cols in sides if rows * cols <= TINY_CELLS]
    for size in sorted(sizes, key=lambda size: (size[0] + border) * (size[1] + border)):
        yield from all_of_size(*size)


def larger_mazes(promises: Promises) -> Iterator[Maze]:
    dice = Dice(1)
    for low, high, count in LARGER:
        for number in range(count):
            rows, cols = (low + dice.below(high - low + 1) for _ in "rc")
            cols = rows if promises.square else cols
            if number % 3 == 2:
                costs = bytearray(generate(rows, cols, seed=number, loops=number % 2 == 0).costs)
            else:
                share = 0.35 * dice.random() if low < 12 else 0.25
                costs = bytearray(dice.random() >= share for _ in range(rows * cols))
            ends = (
                (0, len(costs) - 1) if promises.corners else [dice.below(len(costs)) for _ in "SE"]
            )
            for end in ends:
                costs[end] = 1
            yield Maze(rows, cols, bytes(costs), divmod(ends[0], cols), divmod(ends[1], cols))
    turns = (
        b"\1" * SNAKE_SIDE,
        bytes(SNAKE_SIDE - 1) + b"\1",
        b"\1" * SNAKE_SIDE,
        b"\1" + bytes(SNAKE_SIDE - 1),
    )
    snake = Maze(SNAKE_SIDE, SNAKE_SIDE, b"".join(turns[row % 4] for row in range(SNAKE_SIDE)))
    field = Maze(FIELD_SIDE, FIELD_SIDE, b"\1" * FIELD_SIDE**2)
    for maze in (snake, field):
        yield maze.with_ends(*corners_of(maze))


def simpler(maze: Maze, promises: Promises) -> Iterator[Maze]:
    """The maze less a row, a column, or both; then less a wall."""
    rows, cols = [None, *range(maze.rows)], [None, *range(maze.cols)]
    cuts = (
        product(rows[1:], cols[1:])
        if promises.square
        else [*product(rows[1:], [None]), *product([None], cols[1:])]
    )
    for row, col in cuts:
        if smaller := without(maze, row, col):
            yield smaller
    for index, cost in enumerate(maze.costs):
        if not cost:
            yield replace(maze, costs=maze.costs[:index] + b"\1" + maze.costs[index + 1 :])


def without(maze: Maze, row: int | None, col: int | None) -> Maze | None:
    """An end on the line that goes moves to the next one."""
    kept = [
        line if col is None else line[:col] + line[col + 1 :]
        for n, line in enumerate(rows_of(maze.costs, maze.cols))
        if n != row
    ]
    if not kept or not kept[0]:
        return None

    def moved(at: int, cut: int | None, length: int) -> int:
        return min(at - (cut is not None and at > cut), length - 1)

    ends = [(moved(r, row, len(kept)), moved(c, col, len(kept[0]))) for r, c in maze.ends()]
    if not all(kept[r][c] for r, c in ends):
        return None
    return Maze(len(kept), len(kept[0]), b"".join(kept), ends[0], ends[1])
