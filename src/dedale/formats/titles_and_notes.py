"""Tells a grid's rows from the title above them and the notes below. Each guess is one rule."""

import re
from collections import Counter
from dataclasses import dataclass

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, END_LETTERS, FILL
from dedale.formats.errors import NoGrid
from dedale.formats.prose import words_of
from dedale.language import DedaleError
from dedale.worlds.maze.sketch import Lines

UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,}|_{3,})\s*")
QUOTES = set("\"'`")


@dataclass(frozen=True)
class Pattern:
    """This is what most rows look like."""

    width: int
    widest: int  # of the rows that have only the usual symbols
    symbols: set[str]
    lone_ends: set[str]  # S and E, if only one line holds them

    def rare_in(self, row: str) -> set[str]:
        return set(row) - self.symbols - END_LETTERS - BLANKS

    def usual_count(self, row: str) -> int:
        return sum(map(row.count, self.symbols - BLANKS))

    def has_width(self, line: str) -> bool:
        return self.width in (len(line.strip()), len(line.rstrip()))


def grid_rows(rows: Lines, prose: set[int]) -> Lines:
    """It gives the grid's rows, with the blank lines next to them. Each row has a symbol a cell.

    An odd line in between is kept, so that it is reported and does not cut the maze in two.
    """
    written = {number: row.translate(CAPITALS) for number, row in rows.items() if row.strip()}
    plain = [number for number in written if number not in prose]
    if not plain:
        raise NoGrid("error.no_grid") if written else DedaleError("error.empty")
    pattern = pattern_of([written[number].strip() for number in plain])
    damaged = {number for number in prose if is_damaged_row(written.get(number, ""), pattern)}
    prose = prose - damaged
    found = [number for number in plain if is_row(written[number], number - 1 in prose, pattern)]
    found = sorted([*found, *damaged]) or plain

    # Past a line of prose, only a row as wide as the grid still belongs to it.
    full = [number for number in found if len(written[number].strip()) == pattern.width] or found
    found = [number for number in found if number in stretch(full, prose, max(rows))]
    for number in sorted(prose):
        if found[0] < number < found[-1] and is_heading(written.get(number, ""), pattern):
            raise DedaleError("error.text_in_grid", line=number)
    kept = stretch(found, set(written), max(rows))
    return {number: row for number, row in rows.items() if number in kept}


def stretch(numbers: list[int], stops: set[int], last: int) -> range:
    """These lines are joined by those on either side, as far as the nearest stop."""
    above = max((stop for stop in stops if stop < numbers[0]), default=0)
    below = min((stop for stop in stops if stop > numbers[-1]), default=last + 1)
    return range(above + 1, below)


def pattern_of(rows: list[str]) -> Pattern:
    """A grid is made of the symbols on several lines, unless they only underline or quote."""
    alphabets = [set(row) for row in rows]
    lines_with = Counter(symbol for alphabet in alphabets for symbol in alphabet)
    underlines = Counter(row[0] for row in rows if UNDERLINE.fullmatch(row))
    symbols = {symbol for symbol, count in lines_with.items() if count > max(1, underlines[symbol])}
    if sum(not DIGITS.isdisjoint(alphabet) for alphabet in alphabets) > 1:
        symbols |= DIGITS
    symbols = (symbols - QUOTES) | {"#", ".", FILL}
    usual = [len(row) for row in rows if set(row) <= symbols | END_LETTERS | BLANKS]
    width = Counter(map(len, reversed(rows))).most_common(1)[0][0]
    lone_ends = {letter for letter in "SE" if lines_with[letter] == 1}
    return Pattern(width, max([width, *usual]), symbols, lone_ends)


def is_row(line: str, follows_prose: bool, pattern: Pattern) -> bool:
    row = line.strip()
    if is_underline(row, follows_prose, pattern):
        return False
    if pattern.has_width(line) or not pattern.rare_in(row):
        return True
    if is_caption(row, pattern) or has_short_word(row):
        return False
    return holds_the_only_end(row, pattern) or is_mostly_cells(row, pattern)


def is_underline(row: str, follows_prose: bool, pattern: Pattern) -> bool:
    """`=====` may underline a title. In a grid whose floor is `-`, such a line may be a row."""
    if not UNDERLINE.fullmatch(row):
        return False
    return bool(pattern.rare_in(row)) or (follows_prose and len(row) != pattern.width)


def is_caption(row: str, pattern: Pattern) -> bool:
    """A caption such as `#### TP 3 ####` has words that are too short to pass for prose."""
    return " " in row and (len(pattern.rare_in(row)) > 1 or len(row) > pattern.widest)


def has_short_word(row: str) -> bool:
    """A word such as `End` has letters that are nearly all those of cells."""
    return any(len(set(word)) > 2 for word in words_of(row))


def holds_the_only_end(row: str, pattern: Pattern) -> bool:
    """`S?` is a row if no other has a start: its `?` must be reported, not dropped with it."""
    return not pattern.lone_ends.isdisjoint(row)


def is_mostly_cells(row: str, pattern: Pattern) -> bool:
    """`##?#` is a row with a slip in it, even if it is not as wide as the others."""
    return sum(map(row.count, pattern.rare_in(row))) < pattern.usual_count(row)


def is_damaged_row(line: str, pattern: Pattern) -> bool:
    """`1,0,#VALUE!,1`: a word among cells does not make a title."""
    row = line.strip()
    return len(row) == pattern.width > 3 and pattern.usual_count(row) >= 0.75 * pattern.width


def is_heading(line: str, pattern: Pattern) -> bool:
    """`Level 2` between two grids: it has neither the width of a row nor its symbols."""
    return not pattern.has_width(line) and 2 * pattern.usual_count(line) < len(line.strip())
