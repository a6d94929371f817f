"""Splits a text into rows of fields, whatever its separator."""

import csv
import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import islice

from dedale.formats.graphs.numbers import is_number
from dedale.language import DedaleError
from dedale.worlds.graph.limits import MAX_ARCS, check_size

Row = tuple[str, ...]
Rows = dict[int, Row]  # by the number of their line

MAX_MARGIN_LINES = 12  # titles, counts and notes, above or below a table
MAX_FIELDS = 3 * (MAX_ARCS + MAX_MARGIN_LINES)
MAX_LINE_LENGTH = 100_000
MAX_SAMPLED_LINES = 60
MAX_SAMPLED_LETTERS = 200_000
COMMENTS = ("#", "//", "%", "```", "sep=")
RULE = re.compile(r"[-=+:|*_\s]+")  # under a title, or under the first row of a table in Markdown
UNDERLINE = re.compile(r"[-=*_]{3}")
STYLED = re.compile(r"(?<![\w*])(\*\*|[`$])([\w\\∞][^|*`$\n]*)\1(?![\w*])")  # `**Dax**` in Markdown


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line comes with its number, apart from blank lines, comments and rules."""
    barred = 0  # `| - | - |` is a rule under a table's first row, and a row of blanks further down
    text = STYLED.sub(r"\2", unicodedata.normalize("NFC", text))
    for number, written in enumerate(text.split("\n"), 1):
        line = written.partition(" # ")[0]
        if line.strip() and not line.lstrip().startswith(COMMENTS):
            if "|" in line:
                barred += 1
            if not (
                RULE.fullmatch(line) and (UNDERLINE.search(line) or (barred == 2 and "-" in line))
            ):
                yield number, line


def sample_of(text: str) -> dict[int, str]:
    """The first lines are enough to tell a kind of file without going through it all."""
    lines = islice(lines_of(text[:MAX_SAMPLED_LETTERS]), MAX_SAMPLED_LINES)
    return {number: line[:MAX_LINE_LENGTH] for number, line in lines}


def texts_of(text: str) -> dict[int, str]:
    check_size(0, text.count("\n") - 2 * MAX_MARGIN_LINES)
    texts = dict(lines_of(text))
    if '"' in text:
        for number, line in texts.items():
            if line.count('"') % 2:
                raise DedaleError("error.open_quote", line=number)
    return texts


def separator_of(sample: list[str]) -> str | None:
    """None stands for spaces."""
    sample = [line for line in sample if not is_number(line)]  # a count has no separator
    for separator in ";\t|,":
        split = [line for line in sample if separator in line]
        if separator == "," and all(map(has_decimal_commas, split)):
            continue
        is_inside = any(separator in line.rstrip().removesuffix(";") for line in split)
        if is_inside and 2 * len(split) >= len(sample):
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


def sample_rows(text: str) -> tuple[str | None, Rows]:
    """The first lines tell the separator, and are split by it."""
    lines = sample_of(text)
    separator = separator_of(list(lines.values()))
    return separator, {number: fields_of(line, separator) for number, line in lines.items()}


def rows_of(text: str, separator: str | None) -> Rows:
    """The empty columns on the left are no part of the table."""
    rows, fields = {}, 0
    for number, line in texts_of(text).items():
        rows[number] = fields_of(line, separator)
        fields += len(rows[number])
        check_size(0, fields // 3 - MAX_MARGIN_LINES)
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
