"""Drawings of thin walls: `+--+`, `+---+`, and micromouse's `o---o`."""

from dedale.formats.source import Source
from dedale.worlds.maze.sketch import Sketch
from dedale.worlds.maze.thin_wall_text import is_drawing, read_drawing


def recognises(source: Source) -> bool:
    return is_drawing(source.lines)


def read(source: Source) -> Sketch:
    return source.footer.applied_to(read_drawing(source.lines))
