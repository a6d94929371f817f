"""Tables with an edge a row: `A B` or `A B 3`, among titles, counts and notes."""

from collections.abc import Iterable
from itertools import islice

from dedale.formats.graphs import words
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.margins import is_edge, take_margins
from dedale.formats.graphs.numbers import number_in
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, SAMPLE_LINES, Row, Rows, trimmed
from dedale.graph.limits import check_size
from dedale.language import DedaleError, Sentence

LINKS = {"-", "--", "---", "<->", "↔", "\N{EN DASH}", ":"}
TWO_WAY_ARROWS = {"<->", "↔"}
POINT_TITLES = {("x", "y"), ("lat", "lon"), ("latitude", "longitude")}


def fields_of_edge(row: Row) -> Row:
    """`A -- B : 3` is `A B 3`."""
    row = trimmed(row)
    return row if LINKS.isdisjoint(row) else tuple(field for field in row if field not in LINKS)


def is_name(field: str) -> bool:
    """`#` is a maze's wall, and `(6,` a piece of something else."""
    return any(map(str.isalnum, field)) and field.count("(") == field.count(")")


def width_of(sample: Iterable[Row]) -> int | None:
    """2 or 3, if at least half of the first rows are edges with that many fields."""
    rows = [row for row in map(fields_of_edge, islice(sample, SAMPLE_LINES)) if len(row) > 1]
    named = [row for row in rows if all(map(is_name, row[:2]))]
    counts = {width: sum(is_edge(row, width) for row in named) for width in (3, 2)}
    width = max(counts, key=counts.__getitem__)
    return width if counts[width] and 2 * counts[width] >= len(rows) else None


def is_likely(sample: list[Row]) -> bool:
    """Edges share their ends. Rows of a narrow maze, such as `1 1 0`, repeat a few symbols."""
    width = width_of(sample)
    pairs = [row[:2] for row in map(fields_of_edge, sample) if width and is_edge(row, width)]
    names = {name for pair in pairs for name in pair}
    if len(names) > 4:
        return len(names) < 2 * len(pairs) or len(sample) == SAMPLE_LINES
    all_differ = len({pair for pair in pairs if pair[0] != pair[1]}) == len(pairs)
    return all_differ and len(names) < 2 * len(pairs)


def recognises(sample: list[Row], asked: bool) -> bool:
    if sample and tuple(map(words.plain, trimmed(sample[0])[-2:])) in POINT_TITLES:
        titles = set(trimmed(sample[0])[-2:])
        if all(map(titles.isdisjoint, sample[1:])):  # a table of places
            return False
    if any(map(words.edge_columns, sample[:MAX_MARGIN_LINES])):
        return True
    return width_of(sample) is not None if asked else is_likely(sample)


def read(table: Rows, asked: bool) -> Draft | None:
    if not recognises(list(islice(table.values(), SAMPLE_LINES)), asked):
        return None
    rows = {number: fields_of_edge(row) for number, row in table.items() if any(row)}
    draft = Draft("edges", [], [], lists_edges=True)
    left_out = []
    if header := header_of(rows):
        left_out = [number for number in rows if number <= header]
        rows = in_usual_order(rows, header, draft)
    width = width_of(rows.values())
    if width is None:
        raise DedaleError("error.edge_line", line=min(rows, default=header))
    margins = take_margins(rows, width, has_header=bool(header))
    draft.vertices = vertices_of(rows, margins.values())
    draft.arcs = (
        (row[0], row[1], number_in(row[2]) if width == 3 else None) for row in rows.values()
    )
    left_out += sorted(margins)
    draft.directed = direction_in(table[number] for number in left_out)
    if all(TWO_WAY_ARROWS.intersection(table[number]) for number in rows):
        draft.directed = False
    draft.remarks += lines_left_out(left_out)
    return draft


def header_of(rows: Rows) -> int | None:
    """The line that names the columns. `u v` is an edge if u or v comes again."""
    for number, row in islice(rows.items(), MAX_MARGIN_LINES):
        if columns := words.edge_columns(row):
            titles = {row[columns["from"]], row[columns["to"]]}
            if all(titles.isdisjoint(other) for line, other in rows.items() if line != number):
                return number
    return None


def in_usual_order(rows: Rows, header: int, draft: Draft) -> Rows:
    """The rows under the header, as from, to and weight."""
    titles = rows[header]
    below = {number: row for number, row in rows.items() if number > header}
    columns = words.edge_columns(titles)
    third_is_free = len(titles) == 3 and 2 not in columns.values()
    if third_is_free and any(is_edge(row, 3) for row in below.values()):  # `from,to,minutes`
        columns.setdefault("weight", 2)
    places = [columns[role] for role in ("from", "to", "weight") if role in columns]
    if "weight" in columns:
        draft.remarks.append(Sentence("read.weights_from", {"name": titles[columns["weight"]]}))
    if unused := [title for place, title in enumerate(titles) if place not in places]:
        draft.remarks.append(Sentence("read.fields_out", {"names": unused}))
    for number, row in below.items():
        if len(row) > len(titles):  # such as a decimal comma among commas
            raise DedaleError("error.edge_line", line=number)
        below[number] = tuple(row[place] for place in places if place < len(row))
    return below


def vertices_of(rows: Rows, margins: Iterable[Row]) -> list[str]:
    """As they are met; then those with no edge, if the counts tell of some."""
    met = dict.fromkeys(name for row in rows.values() for name in row[:2])
    numbers = [number_in(field) for row in margins for field in row]
    match [number for number in numbers if isinstance(number, int)]:
        case [count, edges, *_] if edges == len(rows) and len(met) < count:
            check_size(count, 0)
            first = 0 if "0" in met else 1
            numbered = dict.fromkeys(map(str, range(first, first + count)))
            if met.keys() <= numbered.keys() and ("0" in met or str(count) in met):
                met |= numbered
    return list(met)


def direction_in(margins: Iterable[Row]) -> bool | None:
    """A line that says only `directed`, or `non orienté`."""
    for row in margins:
        said = words.plain("".join(row))
        if said in words.DIRECTED | words.UNDIRECTED:
            return said in words.DIRECTED
    return None
