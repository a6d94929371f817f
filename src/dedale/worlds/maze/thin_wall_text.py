"""Reads and writes drawings of thin walls, with posts at the rooms' corners.

+--+--+
|S    |
+--+  +
"""

import math
import re
from itertools import pairwise

from dedale.language import DedaleError
from dedale.worlds.maze.limits import check_size
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL
from dedale.worlds.maze.sketch import Lines, Sketch, at_line

POSTS = re.compile(r"\s*([+oO])(?:[- A-Za-z]{1,12}\1)++\s*")
WRITTEN = re.compile(r"[^ .]")


def is_drawing(lines: Lines) -> bool:
    fenced = any("-" in line and POSTS.fullmatch(line) for line in lines.values())
    return fenced and any("|" in line for line in lines.values())


def read_drawing(lines: Lines) -> Sketch:
    numbers = [number for number, line in lines.items() if POSTS.fullmatch(line)]
    if len(numbers) < 2:
        raise DedaleError("error.not_that_kind", kind="drawing")
    top = lines[numbers[0]].rstrip()
    left = len(top) - len(top.lstrip())
    pitch = math.gcd(*(at - left for at, symbol in enumerate(top) if symbol == top[left]))
    rows, cols = len(numbers) - 1, (len(top) - left) // pitch
    check_size(rows, cols)
    reader = WallReader(lines, left, pitch, rows, cols)
    reader.read_fence(numbers[0], -1)
    for row, (above, below) in enumerate(pairwise(numbers)):
        if not any(lines.get(number) for number in range(above + 1, below)):
            raise DedaleError("error.two_blocks", line=below)
        for number in range(above + 1, below):
            if lines.get(number, "").strip():
                reader.read_rooms(number, row)
        reader.read_fence(below, row)
    for row, number in ((0, numbers[0] - 1), (rows - 1, numbers[-1] + 1)):
        reader.read_outside(number, row)
    return Sketch(
        rows,
        cols,
        "".join(reader.symbols),
        lambda row, col: at_line(numbers[row] + 1, left + col * pitch + 2),
        bytes(reader.walls),
        sorted(reader.gaps),
    )


class WallReader:
    """Gathers the walls, the gaps and what is written in the rooms, a line at a time."""

    def __init__(self, lines: Lines, left: int, pitch: int, rows: int, cols: int) -> None:
        self.lines, self.left, self.pitch, self.rows, self.cols = lines, left, pitch, rows, cols
        self.symbols = [" "] * (rows * cols)
        self.walls = bytearray(rows * cols)
        self.gaps: set[int] = set()

    def read_fence(self, number: int, row: int) -> None:
        """It reads the line of posts below a row."""
        line, outer = self.line(number), row in (-1, self.rows - 1)
        for col in range(self.cols):
            at, cell = col * self.pitch, max(row, 0) * self.cols + col
            stretch = line[at + 1 : at + self.pitch].strip()
            if line[at] not in "+oO" or (stretch.strip("-") and not outer):
                raise self.fault(number, at)
            if not outer:
                self.walls[cell] |= DOWN_WALL if stretch else 0
            elif "-" not in stretch:
                self.gaps.add(cell)
            self.write(cell, stretch.strip("- "), number, at)

    def read_rooms(self, number: int, row: int) -> None:
        line, first = self.line(number), row * self.cols
        for at in (0, len(line) - 1):
            if line[at] != "|":
                self.gaps.add(first + min(at, self.cols - 1))
        for found in WRITTEN.finditer(line):
            col, inside = divmod(found.start(), self.pitch)
            if found[0] == "|" and not inside:
                self.walls[first + col - 1] |= RIGHT_WALL if 0 < col < self.cols else 0
            elif found[0] in "|+-" or (not inside and 0 < col < self.cols):
                raise self.fault(number, found.start())
            else:
                self.write(first + min(col, self.cols - 1), found[0], number, found.start())

    def read_outside(self, number: int, row: int) -> None:
        """A letter just outside a gap marks its room. A damaged fence must not pass for a note."""
        line = self.lines.get(number, "")
        if re.match(r"\s*(\||[+oO]--)", line):
            raise self.fault(number, 0)
        if mark := re.fullmatch(r" *([SEGFABDsegfabd])\s*", line):
            col = (mark.start(1) - self.left) // self.pitch
            if 0 <= col < self.cols and row * self.cols + col in self.gaps:
                self.write(row * self.cols + col, mark[1], number, mark.start(1) - self.left)

    def write(self, cell: int, symbol: str, number: int, at: int) -> None:
        if len(symbol) > 1 or (symbol and self.symbols[cell] not in (" ", symbol)):
            raise self.fault(number, at)
        self.symbols[cell] = symbol or self.symbols[cell]

    def line(self, number: int) -> str:
        text, width = self.lines[number].rstrip(), self.cols * self.pitch + 1
        if text[: self.left].strip() or len(text) > self.left + width:
            raise self.fault(number, 0 if text[: self.left].strip() else width)
        return text[self.left :].ljust(width)

    def fault(self, number: int, at: int) -> DedaleError:
        return DedaleError("error.drawing", place=at_line(number, self.left + at + 1))


def write_drawing(rows: list[list[str]], thin_walls: bytes) -> list[str]:
    """It gives the lines of a drawing, from what each room shows in its two characters."""
    cols = len(rows[0])
    lines = ["+" + "--+" * cols]
    for number, row in enumerate(rows):
        walls = thin_walls[number * cols : (number + 1) * cols]
        cells = zip(row, walls, strict=True)
        inside = "".join(s + ("|" if w & RIGHT_WALL else " ") for s, w in cells)
        lines += [
            f"|{inside[:-1]}|",
            "+" + "".join("--+" if w & DOWN_WALL else "  +" for w in walls),
        ]
    return [*lines[:-1], lines[0]]
