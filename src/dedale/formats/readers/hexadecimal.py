"""The 42 schools' format: a hex digit a room (N=1, E=2, S=4, W=8), then entry and exit as x,y."""

import re
from dataclasses import replace

from dedale.formats.room_walls import open_rim, rooms_sketch
from dedale.formats.source import Source
from dedale.language import DedaleError
from dedale.worlds.maze.limits import check_size
from dedale.worlds.maze.sketch import Lines, Sketch, at_line

DIGITS = re.compile(r"[0-9A-Fa-f]+")
POINT = re.compile(r"\D{0,20}(\d{1,9})\s*,\s*(\d{1,9})\D*")
VALUES = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))


def rows_of(source: Source) -> Lines:
    """The digits run from the first line that has a north-west corner down to the entry."""
    rows: Lines = {}
    for number, line in source.lines.items():
        line = line.strip()
        if DIGITS.fullmatch(line) and (rows or line[0] in "9BDFbdf" or len(line) > 4):
            rows[number] = line.upper()
        elif rows and line:
            break
    return rows


def walls_of(rows: Lines) -> tuple[bytes, int]:
    cols = len(rows[min(rows)])
    check_size(len(rows), cols)
    return "".join(row[:cols].ljust(cols, "F") for row in rows.values()).encode().translate(
        VALUES
    ), cols


def recognises(source: Source) -> bool:
    """The border must be closed, or nearly: digits that are costs or cells would not spell one."""
    rows = rows_of(source)
    if not rows or not re.search("[A-F]", rows[max(rows)]):
        return False
    walls, cols = walls_of(rows)
    whole = not any("S" in line.upper() for n, line in source.lines.items() if n == max(rows) + 1)
    return (
        whole and not source.footer.ends and len(open_rim(walls, cols)) <= (len(rows) + cols) // 4
    )


def read(source: Source) -> Sketch:
    rows = rows_of(source)
    if not rows:
        raise DedaleError("error.not_that_kind", kind="hex")
    walls, cols = walls_of(rows)
    numbers = list(rows)
    for number, row in rows.items():
        if len(row) != cols:
            raise DedaleError("error.map_size", line=number, rows=len(rows), cols=cols)
    sketch = rooms_sketch(walls, cols, lambda row, col: at_line(numbers[row], col + 1))
    points = (POINT.fullmatch(line) for n, line in source.lines.items() if n > numbers[-1])
    cells = [(int(point[2]), int(point[1])) for point in points if point]
    return replace(sketch, lines=numbers, ends=dict(zip(("start", "goal"), cells, strict=False)))
