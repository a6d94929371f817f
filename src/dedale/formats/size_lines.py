"""Drops the lines of numbers that give a grid's size or its ends. Each guess is one rule."""

import re
from itertools import takewhile

from dedale.formats.alphabet import DIGITS
from dedale.formats.prose import MAX_PROSE_LENGTH
from dedale.worlds.maze.sketch import Lines

ONE_OR_TWO_NUMBERS = re.compile(r'[\s,;"]*(\d{1,4})(?:[\s,;"x×X*]+(\d{1,4}))?[\s,;"]*')
NUMBER_GRID_DIGITS = set("0123")


def without_size_lines(rows: Lines, texts: Lines) -> Lines:
    """`rows` has a symbol a cell, and `texts` has the same lines as they were written."""
    written = {number: row.strip() for number, row in rows.items() if row.strip()}
    numbers = {number: numbers_in(texts[number]) for number in written}
    sure = [row for number, row in written.items() if not numbers[number]]
    width = max(map(len, sure or written.values()), default=0)
    has_spaces = any(" " in row for row in sure)

    def stands_apart(number: int) -> bool:
        """`5 7` is not as wide as a row, or has a space where the rows have none."""
        row = written[number]
        return bool(numbers[number]) and (len(row) != width or (" " in row and not has_spaces))

    above = list(takewhile(stands_apart, written))
    below = list(takewhile(stands_apart, reversed(written)))
    grid = [row for number, row in written.items() if number not in above + below]
    if not grid:
        return rows
    first = min(written)
    dropped = []
    if above and is_the_size([n for line in above for n in numbers[line]][:2], grid):
        dropped += above
    elif not above and is_the_size(numbers[first], grid[1:]):
        dropped.append(first)
    for lines in (above, below):
        run = [written[number] for number in lines]
        if are_not_cells(run, grid) or are_coordinates(run, grid):
            dropped += lines
    return {number: row for number, row in rows.items() if number not in dropped}


def numbers_in(text: str) -> list[int]:
    found = len(text) <= MAX_PROSE_LENGTH and ONE_OR_TWO_NUMBERS.fullmatch(text)
    return [int(number) for number in found.groups() if number] if found else []


def is_the_size(numbers: list[int], grid: list[str]) -> bool:
    """The size is `4 2` above four rows of two cells, in either order; or `3` above a square."""
    size = sorted([len(grid), max(map(len, grid), default=0)])
    if len(numbers) == 1:
        return size[0] > 2 and size == numbers * 2 and not any(" " in row for row in grid)
    return size[0] > 1 and size == sorted(numbers)


def are_not_cells(lines: list[str], grid: list[str]) -> bool:
    """`9 9` cannot be cells among 0s and 1s. A lone `0 1` is a row cut short, and is told."""
    cells = set().union(*grid)
    if cells & DIGITS:
        cells |= NUMBER_GRID_DIGITS
    return not set().union(*lines) <= cells


def are_coordinates(lines: list[str], grid: list[str]) -> bool:
    """`0 0`, then `1 3`: two such lines are no slip, unless blanks are floor and fill them out."""
    return len(lines) > 1 and not any(" " in row for row in grid)
