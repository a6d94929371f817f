"""pyamaze's CSV: a line a room, as `"(row, col)",E,W,N,S`, counted from 1, with 1 for open."""

import re

from dedale.formats.room_walls import EAST, NORTH, SOUTH, WEST, rooms_sketch
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.limits import check_side
from dedale.worlds.maze.sketch import Sketch

GAP = r"""[ \t,;"']++"""
HEADER = re.compile(rf"\bcell{GAP}([EWNS]){GAP}([EWNS]){GAP}([EWNS]){GAP}([EWNS])\b", re.IGNORECASE)
ROOM = re.compile(
    r"\( *(\d{1,9}) *, *(\d{1,9}) *\)" + rf"{GAP}([01])(?:[.,]0+(?=[;\t\r\n])|\.0+)?" * 4
)
BITS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
UNREAD = 255


def recognises(source: Source) -> re.Match[str] | None:
    return HEADER.search(source.text, 0, 2000)


def read(source: Source) -> Sketch:
    header = recognises(source)
    if not header:
        raise DedaleError("error.not_that_kind", kind="pyamaze")
    bits = [BITS[letter.upper()] for letter in header.groups()]
    rows: dict[int, bytearray] = {}
    for found in ROOM.finditer(source.text, header.end()):
        row, col = int(found[1]), int(found[2])
        if not (row and col):
            raise DedaleError("error.room", cell=(row, col))
        check_side(max(row, col))
        line = rows.setdefault(row, bytearray())
        line += bytes([UNREAD]) * (col - len(line))
        walls = sum(
            bit for bit, is_open in zip(bits, found.groups()[2:], strict=True) if is_open == "0"
        )
        if line[col - 1] not in (UNREAD, walls):
            raise DedaleError("error.room", cell=(row, col))
        line[col - 1] = walls
    cols = max(map(len, rows.values()), default=1)
    lines = (bytes(rows.get(row + 1, b"")) for row in range(max(rows, default=1)))
    table = b"".join(line.ljust(cols, bytes([UNREAD])) for line in lines)
    if (unread := table.find(UNREAD)) >= 0:
        raise DedaleError("error.room", cell=(unread // cols + 1, unread % cols + 1))
    return rooms_sketch(
        table, cols, lambda row, col: Sentence("place.room", {"cell": (row + 1, col + 1)})
    )
