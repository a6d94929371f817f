"""Excel workbooks. openpyxl is slow to import, so it waits until a file needs it."""

from dedale.formats.source import Source
from dedale.worlds.maze.sketch import Sketch


def recognises(source: Source) -> bool:
    return source.data.startswith(b"PK\3\4")


def read(source: Source) -> Sketch:
    from dedale.formats.workbooks.grid import workbook_sketch

    return workbook_sketch(source.data)
