"""Makes a sketch of rows of fields, from a separated text, a list or a spreadsheet."""

import re
from collections.abc import Callable, Iterable

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, FLOORS, TRUTHS
from dedale.formats.border import is_bordered
from dedale.language import Sentence
from dedale.maze.limits import MAX_SIDE, check_side
from dedale.maze.sketch import Lines, Sketch, padded

STAND_INS = range(0xF0000, 0xFFFFE)  # private-use characters
WHOLE_NUMBER = re.compile(r"(\d+)(?:[.,]0*)?(?:[eE]\+00)?")


class Symbols(dict[str, str]):
    """Gives each field one character: itself, or a stand-in if it is longer."""

    def __init__(self) -> None:
        self.words: dict[str, str] = {}
        self._stand_ins: dict[str, str] = {}

    def __missing__(self, field: str) -> str:
        word = field.strip().strip("\"'").strip() or " "
        number = WHOLE_NUMBER.fullmatch(word)
        word = number[1] if number else TRUTHS.get(word.upper(), word)
        if len(word) > 1 and word not in self._stand_ins:
            stand_in = chr(STAND_INS[min(len(self.words), len(STAND_INS) - 1)])
            self._stand_ins[word] = stand_in
            self.words.setdefault(stand_in, word)
        self[field] = self._stand_ins.get(word, word)
        return self[field]

    def row(self, fields: Iterable[str]) -> str:
        row = "".join(map(self.__getitem__, fields))
        check_side(len(row.rstrip()) - 1)  # one may be a label
        return row[: MAX_SIDE + 1]


def without_labels(rows: Lines, symbols: Symbols) -> tuple[Lines, int]:
    """Drops a row of column numbers and a column of row numbers. Also counts the columns lost."""
    written = [number for number, row in rows.items() if row.strip()]
    if len(written) < 3:
        return rows, 0
    top, *body = written
    left = min(len(rows[n]) - len(rows[n].lstrip()) for n in written)
    head, side = rows[top][left:].rstrip(), "".join(rows[n][left : left + 1] or " " for n in body)
    inside = set("".join(rows[number][left + 1 :] for number in body))

    def are_labels(labels: str, evident: bool = False) -> bool:
        """`0 1 2` can be a row of a maze, and `1 2 3 4` one of costs: labels must stand out."""
        words = [symbols.words.get(label, label).upper() for label in labels]
        counting = ([str(n + base) for n in range(len(words))] for base in (0, 1))
        if len(words) > 1 and all(re.fullmatch(r"[A-Z_]+\d+", word) for word in words):  # V1, V2
            return True
        if len(words) > 2 and words == [column_name(n) for n in range(len(words))]:
            return True
        stand_out = not inside & DIGITS or (len(words) > 4 and inside & DIGITS <= set("0123"))
        return len(words) > 1 and words in counting and (evident or stand_out or len(words) > 10)

    cornered = head[:1] not in DIGITS
    if are_labels(head[1:].lstrip(), cornered) and are_labels(side, cornered):
        return {n: row[left + 1 :] for n, row in rows.items() if n > top}, left + 1
    shifted = len(head) + 1 == len(rows[body[0]][left:].rstrip())
    if (
        shifted and are_labels(head.lstrip(), True) and are_labels(side, True)
    ):  # spaces keep no empty corner
        return {n: row[left + 1 :] for n, row in rows.items() if n > top}, left + 1
    if are_labels(head):
        return {n: row[left:] for n, row in rows.items() if n > top}, left
    if are_labels(head[:1] + side):
        return {n: row[left + 1 :] for n, row in rows.items()}, left + 1
    return rows, 0


def column_name(col: int) -> str:
    """A, B, ... Z, AA, as spreadsheets have it."""
    return (column_name(col // 26 - 1) if col >= 26 else "") + chr(ord("A") + col % 26)


def table_sketch(rows: Lines, symbols: Symbols, locate: Callable[[int, int], Sentence]) -> Sketch:
    """Empty rows and columns are margins, unless empty means floor and no border shuts them out."""
    written = {number: row.rstrip() for number, row in rows.items() if row.strip()}
    left = min((len(row) - len(row.lstrip()) for row in written.values()), default=0)
    cropped = {number: row[left:] for number, row in written.items()}
    height, width, inside = padded(list(cropped.values()))
    present = set(inside.translate(CAPITALS))
    costs_only = len(present & DIGITS) > 3 and " " not in present
    if present & FLOORS or costs_only or is_bordered(inside, width, empty=BLANKS):
        rows = cropped
    else:
        rows, left = {number: row for number, row in rows.items() if row}, 0
        height, width, inside = padded(list(rows.values()))
    numbers = list(rows)
    return Sketch(
        height,
        width,
        inside,
        lambda row, col: locate(numbers[row], left + col),
        words=symbols.words,
    )
