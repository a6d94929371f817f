"""The one table of the readers of graphs. The first that finds a graph has read the file."""

import re
from collections.abc import Callable
from typing import NamedTuple

from dedale.formats.graphs import dot, lines, python_data, tables, unsupported
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.rows import sample_of
from dedale.formats.readers import movingai, picture, workbook
from dedale.formats.source import Source
from dedale.language import Sentence

PROGRAM = re.compile(
    r"\s*(?:(?:\w+ *= *)?[\[{]+\s*(?:$|[\"'])|def \w+\(|class \w+[:(]|import \w+$|from \w+ import )"
)


class GraphReader(NamedTuple):
    # Unless a graph was asked for, it returns None for what is more likely something else.
    read: Callable[[Source, bool], Draft | None]
    kinds: tuple[str, ...]
    reads_programs: bool = False


READERS = [
    GraphReader(dot.read, ("dot",), reads_programs=True),
    GraphReader(
        python_data.read, ("dictionary", "neighbours", "edges", "matrix"), reads_programs=True
    ),
    GraphReader(unsupported.refuse_format, ("dot", "dictionary", "neighbours", "edges", "matrix")),
    GraphReader(tables.read, ("edges", "matrix", "neighbours")),
    GraphReader(lines.read, ("edges", "neighbours")),
]


def find_draft(source: Source, asked: bool) -> Draft | None:
    if picture.recognises(source):
        return None
    if workbook.recognises(source):
        for title, sheet in tables.sheets_of(source).items():
            if draft := find_draft(sheet, asked):
                draft.remarks.insert(0, Sentence("read.sheet", {"title": title}))
                return draft
        return None
    if movingai.recognises(source):  # whose header would pass for edges
        return None
    wanted, in_program = source.hints.format, is_program(source)
    for reader in READERS:
        if in_program and not reader.reads_programs:
            continue
        if wanted in (None, "graph", *reader.kinds) and (draft := reader.read(source, asked)):
            return draft if wanted in (None, "graph", draft.kind) or draft.kind == "saved" else None
    return None


def check_no_unread_graph(source: Source) -> None:
    """Once no reader has found a graph or a maze, this refuses a text that looks like a graph."""
    is_text = not any(kind.recognises(source) for kind in (picture, workbook, movingai))
    if is_text and not is_program(source):
        unsupported.refuse_lines(source)


def is_program(source: Source) -> bool:
    return any(map(PROGRAM.match, sample_of(source.text).values()))
