"""Tables with a vertex a row, under a header such as `Sommet;Voisins`."""

import re
from itertools import islice

from dedale.formats.graphs import lines, synonyms
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.neighbours import ARROW
from dedale.formats.graphs.notations import COLON, NOTATIONS, likeliest
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, Rows, trimmed
from dedale.formats.graphs.synonyms import plain
from dedale.language import DedaleError


def is_header(row: Row) -> bool:
    titles = trimmed(row)
    return len(titles) == 2 and plain(titles[1]) in synonyms.NEIGHBOURS | synonyms.PREDECESSORS


def read(table: Rows) -> Draft | None:
    rows = {number: row for number, row in table.items() if any(row)}
    header = next((line for line in islice(rows, MAX_MARGIN_LINES) if is_header(rows[line])), None)
    if header is None:
        return None
    title = rows[header][1]
    if plain(title) in synonyms.PREDECESSORS:
        raise DedaleError("error.predecessors", line=header, name=title)
    texts = {number: as_line(row) for number, row in rows.items() if number > header}
    if not texts:
        raise DedaleError("error.no_vertex")
    notation, fitting = likeliest(texts, [each for each in NOTATIONS if each.link == COLON])
    draft = lines.draft_of(texts, fitting, notation, header)
    draft.remarks += lines_left_out([number for number in rows if number <= header])
    return draft


def as_line(row: Row) -> str:
    """The row `A;B;C` is the line `"A": B, C`."""
    vertex = row[0] if re.search(ARROW, row[0]) else f'"{row[0]}"'
    return f"{vertex}: " + ", ".join(field.strip(",") for field in row[1:] if field)
