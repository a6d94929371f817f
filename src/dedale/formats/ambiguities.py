"""Stops to ask where a file can be read two ways, and the answer depends on which."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from dedale.formats.alphabet import CAPITALS, FILL, WALLS
from dedale.formats.border import BORDERED_SHARE, is_bordered, rim
from dedale.formats.symbols import Meaning
from dedale.language import DedaleError
from dedale.solver import solve
from dedale.worlds.maze import Maze
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.limits import MAX_SIDE
from dedale.worlds.maze.sketch import PAD, Sketch


def check_one_block(sketch: Sketch) -> None:
    """A blank line between two rows may part two mazes. One after every row is only spacing."""
    steps = [below - above for above, below in pairwise(sketch.lines)]
    spacing = min(steps, default=1)
    for row, step in enumerate(steps, 1):
        if step > spacing and not one_wall_goes_round(sketch, row):
            raise DedaleError("error.two_blocks", line=sketch.lines[row])


def one_wall_goes_round(sketch: Sketch, row: int) -> bool:
    """It tells whether an outer wall holds both sides of a blank line, and closes neither alone."""
    symbols, cols = sketch.symbols.translate(CAPITALS), sketch.cols
    walls = WALLS | {"1", FILL}
    seam = rows_of(symbols[(row - 1) * cols : (row + 1) * cols], cols)
    closed = all(
        sum(map(line.count, walls)) >= min(BORDERED_SHARE * cols, cols - 1) for line in seam
    )
    return not closed and is_bordered(symbols, cols, empty=set(symbols) - walls)


def check_overhang(sketch: Sketch, meaning: Meaning) -> None:
    """One row that pushes its wall past the others' would open a corridor all down that side."""
    if PAD not in meaning.symbols:
        return
    rows = [row.rstrip(PAD) for row in rows_of(meaning.symbols, sketch.cols)]
    walled = Counter(len(row) for row in rows if row[-1:] in meaning.walls)
    for width, count in walled.most_common(1):
        longer = [number for number, row in enumerate(rows) if len(row) > width]
        if count >= BORDERED_SHARE * len(rows) and len(longer) == walled[sketch.cols] == 1:
            place = sketch.locate(longer[0], width)
            raise DedaleError("error.row_length", place=place, length=sketch.cols, width=width)


def check_indentation(maze: Maze) -> None:
    """A column of spaces on the left is in doubt if a shorter way would run through it."""
    if maze.start and maze.goal and maze.cols < MAX_SIDE:
        rows = rows_of(maze.costs, maze.cols)
        start, goal = ((row, col + 1) for row, col in maze.ends())
        wider = Maze(maze.rows, maze.cols + 1, b"\1" + b"\1".join(rows), start, goal)
        if least_cost(wider) != least_cost(maze):
            raise DedaleError("error.margin")


def check_empty_edge(maze: Maze, top: int, left: int) -> None:
    """A sheet's empty first rows and columns are in doubt if the best way runs through them."""
    if maze.start and maze.goal and all(row >= top and col >= left for row, col in maze.ends()):
        costs = b"".join(row[left:] for row in rows_of(maze.costs, maze.cols)[top:])
        start, goal = ((row - top, col - left) for row, col in maze.ends())
        narrower = Maze(maze.rows - top, maze.cols - left, costs, start, goal)
        if least_cost(narrower) != least_cost(maze):
            raise DedaleError("error.empty_edge")


def check_polarity(maze: Maze, meaning: Meaning) -> None:
    """A border of zeros, with a trail of ones between the ends, may mean that 0 is the wall."""
    if not (maze.start and maze.goal) or min(maze.rows, maze.cols) <= 4:
        return
    if all(maze.costs[cell] for cell in rim(len(maze.costs), maze.cols)):
        costs = bytearray(replace(meaning, walls={"0"}).grid())
        costs[maze.index(maze.start)] = costs[maze.index(maze.goal)] = 1
        if least_cost(replace(maze, costs=bytes(costs))) not in (None, least_cost(maze)):
            raise DedaleError("error.polarity")


def least_cost(maze: Maze) -> float | None:
    return solve(maze, "dijkstra").cost
