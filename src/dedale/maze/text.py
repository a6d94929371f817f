"""Reads and writes our own text form: a grid, then optional lines for what a grid cannot say."""

import re
from textwrap import dedent

from dedale.language import DedaleError, Sentence
from dedale.maze.limits import check_size
from dedale.maze.maze import Maze
from dedale.maze.moves import Cell

TO_COSTS = bytes.maketrans(b"#. SE23456789", bytes([0, 1, 1, 1, 1, *range(2, 10)]))
TO_SYMBOLS = bytes.maketrans(bytes(range(10)), b"#.23456789")
UNKNOWN_SYMBOL = re.compile(r"[^#. SEse2-9]")
END_LINE = re.compile(r"\s*(start|goal)\s*:\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", re.IGNORECASE)
MARKS = {"start": "S", "goal": "E"}


def read_text(text: str) -> Maze:
    ends: dict[str, Cell] = {}
    grid: dict[int, str] = {}  # by line number
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if end := END_LINE.fullmatch(line):
            ends[end[1].lower()] = (int(end[2]), int(end[3]))
        elif line.strip():
            grid[number] = line.rstrip()
            check_size(len(grid), len(line.strip()))
    rows = dedent("\n".join(grid.values())).splitlines()
    cols = max(map(len, rows), default=0)
    check_size(len(rows), cols)
    numbers = list(grid)
    indent = len(grid[numbers[0]]) - len(rows[0])

    def place(index: int) -> Sentence:
        row, col = divmod(index, cols)
        return Sentence("place.line", {"line": numbers[row], "column": indent + col + 1})

    symbols = "".join(row.ljust(cols) for row in rows)
    if unknown := UNKNOWN_SYMBOL.search(symbols):
        raise DedaleError("error.symbol", place=place(unknown.start()), symbol=repr(unknown[0]))
    symbols = symbols.upper()
    for name, mark in MARKS.items():
        first = symbols.find(mark)
        if first >= 0 and name not in ends:
            if (second := symbols.find(mark, first + 1)) >= 0:
                places = {"place": place(second), "first": place(first)}
                raise DedaleError(f"error.second_{name}", mark=mark, **places)
            ends[name] = divmod(first, cols)
    maze = Maze(len(rows), cols, symbols.encode().translate(TO_COSTS))
    return maze.with_ends(ends.get("start"), ends.get("goal"))


def write_text(maze: Maze) -> str:
    symbols = bytearray(maze.costs.translate(TO_SYMBOLS))
    after = []
    for name, cell in (("start", maze.start), ("goal", maze.goal)):
        if cell and symbols[maze.index(cell)] == ord("."):
            symbols[maze.index(cell)] = ord(MARKS[name])
        elif cell:
            after.append(f"{name}: {cell[0]},{cell[1]}")
    grid = [symbols[i : i + maze.cols].decode() for i in range(0, len(symbols), maze.cols)]
    return "\n".join([*grid, *after, ""])
