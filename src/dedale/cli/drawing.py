"""Draws a solved maze with characters, in colour on a terminal."""

import os
from collections.abc import Container
from functools import cache

import click

from dedale.cli.speech import tell
from dedale.maze import Cell, Maze, Path
from dedale.maze.drawing import write_drawing
from dedale.maze.maze import WALL

SYMBOLS = {"wall": "#", "free": ".", "visited": "o", "path": "*"}
# Among the 256 colours that every terminal has, the nearest to the page's.
COLOURS = {"wall": 60, "free": 255, "mud": 180, "visited": 42, "path": 220}
INK = 16


def draw(maze: Maze, visited: Container[Cell], path: Path) -> str:
    on_path = set(path)
    ends = {maze.goal: "E", maze.start: "S"}

    def square(cell: Cell) -> str:
        cost = maze.costs[maze.index(cell)]
        ground = "wall" if cost == WALL else "free" if cost == 1 else "mud"
        kind = "path" if cell in on_path else "visited" if cell in visited else ground
        symbol = ends.get(cell) or SYMBOLS.get(kind, "")
        return paint(kind, symbol + (str(cost) if cost > 1 else ""))

    margin, width = len(str(maze.rows - 1)), 2 if maze.thin_walls is None else 3
    every = 1 if maze.cols <= 10 else 5
    axis = "".join(str(col).ljust(width * every) for col in range(0, maze.cols, every))
    rows = [[square((row, col)) for col in range(maze.cols)] for row in range(maze.rows)]
    if maze.thin_walls is None:
        lines = [(str(number), "".join(row)) for number, row in enumerate(rows)]
    else:
        drawing = enumerate(write_drawing(rows, maze.thin_walls))
        lines, axis = [(str(n // 2) if n % 2 else "", line) for n, line in drawing], f" {axis}"
    return "\n".join(f"{label:>{margin}} {line}" for label, line in [("", axis.rstrip()), *lines])


def legend() -> str:
    return "  ".join(f"{paint(kind, s)} {tell(f'legend.{kind}')}" for kind, s in SYMBOLS.items())


@cache
def paint(kind: str, symbol: str) -> str:
    """Two characters, which make a square. Click strips the colour when the output is piped."""
    if os.environ.get("NO_COLOR"):
        return symbol.ljust(2)
    return click.style(symbol.ljust(2), fg=103 if kind == "wall" else INK, bg=COLOURS[kind])
