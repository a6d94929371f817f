"""Tables, in a text or in a workbook: a matrix, or rows under a header."""

import re
from itertools import islice

from dedale.formats.graphs import edge_table, lines, neighbour_table, squares, words
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.neighbours import ARROW
from dedale.formats.graphs.notations import NOTATIONS, likeliest
from dedale.formats.graphs.rows import (
    MAX_MARGIN_LINES,
    SAMPLE_LINES,
    Row,
    Rows,
    fields_of,
    rows_of,
    sample_of,
    separator_of,
    trimmed,
)
from dedale.formats.readers import workbook
from dedale.formats.source import Source
from dedale.language import Sentence

MAX_UNASKED_MATRIX_BYTES = 4_000_000  # a bigger table of numbers is a maze, unless we are told


def sample_rows(source: Source) -> tuple[str | None, Rows]:
    texts = sample_of(source.text)
    separator = separator_of(list(texts.values()))
    return separator, {number: fields_of(text, separator) for number, text in texts.items()}


def is_no_maze(source: Source) -> bool:
    """The same names on both axes make a graph, and so do rows that are all like `1 - 2`."""
    if not workbook.recognises(source):
        _, rows = sample_rows(source)
        return bool(squares.line_of_names(rows)) or squares.are_numbered_edges(list(rows.values()))
    from dedale.formats.workbooks.tables import tables

    return any(squares.line_of_names(rows) for _, rows in tables(source.data)[:1])


def read_text(source: Source, asked: bool) -> Draft | None:
    separator, sample = sample_rows(source)
    small = len(source.data) <= MAX_UNASKED_MATRIX_BYTES
    is_matrix = (asked or small) and squares.recognises(sample, asked)
    has_header = any(
        names_columns(row, separator) for row in islice(sample.values(), MAX_MARGIN_LINES)
    )
    if not (is_matrix or has_header):
        return None
    rows = rows_of(source.text, separator)
    draft = read_matrix(rows, source, asked, separator)
    if has_header and not draft:
        draft = neighbour_table.read(rows) or edge_table.read(rows, separator)
    return draft


def names_columns(row: Row, separator: str | None) -> bool:
    """`from to weight` says nothing new, and the lines below it may have dashes and units."""
    titles = [title for title in row if words.plain(title)]
    columns = words.edge_columns(titles)
    is_usual = list(columns) == ["from", "to", "weight"][: len(titles)] and len(titles) <= 3
    text = "".join(row)
    is_line = re.search(ARROW, text) or (separator is None and (is_usual or ":" in text))
    return neighbour_table.is_header(row) or bool(columns and not is_line)


def read_matrix(rows: Rows, source: Source, asked: bool, separator: str | None) -> Draft | None:
    kind = source.hints.format
    return None if kind == "edges" else squares.read(rows, asked, kind == "matrix", separator)


def read_workbook(source: Source, asked: bool) -> Draft | None:
    from dedale.formats.workbooks.tables import tables

    for title, rows in tables(source.data):
        draft = read_matrix(rows, source, asked, separator="\t")
        draft = draft or neighbour_table.read(rows) or edge_table.read(rows, "\t")
        if draft := draft or read_bare_sheet(rows, asked):
            draft.remarks.insert(0, Sentence("read.sheet", {"title": title}))
            return draft
    return None


def read_bare_sheet(rows: Rows, asked: bool) -> Draft | None:
    """With no header, a sheet is read as the text that copying it would give."""
    texts = {number: "\t".join(trimmed(row)) for number, row in rows.items() if any(row)}
    sample = dict(islice(texts.items(), SAMPLE_LINES))
    notation, fitting = likeliest(sample, NOTATIONS)
    if not lines.holds_graph(sample, fitting, notation, asked):
        return None
    return lines.read_texts(texts, notation)
