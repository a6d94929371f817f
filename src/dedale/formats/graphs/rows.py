"""Splits a text into rows of fields, whatever its separator."""

import csv
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from dedale.formats.graphs.numbers import is_number
from dedale.graph.limits import MAX_ARCS, check_size
from dedale.language import DedaleError

Row = tuple[str, ...]
Rows = dict[int, Row]  # by the number of their line

MAX_MARGIN_LINES = 12  # titles, counts and notes, above or below a table
MAX_FIELDS = 3 * (MAX_ARCS + MAX_MARGIN_LINES)
MAX_LINE_LENGTH = 100_000
SAMPLE_LINES = 60
SAMPLE_LENGTH = 200_000
LINE = re.compile(r"^.*$", re.MULTILINE)
COMMENTS = ("#", "//", "%", "```", "sep=")
RULE = re.compile(r"[-=+:|*_\s]+")  # under a title, or under the first row of a table in Markdown
STYLED_CELL = re.compile(r"(?<=[|\s])(\*\*|[`$])([^|*`$]+)\1(?=\s*\|)")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, apart from blank lines, comments and rules."""
    table_rows = 0  # how many lines with bars have just been met
    for number, found in enumerate(LINE.finditer(unicodedata.normalize("NFC", text)), 1):
        line = found[0].partition(" # ")[0]
        if RULE.fullmatch(line) and is_rule(line, table_rows):
            table_rows = table_rows + 1 if table_rows else 0
        elif line.strip() and not line.lstrip().startswith(COMMENTS):
            table_rows = table_rows + 1 if "|" in line else 0
            yield number, STYLED_CELL.sub(r"\2", line) if table_rows else line


def is_rule(signs: str, table_rows: int) -> bool:
    """`| - | - |` is a rule under a table's first row. Further down, it is a row of blanks."""
    is_second_row = table_rows == 1 and "|" in signs and "-" in signs
    return is_second_row or bool(re.search(r"[-=*_]{3}", signs))


def sample_of(text: str) -> dict[int, str]:
    """The first lines: enough to tell a kind of file without going through it all."""
    lines = islice(lines_of(text[:SAMPLE_LENGTH]), SAMPLE_LINES)
    return {number: line[:MAX_LINE_LENGTH] for number, line in lines}


def texts_of(text: str) -> dict[int, str]:
    check_size(0, text.count("\n") - 2 * MAX_MARGIN_LINES)
    texts = dict(lines_of(text))
    for number, line in texts.items() if '"' in text else ():
        if line.count('"') % 2:
            raise DedaleError("error.open_quote", line=number)
    return texts


def separator_of(sample: list[str]) -> str | None:
    """None stands for spaces."""
    sample = [line for line in sample if not is_number(line)]  # a count has no separator
    for separator in ";\t|,":
        split = [line for line in sample if separator in line.rstrip().removesuffix(";")]
        if separator == "," and all(map(has_decimal_commas, split)):
            continue
        if split and 2 * len(split) >= len(sample):
            return separator
    return None


def has_decimal_commas(line: str) -> bool:
    """In `A B 1,5` the comma separates nothing."""
    words = line.split()
    return len(words) > 1 and all(is_number(word) for word in words if "," in word)


def fields_of(line: str, separator: str | None) -> Row:
    line = line[:MAX_LINE_LENGTH]
    if separator != ";":
        line = line.removesuffix(";")
    if separator == "|":
        line = line.strip().removeprefix("|")
    if '"' in line:
        line = line if separator else line.strip().replace("\t", " ")
        fields = next(csv.reader([line], delimiter=separator or " ", skipinitialspace=True))
    else:
        fields = line.split(separator)
    return tuple(map(sys.intern, map(str.strip, fields)))  # a name is then stored once


def rows_of(text: str, separator: str | None) -> Rows:
    return table_of((number, fields_of(line, separator)) for number, line in texts_of(text).items())


def table_of(numbered: Iterable[tuple[int, Row]]) -> Rows:
    """The empty columns on the left are no part of the table."""
    rows, fields = {}, 0
    for number, row in numbered:
        fields += len(row)
        check_size(0, fields // 3 - MAX_MARGIN_LINES)
        rows[number] = row
    while any(map(any, rows.values())) and not any(row[0] for row in rows.values() if row):
        if len(rows) >= max(map(len, rows.values())) and is_blank_square(rows):
            break
        rows = {number: row[1:] for number, row in rows.items()}
    return rows


def is_blank_square(rows: Rows) -> bool:
    """In a matrix with blanks, an empty first column is a vertex that nothing leads to."""
    square = all(len(row) == len(rows) for row in rows.values())
    return square and all(is_number(field) for row in rows.values() for field in row if field)


def trimmed(row: Row) -> Row:
    end = len(row)
    while end and not row[end - 1]:
        end -= 1
    return row[:end]
