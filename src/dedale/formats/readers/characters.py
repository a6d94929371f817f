"""Grids with a character a cell, our own text form among them."""

from dedale.formats.block import grid_rows, prose_of, without_size_lines
from dedale.formats.source import Source
from dedale.maze.sketch import Sketch, packed_sketch


def read(source: Source) -> Sketch:
    lines = source.lines
    rows = grid_rows(lines, prose_of(lines))
    return source.footer.applied_to(packed_sketch(without_size_lines(rows, lines, packed=True)))
