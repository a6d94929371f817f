"""Tells a grid's rows from the title and size line above them, and from the notes below."""

import re
from collections import Counter

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, END_LETTERS, FLOORS, TRUTHS, WALLS
from dedale.language import DedaleError
from dedale.maze.limits import check_side
from dedale.maze.sketch import Lines

LETTERS = re.compile(r"[^\W\d_]{3,}")
UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,}|_{3,})\s*")
USUAL = WALLS | FLOORS | END_LETTERS
TRUTH_LETTERS = [set(word) for word in TRUTHS]
LONGEST_PROSE = 400


def has_words(line: str) -> bool:
    """Whether the line is prose. `wwwdw` and `HHSHH` are not."""
    words = (set(word.upper()) for word in LETTERS.findall(line[:LONGEST_PROSE]))
    odd = ((word, word - USUAL) for word in words if word not in TRUTH_LETTERS)
    return any(len(unusual) >= 2 or (len(word) >= 4 and unusual) for word, unusual in odd)


def prose_of(lines: Lines) -> set[int]:
    """The numbers of the lines of prose. Too many lines that are too long for that are refused."""
    check_side(sum(len(line) > LONGEST_PROSE for line in lines.values()) - 1)
    return {number for number, line in lines.items() if has_words(line)}


def grid_rows(rows: Lines, prose: set[int]) -> Lines:
    """The grid's rows, with the blank lines next to them. Each row has a symbol a cell.

    An odd line in between is kept, so that it is reported and does not cut the maze in two.
    """
    written = {n: row.strip().translate(CAPITALS) for n, row in rows.items() if row.strip()}
    plain = {number: row for number, row in written.items() if number not in prose}
    if not plain:
        raise DedaleError("error.no_grid" if written else "error.empty")
    alphabets = {number: set(row) for number, row in plain.items()}
    lines_with = Counter(symbol for alphabet in alphabets.values() for symbol in alphabet)
    common = common_symbols(plain, alphabets, lines_with)
    width = Counter(map(len, reversed(plain.values()))).most_common(1)[0][0]

    # A word among cells, such as a spreadsheet's #REF!, is a damaged row and not a title.
    damaged = {n for n in prose if len(written.get(n, "")) == width > 3}
    damaged = {n for n in damaged if sum(map(written[n].count, common - BLANKS)) >= 0.75 * width}
    prose = prose - damaged

    def is_row(number: int) -> bool:
        row, alphabet = plain[number], alphabets[number]
        rare = alphabet - common - END_LETTERS - BLANKS
        if UNDERLINE.fullmatch(row) and (rare or (number - 1 in prose and len(row) != width)):
            return False
        if len(row) > 4 and row == ("0123456789" * len(row))[: len(row)]:  # a ruler
            return False
        if not rare or width in (len(row), len(rows[number].rstrip())):
            return True
        if " " in row and (len(rare) > 1 or len(row) > width):
            return False
        if any(len(set(word)) > 2 for word in LETTERS.findall(row[:LONGEST_PROSE])):
            return False
        holds_an_end = any(lines_with[letter] == 1 for letter in alphabet & set("SE"))
        usual = sum(map(row.count, alphabet & common - BLANKS))
        return holds_an_end or sum(map(row.count, rare)) < usual

    numbers = sorted([*filter(is_row, plain), *damaged]) or list(plain)
    # Past a line of prose, only a row as wide as the grid still belongs to it.
    full = [number for number in numbers if len(written[number]) == width] or numbers
    above = max((number for number in prose if number < full[0]), default=0)
    below = min((number for number in prose if number > full[-1]), default=max(rows) + 1)
    kept = [number for number in numbers if above < number < below]
    above = max((number for number in written if number < kept[0]), default=0)
    below = min((number for number in written if number > kept[-1]), default=max(rows) + 1)
    return {number: row for number, row in rows.items() if above < number < below}


def common_symbols(
    rows: Lines, alphabets: dict[int, set[str]], lines_with: Counter[str]
) -> set[str]:
    """What the grid is made of: symbols on several lines, unless they only underline or quote."""
    underlines = {number for number, row in rows.items() if UNDERLINE.fullmatch(row)}
    elsewhere = set().union(*(alphabets[number] for number in rows.keys() - underlines))
    ruled = {rows[number][0] for number in underlines} - elsewhere
    common = {symbol for symbol, lines in lines_with.items() if lines > 1} | set("#.")
    common -= ruled | set("\"'`")
    has_digits = sum(not DIGITS.isdisjoint(alphabet) for alphabet in alphabets.values()) > 1
    return common | DIGITS if has_digits else common


def grid_rows_with_margins(rows: Lines, prose: set[int], texts: Lines) -> Lines:
    """A table's empty rows may be floor: they stay, unless they set off a title or notes."""
    block = without_size_lines(grid_rows(rows, prose), texts, packed=False)
    written = [number for number, row in block.items() if row.strip()]
    first = written[0] if any(number < written[0] for number in prose) else min(rows)
    last = written[-1] if any(number > written[-1] for number in prose) else max(rows)
    kept = (n for n, row in rows.items() if n in block or not row.strip())
    return {number: rows[number] for number in kept if first <= number <= last}


def without_size_lines(rows: Lines, texts: Lines, packed: bool) -> Lines:
    """Drops a size, or a pair of coordinates, from either end of a grid."""
    rows = dict(rows)
    for pick in (min, max):
        while len(written := [number for number in rows if rows[number].strip()]) > 1:
            edge = pick(written)
            if not is_size_line(
                texts[edge], rows[edge], [rows[n] for n in written if n != edge], packed
            ):
                break
            del rows[edge]
    return rows


def is_size_line(text: str, row: str, others: list[str], packed: bool) -> bool:
    found = re.fullmatch(
        r'[\s,;"]*(\d{1,4})(?:[\s,;"x×X*]+(\d{1,4}))?[\s,;"]*', text[:LONGEST_PROSE]
    )
    if not found or len(text) > LONGEST_PROSE:
        return False
    numbers = [int(number) for number in found.groups() if number]
    widest = max(len(other.strip()) for other in others)
    others = [
        other for other in others if not other.strip().isdigit() or 2 * len(other.strip()) > widest
    ]
    lengths = [len(other.strip()) for other in others]
    sides = {len(others), max(lengths), max(map(len, others))}
    matches = set(numbers) <= sides and max(numbers) > 1
    has_digits = any(not DIGITS.isdisjoint(other) for other in others)
    if len(row.strip()) == max(lengths):  # as wide as a row: only its spaces can give it away
        return packed and matches and " " in row.strip() and not has_digits
    if packed:
        stray = len(set(lengths)) == 1 and 2 * len(row.strip()) < widest
        return matches or stray or not has_digits or len(numbers) == 2
    return matches or len(row.rstrip()) <= 2 < max(lengths) - 1
