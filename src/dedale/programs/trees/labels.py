"""Writes a node's values as they are at that moment, and gives equal values the same number.

`marshal` copies Python's own values at the speed of C, and refuses any other. So a value that it
accepts can be written by `repr`, with no risk of running the learner's code.
"""

import marshal
from collections.abc import Hashable, Sequence
from math import isqrt
from typing import Any
from zlib import crc32

from dedale.programs.recording.objects import attributes_of, is_array
from dedale.programs.recording.texts import MAX_TEXT, describe, joined, printable
from dedale.programs.trees.binary import triple_of
from dedale.trace.tree import CELL, FIELD, ROW

MAX_BYTES = 1500  # a larger value is not copied: it goes by its identity, and by its beginning
MAX_KEPT = 5000  # such values, which must stay alive for their identity to hold
MAX_SQUARE_SIDE, MAX_SQUARE_LETTERS = 5, 2
KEPT_END = 20  # letters, of a text that is cut
TILE_COUNTS = (9, 16)
SCALARS = (int, float, str, bool)


def copy_of(value: object) -> bytes | None:
    try:
        return marshal.dumps(value, 2)  # type: ignore[arg-type]
    except ValueError:
        return None


class Labels:
    def __init__(self) -> None:
        self.texts: list[str] = []
        self.numbers: dict[Hashable, int] = {}
        self.large: set[tuple[str, int]] = set()  # the fields of each name that have been so
        self.slow: set[str] = set()  # the names that have such a field
        self.kept: dict[int, object] = {}

    def of_text(self, text: str) -> int:
        return self.number(text, text)

    def of_answer(self, value: object) -> int:
        return self.of_text(describe(value, []) if type(value) is int else self.written(value))

    def of_node(self, name: str, values: Sequence[object]) -> int:
        copy = None if name in self.slow else copy_of((name, values))
        if copy is None or len(copy) > MAX_BYTES:
            self.slow.add(name)
            keys, texts = self.apart(name, values)
            return self.number((name, *keys), FIELD.join([name, *texts]))
        key = fingerprint(copy)
        number = self.numbers.get(key)
        if number is None:
            number = self.number(key, FIELD.join([name, *map(plain_text, values)]))
        return number

    def number(self, key: Hashable, text: str) -> int:
        number = self.numbers.setdefault(key, len(self.texts))
        if number == len(self.texts):
            self.texts.append(text)
        return number

    def apart(self, name: str, values: Sequence[object]) -> tuple[list[Hashable], list[str]]:
        keys: list[Hashable] = []
        texts = []
        for place, value in enumerate(values):
            copy = None if (name, place) in self.large else copy_of(value)
            if copy is not None and len(copy) <= MAX_BYTES:
                keys.append(fingerprint(copy))
                texts.append(plain_text(value))
                continue
            if copy is not None:
                self.large.add((name, place))
            texts.append(self.written(value))
            keys.append((self.identity(value), texts[-1]))
        return keys, texts

    def identity(self, value: object) -> Hashable:
        if len(self.kept) < MAX_KEPT:
            self.kept[id(value)] = value
        return id(value) if id(value) in self.kept else object()

    def written(self, value: Any) -> str:
        """An object of the learner's is told by its plain attributes, and not by its links."""
        if attributes := attributes_of(value):
            shown = (describe(part, []) for part in attributes.values() if type(part) in SCALARS)
            return cut(f"{type(value).__name__}({joined(shown)})")
        return square_of(value) or branch_text(value) or cut(describe(value, []))


def fingerprint(copy: bytes) -> int:
    """In the confined Python, a hash alone has too few bits to tell 200,000 values apart."""
    return hash(copy) << 32 ^ crc32(copy)


def plain_text(value: Any) -> str:
    if type(value) in (list, tuple, str) and (text := square_of(value) or branch_text(value)):
        return text
    return cut(repr(value))


def cut(text: str) -> str:
    """The end is kept too, since that is where a path or a list of choices grows."""
    return (
        text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT - KEPT_END - 1]}…{text[-KEPT_END:]}"
    )


def branch_text(value: object) -> str:
    """A binary tree of tuples is told by its root."""
    if not triple_of(value):
        return ""
    assert isinstance(value, tuple | list)
    text = ", ".join(
        "…" if part and type(part) in (tuple, list) else describe(part, []) for part in value
    )
    return f"({text})" if isinstance(value, tuple) else f"[{text}]"


def square_of(value: Any) -> str:
    """This is a small table of short values, or the tiles of a sliding puzzle in one sequence."""
    if is_array(value) and value.size <= MAX_SQUARE_SIDE**2:
        value = value.tolist()
    if type(value) not in (list, tuple, str) or len(value) < 3:
        return ""
    if type(value[0]) in (list, tuple) and len(value) <= MAX_SQUARE_SIDE:
        is_square = all(type(row) in (list, tuple) and len(row) == len(value) for row in value)
        return rows_text(value) if is_square else ""
    if len(value) not in TILE_COUNTS or not are_tiles(value):
        return ""
    side = isqrt(len(value))
    return rows_text([value[at : at + side] for at in range(0, len(value), side)])


def are_tiles(cells: Sequence[object]) -> bool:
    """They are numbered from 1, and one place is left."""
    if not all(type(cell) in (int, str) or cell is None for cell in cells):
        return False
    return set(map(str, cells)).issuperset(map(str, range(1, len(cells))))


def rows_text(rows: Sequence[Sequence[object]]) -> str:
    cells = [[cell_text(cell) for cell in row] for row in rows]
    is_short = all(len(cell) <= MAX_SQUARE_LETTERS for row in cells for cell in row)
    return ROW.join(map(CELL.join, cells)) if is_short else ""


def cell_text(value: object) -> str:
    """In a cell, a text needs no quotes, and None is a blank."""
    if value is None:
        return ""
    return printable(value) if type(value) is str else describe(value, [])
