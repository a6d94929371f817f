"""The one table of the readers of graphs. The first that finds a graph has read the file."""

from collections.abc import Callable
from typing import NamedTuple

from dedale.formats.graphs import data, dot, lines, tables
from dedale.formats.graphs.draft import Draft
from dedale.formats.readers import movingai, picture, workbook
from dedale.formats.source import Source


class Reader(NamedTuple):
    # Unless a graph was asked for, it returns None for what is more likely something else.
    read: Callable[[Source, bool], Draft | None]
    kinds: tuple[str, ...]


READERS = [
    Reader(dot.read, ("dot",)),
    Reader(data.read, ("dictionary", "neighbours", "edges", "matrix")),
    Reader(tables.refuse_tight_edges, ("edges",)),
    Reader(lines.read, ("neighbours",)),
    Reader(tables.read_text, ("edges", "matrix", "neighbours")),
]


def find_draft(source: Source, asked: bool) -> Draft | None:
    if picture.recognises(source):
        return None
    if workbook.recognises(source):
        return tables.read_workbook(source, asked)
    if movingai.recognises(source):  # whose header would pass for edges
        return None
    wanted = source.hints.format
    for reader in READERS:
        if wanted in (None, "graph", *reader.kinds) and (draft := reader.read(source, asked)):
            return draft if wanted in (None, "graph", draft.kind) or draft.kind == "saved" else None
    return None
