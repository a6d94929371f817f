"""Grids with a character a cell, our own text form among them."""

import re
from dataclasses import replace

from dedale.formats.axis_labels import without_row_numbers, without_ruler
from dedale.formats.prose import prose_of
from dedale.formats.size_lines import without_size_lines
from dedale.formats.source import Source
from dedale.formats.titles_and_notes import grid_rows
from dedale.language import Sentence
from dedale.worlds.maze.sketch import PAD, Sketch, packed_sketch

DOUBLED = re.compile(r"(?:██|  |\.\.|[A-Za-z] | [A-Za-z]|SS|EE)++")


def read(source: Source) -> Sketch:
    lines = source.lines
    labelled = without_size_lines(grid_rows(lines, prose_of(lines)), lines)
    rows = without_row_numbers(without_ruler(labelled))
    sketch = packed_sketch(rows)
    if rows != labelled:
        sketch = replace(sketch, doubtful_margin=False, remarks=(Sentence("read.labels"),))
    return source.footer.applied_to(sketch if source.hints.format else undoubled(sketch))


def undoubled(sketch: Sketch) -> Sketch:
    """Terminals draw a cell as two characters, `██`, to make it square. Our own form never does."""
    symbols, spaced = sketch.symbols, sketch.symbols.replace(PAD, " ")
    if sketch.cols % 2 or sketch.cols < 6 or "█" not in symbols:
        return sketch
    if not DOUBLED.fullmatch(spaced):
        return sketch
    cells = "".join(map(max, spaced[::2], spaced[1::2]))
    return Sketch(
        sketch.rows,
        sketch.cols // 2,
        cells,
        lambda row, col: sketch.locate(row, 2 * col),
        lines=sketch.lines,
        remarks=(*sketch.remarks, Sentence("read.doubled")),
    )
