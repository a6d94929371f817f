"""A sketch: a maze as it was written, a symbol a cell, before the symbols are given a meaning."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.limits import MAX_SIDE, SideTooLong, check_size
from dedale.worlds.maze.moves import Cell

PAD = "\0"  # where a line stopped short
MAX_LINES = 6 * MAX_SIDE  # room for a double-spaced drawing of the largest maze

Lines = dict[int, str]  # by line number


@dataclass(frozen=True)
class Sketch:
    rows: int
    cols: int
    symbols: str  # row after row
    locate: Callable[[int, int], Sentence]  # where a row and a column are in the file
    thin_walls: bytes | None = None
    gaps: list[int] | None = None  # cells open to the outside, if the symbols do not tell
    ends: dict[str, Cell | None] = field(default_factory=dict)  # those stated beside the grid
    told: dict[str, Sentence] = field(default_factory=dict)  # how, if not by coordinates
    words: dict[str, str] = field(default_factory=dict)  # what a stand-in symbol stands for
    lines: Sequence[int] = ()  # the line of each row, where a blank line could part two mazes
    empty_edge: tuple[int, int] = (
        0,
        0,
    )  # a table's first rows and columns, empty and kept as floor
    doubtful_margin: bool = False  # a lone space was taken for indentation, and may be floor
    remarks: tuple[Sentence, ...] = ()  # what else was inferred

    def place(self, index: int) -> Sentence:
        return self.locate(*divmod(index, self.cols))

    def spelling(self, index: int) -> str:
        symbol = self.words.get(self.symbols[index], self.symbols[index])
        return symbol[:20] if symbol.isprintable() else ascii(symbol[:20])[1:-1]


def at_line(line: int, column: int) -> Sentence:
    return Sentence("place.line", {"line": line, "column": column})


def numbered_lines(text: str) -> Lines:
    if max(map(text.count, "\n\r")) > MAX_LINES:
        raise SideTooLong("error.too_long", limit=MAX_SIDE)
    unified = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return dict(enumerate(unified.removeprefix("\ufeff").split("\n"), 1))


def padded(rows: list[str]) -> tuple[int, int, str]:
    """It gives the size of these rows, and their symbols."""
    cols = max(map(len, rows), default=0)
    check_size(len(rows), cols)
    return len(rows), cols, "".join(row.ljust(cols, PAD) for row in rows)


def check_row_lengths(sketch: Sketch, not_floor: Iterable[str]) -> None:
    """A short row ends in floor only where floor is left blank. Elsewhere, cells are missing."""
    symbols = sketch.symbols.upper()
    if PAD not in symbols:
        return
    written_floor = len(symbols) - sum(map(symbols.count, {*not_floor, " ", PAD}))
    if written_floor > symbols.count(" "):
        lengths = [len(row.rstrip(PAD)) for row in rows_of(sketch.symbols, sketch.cols)]
        width = Counter(sorted(lengths, reverse=True)).most_common(1)[0][0]
        for row, length in enumerate(lengths):
            if length != width:
                place = sketch.locate(row, min(length, width))
                raise DedaleError("error.row_length", place=place, length=length, width=width)


def packed_sketch(lines: Lines) -> Sketch:
    """Each character is a cell. Indentation, trailing spaces and blank lines are not cells."""
    written = {number: line.rstrip() for number, line in lines.items() if line.strip()}
    if not written:
        raise DedaleError("error.empty")
    first, last = min(written), max(written)
    rows = dict(zip(written, dedent("\n".join(written.values())).split("\n"), strict=True))
    indent = len(written[first]) - len(rows[first])
    # But where floor is written with spaces, a line of them as wide as the grid is a row.
    blank_floor = not any("." in row for row in rows.values())
    if blank_floor:
        width, lengths = max(map(len, written.values())), {len(lines[n]) for n in written}
        inside = (n for n, line in lines.items() if first < n < last and len(line) >= width)
        outside = (n for n, line in lines.items() if {len(line)} == lengths)
        rows = dict.fromkeys([*inside, *outside], "") | rows
    elif len({len(lines[number]) for number in written}) == 1:  # spaces typed to fill out a row
        width = max(map(len, rows.values()))
        rows = {number: row.ljust(width) for number, row in rows.items()}
    numbers = sorted(rows)
    return Sketch(
        *padded([rows[number] for number in numbers]),
        lambda row, col: at_line(numbers[row], indent + col + 1),
        lines=numbers,
        doubtful_margin=blank_floor and written[first][:indent] == " ",
    )
