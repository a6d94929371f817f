"""Writes the rows for what a program stored in its grid."""

from collections.abc import Iterator

from dedale.programs.following.boards import GridBoard, Node
from dedale.programs.following.shown import ShownBoard, symbol_of, value_text
from dedale.programs.recording.log import WRITTEN, Log
from dedale.programs.recording.shadows import STORE, Shadow
from dedale.programs.watching.painting import Timed
from dedale.trace.trace import ADD, SET


def written_rows(
    board: GridBoard, table: Shadow, since: int, shown: ShownBoard, log: Log
) -> Iterator[Timed]:
    rows = [list(row) for row in board.table]
    places: dict[Node, int] = {}
    for change in table.changes:
        row = change.key[0] if isinstance(change.key, tuple) else change.key
        if change.op != STORE or change.time <= since or not isinstance(change.value, tuple | str):
            continue
        if row not in range(len(rows)):
            continue
        for col, (old, new) in enumerate(zip(rows[row], change.value, strict=False)):
            if old is new or symbol_of(old) == symbol_of(new):
                continue
            rows[row][col] = new
            cell = row, col
            op = SET if cell in places else ADD
            place = places.setdefault(cell, len(places))
            value = log.text_number(f"{board.text(cell)}\t{value_text(symbol_of(new))}")
            yield change.time, op, WRITTEN, place, shown.number(cell), value
