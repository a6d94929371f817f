"""Tables with a vertex a row, under a header such as `Sommet;Voisins`."""

from itertools import islice

from dedale.formats.graphs import lines, words
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, Rows, trimmed
from dedale.language import DedaleError


def is_header(row: Row) -> bool:
    titles = trimmed(row)
    return len(titles) == 2 and words.plain(titles[1]) in words.NEIGHBOURS | words.PREDECESSORS


def read(table: Rows) -> Draft | None:
    rows = {number: row for number, row in table.items() if any(row)}
    headers = [number for number in islice(rows, MAX_MARGIN_LINES) if is_header(rows[number])]
    if not headers:
        return None
    title = rows[headers[0]][1]
    if words.plain(title) in words.PREDECESSORS:
        raise DedaleError("error.predecessors", line=headers[0], name=title)
    lists = {
        number: (row[0], ", ".join(field.strip(",") for field in row[1:] if field))
        for number, row in rows.items()
        if number > headers[0]
    }
    draft = lines.draft_of(lists, has_arrows=False)
    draft.remarks += lines_left_out([number for number in rows if number not in lists])
    return draft
