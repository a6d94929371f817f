"""Makes a sketch of rows of fields, from a separated text, a list or a spreadsheet."""

import re
from collections.abc import Callable, Iterable

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, FLOORS, TRUTHS
from dedale.formats.axis_labels import without_table_labels
from dedale.formats.border import is_bordered
from dedale.formats.size_lines import without_size_lines
from dedale.formats.titles_and_notes import grid_rows
from dedale.language import Sentence
from dedale.worlds.maze.limits import MAX_SIDE, check_side
from dedale.worlds.maze.sketch import Lines, Sketch, padded

STAND_INS = range(0xF0000, 0xFFFFE)  # private-use characters
WHOLE_NUMBER = re.compile(r"(-?\d+)(?:[.,]0*)?(?:[eE]\+00)?")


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


def table_sketch(
    rows: Lines,
    texts: Lines,
    prose: set[int],
    symbols: Symbols,
    locate: Callable[[int, int], Sentence],
) -> Sketch:
    """`rows` has a symbol a field, and `texts` has the same lines as they were written."""
    labelled = rows_with_margins(rows, texts, prose)
    rows, skipped = without_table_labels(labelled, symbols.words)
    remarks = (Sentence("read.labels"),) if rows != labelled else ()
    written = {number: row.rstrip() for number, row in rows.items() if row.strip()}
    left = min((len(row) - len(row.lstrip()) for row in written.values()), default=0)
    cropped = {number: row[left:] for number, row in written.items()}
    empty_edge = (0, 0)
    if empty_is_floor(list(cropped.values())):
        rows = {number: row for number, row in rows.items() if row}
        if not remarks:  # labels leave no doubt on where the maze begins
            empty_edge = (sum(number < min(written) for number in rows), left)
    else:
        rows, skipped = cropped, skipped + left
    numbers = list(rows)
    return Sketch(
        *padded(list(rows.values())),
        lambda row, col: locate(numbers[row], skipped + col),
        words=symbols.words,
        lines=numbers,
        empty_edge=empty_edge,
        remarks=remarks,
    )


def rows_with_margins(rows: Lines, texts: Lines, prose: set[int]) -> Lines:
    """A table's empty rows may be floor: they stay, unless they set off a title or notes."""
    block = without_size_lines(grid_rows(rows, prose), texts)
    written = [number for number, row in block.items() if row.strip()]
    first = written[0] if any(number < written[0] for number in prose) else min(rows)
    last = written[-1] if any(number > written[-1] for number in prose) else max(rows)
    kept = (n for n, row in rows.items() if n in block or not row.strip())
    return {number: rows[number] for number in kept if first <= number <= last}


def empty_is_floor(rows: list[str]) -> bool:
    """Empty rows and columns are margins where floor is written, or a border shuts them out."""
    _, width, symbols = padded(rows)
    present = set(symbols.translate(CAPITALS))
    costs_only = len(present & DIGITS) > 3 and " " not in present
    return not (present & FLOORS or costs_only or is_bordered(symbols, width, empty=BLANKS))
