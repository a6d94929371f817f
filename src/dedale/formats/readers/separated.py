"""Grids whose cells are split by semicolons, tabs, commas or spaces: spreadsheets' CSV too."""

import csv
import re
from dataclasses import replace
from textwrap import dedent

from dedale.formats.alphabet import CAPITALS, DIGITS, FLOORS
from dedale.formats.field_rows import Symbols, table_sketch
from dedale.formats.prose import has_words, prose_of
from dedale.formats.source import Source
from dedale.formats.titles_and_notes import UNDERLINE, grid_rows
from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.limits import MAX_SIDE
from dedale.worlds.maze.sketch import Lines, Sketch
from dedale.worlds.maze.text import NOT_OURS

MAX_SAMPLED_LINES = 60
SPACED = re.compile(r"\s*+(?:(?:-?\d\.\d*(?:[eE]\+00)?|-?\d{1,4}|\S)(?: ++|$))++")
SIZE = re.compile(r"\s*\d+( +[x×]? *\d+)?")
EVERY_OTHER = "every other character"  # so that a cell may itself be a space


def separator_of(source: Source) -> str | None:
    lines = [line for line in source.lines.values() if line.strip(" ")]
    sample = lines[:: 1 + len(lines) // MAX_SAMPLED_LINES]
    lines = [line[: 10 * MAX_SIDE] for line in sample if not has_words(line)]
    text = dedent("\n".join(lines))
    for separator in ";\t,":
        # A lone tab at the end of a line is a slip, and so is a lone comma in a size line.
        split = [line for line in text.split("\n") if separator in line.removesuffix("\t")]
        if 2 * len(split) > len(lines):
            return separator
    if not text.strip():
        return None
    grid = grid_rows(dict(enumerate(text.split("\n"), 1)), set()).values()
    longest = max(map(len, grid))
    rows = [row.rstrip() for row in grid if 2 * len(row) > longest]
    return spacing_of([row for row in rows if not is_heading(row)] or rows[1:] or rows, source)


def is_heading(line: str) -> bool:
    """A heading is a size or an underline, which keeps its own spacing."""
    return bool(SIZE.fullmatch(line) or UNDERLINE.fullmatch(line))


def spacing_of(rows: list[str], source: Source) -> str | None:
    """It tells whether spaces part the cells, rather than being cells themselves."""
    text = dedent("\n".join(rows))
    if not any(" " in row.strip() for row in rows):
        return None
    ours = not NOT_OURS.search(text.replace("\n", "")) and source.hints.format != "separated"
    has_floor = bool(set(text.translate(CAPITALS)) & (FLOORS | DIGITS))
    if re.search(r"\S \S", text) and not any(row[1::2].strip() for row in text.split("\n")):
        if has_floor:
            return EVERY_OTHER
        if len(rows) > 2 and len(rows[0].split()) > 2:
            if ours:
                raise DedaleError("error.spaced_or_packed")
            return EVERY_OTHER
    counts = [len(row.split()) for row in rows if SPACED.fullmatch(row)]
    if ours:  # which comes first, unless the columns of fields are beyond doubt
        return " " if has_floor and counts == counts[:1] * len(rows) and len(counts) > 2 else None
    lined_up = len(set(counts)) <= 1 + len(counts) // 2
    return " " if has_floor and lined_up and len(counts) >= len(rows) - (len(rows) > 3) else None


def recognises(source: Source) -> bool:
    return separator_of(source) is not None


def read(source: Source) -> Sketch:
    separator, symbols = separator_of(source) or " ", Symbols()
    prose = prose_of(source.lines)
    lines = dedented(source.lines, prose) if separator in (EVERY_OTHER, ";", ",") else source.lines
    rows = {number: symbols.row(fields_of(line, separator)) for number, line in lines.items()}
    sketch = table_sketch(rows, lines, prose, symbols, at_field)
    # Unlike a sheet, a text spells out its empty fields: they are there on purpose.
    return source.footer.applied_to(replace(sketch, empty_edge=(0, 0)))


def at_field(line: int, field: int) -> Sentence:
    return Sentence("place.field", {"line": line, "field": field + 1})


def dedented(lines: Lines, prose: set[int]) -> Lines:
    grid = {
        number: line
        for number, line in lines.items()
        if number not in prose and not is_heading(line)
    }
    return lines | dict(zip(grid, dedent("\n".join(grid.values())).split("\n"), strict=False))


def fields_of(line: str, separator: str) -> list[str]:
    if separator == EVERY_OTHER and not line[1::2].strip():
        return list(line.rstrip()[: 2 * MAX_SIDE + 4 : 2])
    if separator in (" ", EVERY_OTHER) or not line.strip(" "):
        return line.split(maxsplit=MAX_SIDE + 2)
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(separator, MAX_SIDE + 2)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
