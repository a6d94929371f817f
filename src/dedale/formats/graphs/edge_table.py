"""Tables with an edge a row, in which a header such as `from,to,weight` names the columns."""

from itertools import islice

from dedale.formats.graphs import lines, synonyms
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.notations import COMMAS, TABS, Line, all_or_none_weighted
from dedale.formats.graphs.numbers import measure_in
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, Rows, trimmed
from dedale.language import DedaleError, Sentence


def read(table: Rows, separator: str | None) -> Draft | None:
    rows = {number: trimmed(row) for number, row in table.items() if any(row)}
    header = header_of(rows)
    if header is None:
        return None
    titles = rows[header]
    below = {number: row for number, row in rows.items() if number > header}
    columns = synonyms.edge_columns(titles)
    third_is_free = len(titles) == 3 and 2 not in columns.values()
    if third_is_free and any(len(row) == 3 and measure_in(row[2]) for row in below.values()):
        columns.setdefault("weight", 2)  # `from,to,minutes`
    places = [columns[role] for role in ("from", "to", "weight") if role in columns]
    for number, row in below.items():
        if len(row) > len(titles):  # such as a decimal comma among commas
            raise DedaleError("error.edge_line", line=number)
        below[number] = trimmed(tuple(row[place] for place in places if place < len(row)))

    notation, link = (COMMAS, ",") if separator == "," else (TABS, "\t")
    texts = {number: link.join(row) for number, row in (rows | below).items()}
    edges = {number: edge for number, row in below.items() if (edge := edge_in(row))}
    draft = lines.draft_of(texts, all_or_none_weighted(edges), notation, header)
    if "weight" in columns:
        draft.remarks.insert(0, Sentence("read.weights_from", {"name": titles[columns["weight"]]}))
    if unused := [title for place, title in enumerate(titles) if place not in places]:
        draft.remarks.append(Sentence("read.fields_out", {"names": unused}))
    return draft


def header_of(rows: Rows) -> int | None:
    """It gives the line that names the columns. `u v` is an edge if u or v comes again."""
    for number, row in islice(rows.items(), MAX_MARGIN_LINES):
        if columns := synonyms.edge_columns(row):
            titles = {row[columns["from"]], row[columns["to"]]}
            if all(titles.isdisjoint(other) for line, other in rows.items() if line != number):
                return number
    return None


def edge_in(row: Row) -> Line | None:
    """A cell is a name whatever it holds, since the table says where it begins and ends."""
    match row:
        case [one, other] if one:
            return Line(one, ((other, ""),))
        case [one, other, weight] if one and other and measure_in(weight):
            return Line(one, ((other, weight),))
    return None
