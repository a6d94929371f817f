"""Draws a solved maze with characters, in colour on a terminal, scaled down if it is large."""

import os
import shutil
import sys
from collections.abc import Iterable
from functools import cache

import click

from dedale.cli.translation import tell
from dedale.solver.exploration import Exploration
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.maze import WALL
from dedale.worlds.maze.thin_wall_text import write_drawing

SYMBOLS = {"wall": "#", "free": ".", "visited": "o", "path": "*"}
# Among the 256 colours that every terminal has, the nearest to the page's.
COLOURS = {"wall": 60, "free": 255, "mud": 180, "visited": 42, "path": 220}
INK = 16
MAX_ROWS, MAX_PIPED_COLUMNS = 100, 220
SCALED_ROWS, SCALED_COLUMNS = 40, 120
MARGIN = 6


def draw(maze: Maze, exploration: Exploration) -> str:
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else MAX_PIPED_COLUMNS
    width = 2 if maze.thin_walls is None else 3
    fits = maze.rows <= MAX_ROWS and width * maze.cols + MARGIN <= columns
    across = max(1, (min(columns, SCALED_COLUMNS) - MARGIN) // 2)
    scale = 1 if fits else max(2, -(-maze.rows // SCALED_ROWS), -(-maze.cols // across))
    rows = squares(maze, exploration, scale)
    thin_walls = maze.thin_walls if fits else None
    width = 2 if thin_walls is None else 3
    every = 1 if maze.cols <= 10 else 5
    axis = "".join(str(col).ljust(width * every) for col in range(0, maze.cols, every * scale))
    if thin_walls is None:
        lines = [(str(number * scale), "".join(row)) for number, row in enumerate(rows)]
    else:
        drawing = enumerate(write_drawing(rows, thin_walls))
        lines, axis = [(str(n // 2) if n % 2 else "", line) for n, line in drawing], f" {axis}"
    margin = len(str(maze.rows - 1))
    text = [f"{label:>{margin}} {line}" for label, line in [("", axis.rstrip()), *lines]]
    kinds = [kind for kind in SYMBOLS if kind != "path" or maze.goal]
    legend = "  ".join(f"{paint(kind, SYMBOLS[kind])} {tell(f'legend.{kind}')}" for kind in kinds)
    return "\n".join([*text, "", legend, *([] if fits else [tell("cli.scaled", side=scale)])])


def squares(maze: Maze, exploration: Exploration, scale: int) -> list[list[str]]:
    """Each square stands for scale × scale cells: the path if it has any, else what most are."""
    shades = exploration.shades()

    def squares_of(cells: Iterable[Cell]) -> Iterable[Cell]:
        return ((row // scale * scale, col // scale * scale) for row, col in cells)

    on_path = set(squares_of(exploration.result.path))
    marked = {letter: end for letter, end in (("E", maze.goal), ("S", maze.start)) if end}
    ends = dict(zip(squares_of(marked.values()), marked, strict=True))

    def square(top: int, left: int) -> str:
        width = min(scale, maze.cols - left)
        starts = [maze.index((row, left)) for row in range(top, min(top + scale, maze.rows))]
        cells = width * len(starts)
        free = cells - sum(maze.costs.count(WALL, at, at + width) for at in starts)
        visited = cells - sum(shades.count(0, at, at + width) for at in starts)
        cost = maze.costs[starts[0]] if scale == 1 else 1
        if (top, left) in on_path:
            kind = "path"
        elif 3 * free < cells:
            kind = "wall"
        elif 2 * visited > free:
            kind = "visited"
        else:
            kind = "mud" if cost > 1 else "free"
        symbol = ends.get((top, left)) or SYMBOLS.get(kind, "")
        return paint(kind, f"{symbol}{cost}" if cost > 1 else symbol)

    return [
        [square(top, left) for left in range(0, maze.cols, scale)]
        for top in range(0, maze.rows, scale)
    ]


@cache
def paint(kind: str, symbol: str) -> str:
    """A square is two characters wide. Click strips the colour when the output is piped."""
    if os.environ.get("NO_COLOR"):
        return symbol.ljust(2)
    return click.style(symbol.ljust(2), fg=103 if kind == "wall" else INK, bg=COLOURS[kind])
