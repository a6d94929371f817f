"""Reads the tables whose columns matter: a matrix, or rows under a header."""

import re
from itertools import islice

from dedale.formats.graphs import edge_table, matrix_table, neighbour_table, synonyms
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.neighbours import ARROW
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, rows_of, sample_rows
from dedale.formats.graphs.synonyms import plain
from dedale.formats.readers import workbook
from dedale.formats.source import Source

MAX_UNASKED_MATRIX_BYTES = 4_000_000  # a bigger table of numbers is a maze, unless we are told


def sheets_of(source: Source) -> dict[str, Source]:
    """The sheets of a workbook are read like texts, and go by their titles."""
    from dedale.formats.workbooks.tables import tables

    return {title: Source(text.encode(), source.hints) for title, text in tables(source.data)}


def is_no_maze(source: Source) -> bool:
    """The same names on both axes make a graph, and so do rows that are all like `1 - 2`."""
    if workbook.recognises(source):
        return any(map(is_no_maze, islice(sheets_of(source).values(), 1)))
    _, rows = sample_rows(source.text)
    return bool(matrix_table.line_of_names(rows)) or matrix_table.are_numbered_edges(
        list(rows.values())
    )


def read(source: Source, asked: bool) -> Draft | None:
    separator, sample = sample_rows(source.text)
    kind, is_small = source.hints.format, len(source.data) <= MAX_UNASKED_MATRIX_BYTES
    is_matrix = kind != "edges" and (asked or is_small) and matrix_table.recognises(sample, asked)
    has_header = any(is_header(row, separator) for row in islice(sample.values(), MAX_MARGIN_LINES))
    if not (is_matrix or has_header):
        return None
    rows = rows_of(source.text, separator)
    draft = matrix_table.read(rows, asked, kind == "matrix", separator) if is_matrix else None
    if has_header and not draft:
        draft = neighbour_table.read(rows) or edge_table.read(rows, separator)
    return draft


def is_header(row: Row, separator: str | None) -> bool:
    """`from to weight` says nothing new, and the lines below it may have dashes and units."""
    titles = [title for title in row if plain(title)]
    columns = synonyms.edge_columns(titles)
    is_usual = list(columns) == ["from", "to", "weight"][: len(titles)] and len(titles) <= 3
    text = "".join(row)
    is_line = re.search(ARROW, text) or (separator is None and (is_usual or ":" in text))
    return neighbour_table.is_header(row) or bool(columns and not is_line)
