"""Follows the tables that a recursion writes to, and sees which of its writes are undone."""

import marshal
from array import array
from collections.abc import Iterator
from itertools import zip_longest
from types import FrameType
from typing import Any, NamedTuple

from dedale.programs.recording.objects import attributes_of, is_array
from dedale.programs.trees.labels import Labels, cell_text, copy_of
from dedale.trace.tree import MAX_COLUMNS, WRITE_WIDTH, WrittenTable
from dedale.worlds import NONE

MAX_ROWS, MAX_LENGTH = 30, 40  # of a table, and of each of its rows
MAX_TABLES = 4  # of one function
ABSENT = ...  # what a cell holds when the row is too short for it


class Written(NamedTuple):
    """A write that has not been undone."""

    before: int  # the cell's text
    writer: int
    next_call: int  # the number that the next call was to get


class Table:
    def __init__(self, name: str, value: Any, labels: Labels) -> None:
        self.name, self.value, self.labels = name, value, labels
        self.is_flat = not has_rows(value)
        self.copy: bytes | None = b""
        self.rows: list[Any] = []
        self.texts: dict[int, int] = {}  # of each cell
        self.standing: dict[int, list[Written]] = {}  # on each cell, the latest last
        self.writes: list[int] = []
        self.choices = self.restorings = 0
        self.is_lost = False  # whether it has stopped being a small table of plain values
        self.look(0, NONE, 0)

    def look(self, position: int, writer: int, next_call: int) -> list[Written]:
        """This notes what has changed, and returns the writes that were undone."""
        value = self.value
        copy = copy_of(value if type(value) is list else value.tolist())
        if copy == self.copy:
            return []
        self.copy, before, undone = copy, self.rows, []
        whole: Any = marshal.loads(copy) if copy else None
        self.rows = [whole] if self.is_flat else whole
        if whole is None or not is_small(self.rows):
            self.is_lost = True
            return []
        for cell, content in changes(before, self.rows):
            text = NONE if content is ABSENT else self.labels.of_text(cell_text(content))
            standing = self.standing.setdefault(cell, [])
            restores = writer != NONE and bool(standing) and standing[-1].before == text
            if restores:
                undone.append(standing.pop())
            elif writer == NONE:
                standing.clear()
            elif standing and standing[-1].writer == writer:  # one choice takes another's place
                standing[-1] = standing[-1]._replace(next_call=next_call)
            else:
                standing.append(Written(self.texts.get(cell, NONE), writer, next_call))
            self.texts[cell] = text
            self.choices += writer != NONE
            self.writes += position, cell, text, standing[-1].writer if standing else NONE, restores
        self.restorings += len(undone)
        return undone

    def merit(self) -> tuple[bool, bool, int]:
        """Of several, the board is the one where choices are undone, or else the one with rows."""
        return self.restorings > 0, not self.is_flat, self.choices

    def written(self, numbers: list[int] | None) -> WrittenTable:
        """`numbers` gives each call its number in the tree, where that is another."""
        writes = array("i", self.writes)
        for place in range(3, len(writes), WRITE_WIDTH) if numbers else ():
            assert numbers
            writes[place] = NONE if writes[place] == NONE else numbers[writes[place]]
        return WrittenTable(self.name, self.is_flat, writes)


def changes(before: list[Any], after: list[Any]) -> Iterator[tuple[int, object]]:
    for row, (old, new) in enumerate(zip_longest(before, after, fillvalue=())):
        if old != new:
            for col, (was, now) in enumerate(zip_longest(old, new, fillvalue=ABSENT)):
                if was != now:
                    yield row * MAX_COLUMNS + col, now


def has_rows(value: Any) -> bool:
    return value.ndim > 1 if is_array(value) else bool(value) and type(value[0]) is list


def is_small(rows: list[Any]) -> bool:
    return len(rows) <= MAX_ROWS and all(
        type(row) is list and len(row) <= MAX_LENGTH for row in rows
    )


def names_in_sight(frame: FrameType) -> dict[str, object]:
    """These are a call's own variables, their attributes, and the globals that its file has."""
    named = dict(frame.f_locals)
    for name, value in list(named.items()):
        named |= {f"{name}.{part}": inner for part, inner in attributes_of(value).items()}
    used = [name for name in frame.f_code.co_names if name in frame.f_globals]
    others = [name for name in frame.f_globals if not name.startswith("_")]
    return named | {name: frame.f_globals[name] for name in (*used, *others) if name not in named}


def tables_among(named: dict[str, object]) -> dict[str, Any]:
    tables: dict[int, tuple[str, Any]] = {}
    for name, value in named.items():
        is_table = type(value) is list or is_array(value)
        if is_table and len(value) <= MAX_LENGTH and len(tables) < MAX_TABLES:  # type: ignore[arg-type]
            tables.setdefault(id(value), (name, value))
    return dict(tables.values())
