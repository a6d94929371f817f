"""Finds where a maze's thin walls lie, once for the whole film."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dedale.worlds.maze import Maze
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL

MIN_PITCH = 2  # below this the walls would hide the rooms


@dataclass(frozen=True, eq=False)
class WallLines:
    """A square brush of that thickness draws each line, which its top left pixel follows."""

    corner: tuple[int, int]  # from which the lines are measured
    size: tuple[int, int]
    thickness: int
    lines: list[tuple[int, int, int, int]]  # left, top, right and bottom


def thin_walls(maze: Maze, pitch: float, x: int, y: int) -> WallLines | None:
    """The board's corner is at x and y, and the walls overhang it equally on every side."""
    if maze.thin_walls is None or pitch < MIN_PITCH:
        return None
    rows, cols = maze.rows, maze.cols
    lines = [(0, 0, cols, 0), (0, rows, cols, rows), (0, 0, 0, rows), (cols, 0, cols, rows)]
    for row in range(rows):
        for first, end in runs(maze.thin_walls[row * cols : (row + 1) * cols], DOWN_WALL):
            lines.append((first, row + 1, end, row + 1))
    for col in range(cols):
        for first, end in runs(maze.thin_walls[col::cols], RIGHT_WALL):
            lines.append((col + 1, first, col + 1, end))

    pixel = [round(cells * pitch) for cells in range(max(rows, cols) + 1)]
    lines = [(pixel[x1], pixel[y1], pixel[x2], pixel[y2]) for x1, y1, x2, y2 in lines]
    thickness = max(1, round(pitch * 0.13))
    reach = (thickness + 1) // 2
    size = (pixel[cols] + 2 * reach, pixel[rows] + 2 * reach)
    return WallLines((x - reach, y - reach), size, thickness, lines)


def runs(cells: bytes, wall: int) -> Iterator[tuple[int, int]]:
    """It tells where each unbroken stretch of that wall begins and ends."""
    flags = bytes(bool(walls & wall) for walls in cells)
    return (run.span() for run in re.finditer(b"\x01+", flags))
