"""Open ground, with scattered walls or with mud."""

from collections import deque

from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.maze.maze import WALL

WALL_SHARE = 0.3
PATCH = 4  # cells from one muddy hollow to the next


def scatter(rows: int, cols: int, dice: Dice) -> bytes:
    costs = bytearray(dice.random() >= WALL_SHARE for _ in range(rows * cols))
    break_through(costs, cols)
    return bytes(costs)


def break_through(costs: bytearray, cols: int) -> None:
    """Removes the fewest walls that connect the first cell to the last."""
    shifts = (0, 1, cols, -1, -cols)
    came_by = bytearray(len(costs))  # an index into shifts, once a cell is reached
    came_by[0] = costs[0] = costs[-1] = 1
    queue = deque([0])
    while not came_by[-1]:
        cell = queue.popleft()
        inside = ((cell + 1) % cols, cell + cols < len(costs), cell % cols, cell >= cols)
        for way, is_inside in enumerate(inside, 1):
            if is_inside and not came_by[near := cell + shifts[way]]:
                came_by[near] = way
                # Walls wait at the back, so none is crossed while any floor is left to try.
                (queue.append if costs[near] == WALL else queue.appendleft)(near)
    cell = len(costs) - 1
    while cell:
        costs[cell] = 1
        cell -= shifts[came_by[cell]]


def mud(rows: int, cols: int, dice: Dice) -> bytes:
    """Depths are random at every few cells, with smooth slopes between them."""
    depths = [[dice.random() for _ in range(cols // PATCH + 2)] for _ in range(rows // PATCH + 2)]
    costs = bytearray()
    for row in range(rows):
        above, below = depths[row // PATCH : row // PATCH + 2]
        line = [slope(high, low, row) for high, low in zip(above, below, strict=True)]
        for col in range(cols):
            depth = slope(line[col // PATCH], line[col // PATCH + 1], col)
            costs.append(min(9, max(1, int(depth * 18) - 6)))
    costs[0] = costs[-1] = 1
    return bytes(costs)


def slope(before: float, after: float, position: int) -> float:
    return before + (after - before) * (position % PATCH) / PATCH
