"""Tables, in a text or in a workbook, which hold a matrix or an edge a row."""

import re
from itertools import chain

from dedale.formats.graphs import edges, neighbour_table, squares
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import doubtful_decimals
from dedale.formats.graphs.rows import Rows, fields_of, rows_of, sample_of, separator_of
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence

MAX_UNASKED_MATRIX_BYTES = 4_000_000  # a bigger table of numbers is a maze, unless we are told
PROGRAM = re.compile(
    r"\s*(?:[\[{]\s*(?:$|[\"'])|def \w+\(|class \w+[:(]|import \w+$|from \w+ import )"
)
TIGHT_EDGE = re.compile(r"\s*+(\w++)(?:-++|<->|↔|\N{EN DASH})(\w++)[\s:;,=(]*+[0-9.,]*+[)\s]*")


def read_text(source: Source, asked: bool) -> Draft | None:
    lines = sample_of(source.text)
    if any(map(PROGRAM.match, lines)):
        return None
    separator = separator_of(lines)
    sample = [fields_of(line, separator) for line in lines]
    small = len(source.data) <= MAX_UNASKED_MATRIX_BYTES
    is_matrix = (asked or small) and squares.recognises(sample, asked)
    has_neighbours = any(map(neighbour_table.is_header, sample))
    if not (is_matrix or has_neighbours or edges.recognises(sample, asked)):
        return None
    rows = rows_of(source.text, separator)
    draft = read_rows(rows, source.hints.format, asked)
    if draft:
        draft.remarks += doubtful_decimals(dict.fromkeys(chain.from_iterable(rows.values())))
    return draft


def read_workbook(source: Source, asked: bool) -> Draft | None:
    from dedale.formats.workbooks.tables import tables

    for title, rows in tables(source.data):
        if draft := read_rows(rows, source.hints.format, asked):
            draft.remarks.insert(0, Sentence("read.sheet", {"title": title}))
            return draft
    return None


def read_rows(rows: Rows, kind: str | None, asked: bool) -> Draft | None:
    draft = None if kind == "edges" else squares.read(rows, asked, surely=kind == "matrix")
    return draft or neighbour_table.read(rows) or edges.read(rows, asked)


def refuse_tight_edges(source: Source, asked: bool) -> None:
    """`A-B 3` may be an edge, but `Saint-Malo 3` is not, so we ask for spaces."""
    lines = sample_of(source.text)
    found = [match for line in lines if (match := TIGHT_EDGE.fullmatch(line))]
    ends = {end for match in found for end in match.groups()}
    if 2 * len(found) > len(lines) and len(ends) < 2 * len(found):
        one, other = found[0].groups()
        raise DedaleError("error.tight_edge", text=found[0][0].strip(), one=one, other=other)
