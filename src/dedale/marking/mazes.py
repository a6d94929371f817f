"""The mazes that a solver is tried on: every tiny one, then seeded larger ones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice, product

from dedale.marking.problems import MAX_KEPT, Problem, Promises
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.generators.dice import Dice

TINY_CELLS = 6
# Sides, and how many mazes of them. Small ones come first, where even a slow solver is quick.
LARGER = ((3, 4, 150), (4, 7, 120), (7, 12, 80), (12, 20, 60))
Sizes = tuple[tuple[int, int, int], ...]
MAX_TRIES = 60
LIKE_EXAMPLE, MAX_CRAMPED = 240, 30
FIELD_SIDE = 16  # open ground, where a search that marks too late takes for ever
SNAKE_SIDE = 49  # its one corridor is longer than Python's default recursion limit


def dressed(maze: Maze, promises: Promises) -> Maze | None:
    """The maze as the program gets it, with its border; None if it breaks a promise of shape."""
    is_broken = (promises.square and maze.rows != maze.cols) or (
        promises.corners and maze.ends() != corners_of(maze)
    )
    return None if is_broken else walled(maze, 1, 1, 1, 1) if promises.bordered else maze


def corners_of(maze: Maze) -> tuple[Cell, Cell]:
    return (0, 0), (maze.rows - 1, maze.cols - 1)


@lru_cache(maxsize=MAX_KEPT)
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


@cache
def all_of_size(rows: int, cols: int) -> list[Maze]:
    mazes: list[Maze] = []
    for costs in sorted(product((1, 0), repeat=rows * cols), key=sum, reverse=True):
        free = [divmod(index, cols) for index, cost in enumerate(costs) if cost]
        for start, goal in product(free, repeat=2):
            mazes.append(Maze(rows, cols, bytes(costs), start, goal))
    return mazes


def tiny_mazes(promises: Promises) -> Iterator[Maze]:
    """Smallest first, by the cells that they have once dressed."""
    border = 2 * promises.bordered
    sides = range(1, TINY_CELLS + 1)
    sizes = [(rows, cols) for rows in sides for cols in sides if rows * cols <= TINY_CELLS]
    for size in sorted(sizes, key=lambda size: (size[0] + border) * (size[1] + border)):
        yield from all_of_size(*size)


def larger_mazes(promises: Promises) -> Iterator[Maze]:
    yield from seeded_mazes(promises.square, promises.corners)


@cache
def seeded_mazes(are_square: bool, are_corner_to_corner: bool, sizes: Sizes = LARGER) -> list[Maze]:
    """Open ground with some walls; mazes with loops; and mazes with none, whole or cut."""
    dice, mazes = Dice(1), []
    for low, high, count in sizes:
        for number in range(count):
            rows, cols = (low + dice.below(high - low + 1) for _ in "rc")
            cols = rows if are_square else cols
            last = rows * cols - 1
            ends = [0, last] if are_corner_to_corner else [dice.below(last + 1) for _ in "SE"]
            start, goal = (divmod(end, cols) for end in ends)
            field = Maze(rows, cols, b"\1" * (last + 1), start, goal)
            mazes.append(varied(field, number, dice))
    field = Maze(FIELD_SIDE, FIELD_SIDE, b"\1" * FIELD_SIDE**2)
    return [*mazes, field.with_ends(*corners_of(field))]


def mazes_like(outline: Maze, moves_ends: bool) -> Iterator[Maze]:
    """For a program that works at one size only. The border stays, and so do its doors."""
    dice = Dice(1)
    floor = [outline.cell(index) for index, cost in enumerate(outline.costs) if cost]
    has_doors = 0 in outline.costs and any(
        len(outline.neighbours(end)) == 1 for end in outline.ends()
    )
    for number in range(LIKE_EXAMPLE):
        start, goal = (floor[dice.below(len(floor))] for _ in "SE")
        is_moved = moves_ends and not has_doors and number >= LIKE_EXAMPLE // 2 and start != goal
        yield varied(outline.with_ends(start, goal) if is_moved else outline, number, dice)
    if len(floor) <= MAX_CRAMPED:  # then few mazes need a detour, and they must be looked for
        direct = len(Problem(outline).best or ())
        trees = filter(None, (tree_in(outline, dice) for _ in range(10 * LIKE_EXAMPLE)))
        yield from islice((tree for tree in trees if len(Problem(tree).best or ()) > direct), 5)


def varied(outline: Maze, number: int, dice: Dice) -> Maze:
    """Walls are put on the outline's floor, in one of four ways."""
    kind, ends = number % 4, [outline.index(end) for end in outline.ends()]
    tree = tree_in(outline, dice) if kind else None
    if tree and kind == 2 and (twin := cut(Problem(tree), number // 4)):
        assert isinstance(twin.board, Maze)
        return twin.board
    opened = {1: 0, 2: 0, 3: 0.2}[kind] if tree else 1 - 0.4 * dice.random()
    carved = tree.costs if tree else bytes(len(outline.costs))
    costs = bytes(
        bool(may and (floor or index in ends or dice.random() < opened))
        for index, (may, floor) in enumerate(zip(outline.costs, carved, strict=True))
    )
    return replace(outline, costs=costs)


def snake() -> Maze:
    turns = (
        b"\1" * SNAKE_SIDE,
        bytes(SNAKE_SIDE - 1) + b"\1",
        b"\1" * SNAKE_SIDE,
        b"\1" + bytes(SNAKE_SIDE - 1),
    )
    maze = Maze(SNAKE_SIDE, SNAKE_SIDE, b"".join(turns[row % 4] for row in range(SNAKE_SIDE)))
    return maze.with_ends(*corners_of(maze))


def simpler(maze: Maze, promises: Promises) -> Iterator[Maze]:
    """The maze less a row, a column, or both; then less a wall, or less mud."""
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
        if cost != 1:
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

    def moved(at: int, gone: int | None, length: int) -> int:
        return min(at - (gone is not None and at > gone), length - 1)

    ends = [(moved(r, row, len(kept)), moved(c, col, len(kept[0]))) for r, c in maze.ends()]
    if not all(kept[r][c] for r, c in ends):
        return None
    return Maze(len(kept), len(kept[0]), b"".join(kept), ends[0], ends[1])


def tree_in(outline: Maze, dice: Dice) -> Maze | None:
    """A maze with dead ends and no loop, which joins the outline's ends."""
    start, goal = outline.ends()
    for _ in range(MAX_TRIES):
        floor: set[Cell] = set()
        waiting = [start]
        while waiting:
            cell = waiting.pop(-1 if dice.random() < 0.6 else dice.below(len(waiting)))
            around = outline.neighbours(cell)
            if cell not in floor and sum(near in floor for near in around) <= 1:
                floor.add(cell)
                waiting += sorted(around, key=lambda _: dice.random())
        if goal in floor:
            return replace(
                outline, costs=bytes(outline.cell(i) in floor for i in range(len(outline.costs)))
            )
    return None


def with_costs(maze: Maze, dice: Dice) -> Maze:
    """Mud on half the floor, but never under an end."""
    ends = {maze.index(end) for end in (maze.start, maze.goal) if end}
    muddy = (
        cost and index not in ends and dice.random() < 0.5 for index, cost in enumerate(maze.costs)
    )
    costs = (
        2 + dice.below(8) if mud else cost for cost, mud in zip(maze.costs, muddy, strict=True)
    )
    return replace(maze, costs=bytes(costs))


@lru_cache
def cut(problem: Problem, number: int) -> Problem | None:
    """In turn beside the goal, in the middle, and near the start."""
    maze, inner = problem.board, (problem.best or [])[1:-1]
    assert isinstance(maze, Maze)
    if not inner:
        return None
    index = inner[(-1, len(inner) // 2, min(1, len(inner) - 1))[number % 3]]
    return Problem(replace(maze, costs=maze.costs[:index] + b"\0" + maze.costs[index + 1 :]))


def with_goal(maze: Maze) -> Maze:
    return maze if maze.goal else maze.with_ends(None, maze.start)
