"""Drops the numbers or letters that name a grid's rows and columns. Each guess is one rule."""

import re
from collections.abc import Iterable, Sequence

from dedale.formats.alphabet import DIGITS
from dedale.worlds.letters import lettered
from dedale.worlds.maze.sketch import Lines

MAX_CHANCE_SERIES = 10  # a longer count is never cells
NUMBER_BEFORE = re.compile(r"\s*(\d{1,4})([:|]?)")
NUMBER_AFTER = re.compile(r"[ |](\d{1,4})\s*$")


def is_count(labels: Sequence[str]) -> bool:
    """A count is `0 1 2` or `1 2 3`, up or down, whole or as last digits only."""
    for first in (0, 1):
        count = [str(first + step) for step in range(len(labels))]
        if list(labels) in (count, count[::-1], [number[-1] for number in count]):
            return len(labels) > 1
    return False


def are_names(labels: Sequence[str]) -> bool:
    """Names are `A B C` from a spreadsheet, or `V1 V2` from R."""
    names = [label.upper() for label in labels]
    if len(names) > 1 and all(re.fullmatch(r"[A-Z_]+\d+", name) for name in names):
        return True
    return len(names) > 2 and names == [lettered(col) for col in range(len(names))]


def is_series(labels: Sequence[str]) -> bool:
    return is_count(labels) or are_names(labels)


def symbols_in(rows: Iterable[str]) -> set[str]:
    return set("".join(rows))


def stands_out(count: Sequence[str], cells: set[str]) -> bool:
    """A count stands out if it cannot be a row or a column of a maze made of these cells."""
    digits = cells & DIGITS
    if set(count) == {"0", "1"}:  # as likely a floor and a wall, unless the maze has its own
        return not digits and not cells <= set("SEse ")
    if not digits or len(count) > MAX_CHANCE_SERIES:
        return True
    if digits - set("0123") or cells <= set("123"):  # `1 2 3` may be costs, but 0 is no cost
        return "0" in count and ("0" not in digits or len(count) > 4)
    holds_the_start = max(count) == "2" and "3" in digits and "2" not in digits
    return not holds_the_start


def are_labels(labels: Sequence[str], cells: set[str]) -> bool:
    return are_names(labels) or (is_count(labels) and stands_out(labels, cells))


def without_table_labels(rows: Lines, words: dict[str, str]) -> tuple[Lines, int]:
    """It drops the labels of separated cells, and counts the columns lost on the left."""
    written = {number: row.rstrip() for number, row in rows.items() if row.strip()}
    if len(written) < 2:
        return rows, 0
    top, bottom = min(written), max(written)
    left = min(len(row) - len(row.lstrip()) for row in written.values())
    right = max(map(len, written.values())) - 1

    def spelt(symbols: str) -> list[str]:
        return [words.get(symbol, symbol) for symbol in symbols]

    for edge, kept in ((top, range(top + 1, max(rows) + 1)), (bottom, range(bottom))):
        head = spelt(written[edge][left:])
        body = [row[left:] for number, row in written.items() if number != edge]
        if cross_at_a_corner(head, spelt("".join(row[0] for row in body)), len(body[0])):
            return {n: row[left + 1 :] for n, row in rows.items() if n in kept}, left + 1
        if are_labels(head, symbols_in(body)):
            return {n: row[left:] for n, row in rows.items() if n in kept}, left
    column = spelt("".join(row[left] for row in written.values()))
    if are_labels(column, symbols_in(row[left + 1 :] for row in written.values())):
        return {number: row[left + 1 :] for number, row in rows.items()}, left + 1
    column = spelt("".join(row[right:] or " " for row in written.values()))
    if are_labels(column, symbols_in(row[:right] for row in written.values())):
        return {number: row[:right] for number, row in rows.items()}, 0
    return rows, 0


def cross_at_a_corner(head: list[str], side: list[str], width: int) -> bool:
    """Two series confirm each other, as `,0,1` above `0,…`. Spaces keep no empty corner."""
    has_corner = len(head) + 1 != width or head[0] == " "
    if has_corner and head[0] in DIGITS and len(side) < 3:
        return False
    return is_series(head[1:] if has_corner else head) and is_series(side)


def without_ruler(rows: Lines) -> Lines:
    """A ruler is `0123456` above or below a grid of characters, with any line of tens."""
    written = [number for number, row in rows.items() if row.strip()]
    for ruler in (written[:2], written[:1], written[-1:]):
        *tens, units = (rows[number].strip() for number in ruler)
        if is_series(units) and all(is_tens(line, units) for line in tens):
            rest = {number: row for number, row in rows.items() if number not in ruler}
            cells = symbols_in(without_row_numbers(rest).values())
            if cells and are_labels(units, cells):
                return without_ruler(rest)
    return rows


def is_tens(line: str, units: str) -> bool:
    """The tens are `0         1` or `00000000001`, above units that count past 9."""
    digits = list(line.replace(" ", ""))
    return "90" in units and set(digits) <= DIGITS and digits == sorted(digits)


def without_row_numbers(rows: Lines) -> Lines:
    """In a grid of characters, a numbered row is `1 S#.` or `S#. 1`."""
    written = {number: row for number, row in rows.items() if row.strip()}
    return rows | without_numbers_before(without_numbers_after(written))


def without_numbers_after(rows: Lines) -> Lines:
    labels = {n: found for n, row in rows.items() if (found := NUMBER_AFTER.search(row))}
    if len(labels) < len(rows) or not is_count([found[1] for found in labels.values()]):
        return rows
    return {number: row[: labels[number].start()] for number, row in rows.items()}


def without_numbers_before(rows: Lines) -> Lines:
    """Spaces take the numbers' place, so that a message still names the right column."""
    labels = {n: found for n, row in rows.items() if (found := NUMBER_BEFORE.match(row))}
    count = [str(int(found[1])) for found in labels.values()]
    if len(labels) < len(rows) or not is_count(count):
        return rows
    rest = {number: row[labels[number].end() :] for number, row in rows.items()}
    set_apart = all(row.startswith(" ") or labels[n][2] for n, row in rest.items())
    if not all(rest.values()) or not (set_apart or stands_out(count, symbols_in(rest.values()))):
        return rows
    margin = max(found.end() for found in labels.values())
    # Shorter numbers may be followed by more spaces, so that the rows line up.
    if not any(row[labels[n].end() : margin + 1].strip() for n, row in rows.items()):
        rest = {number: row[margin:] for number, row in rows.items()}
    return {number: " " * margin + row for number, row in rest.items()}
