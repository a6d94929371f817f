"""Tables with an edge a row: `A B` or `A B 3`, among titles, counts and notes."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from dedale.formats.graphs import words
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.numbers import is_number, number_in
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, SAMPLE_LINES, Row, Rows, trimmed
from dedale.graph.limits import check_size
from dedale.language import DedaleError, Sentence

LINKS = {"-", "--", "<->", ":"}
POINT_TITLES = {("x", "y"), ("lat", "lon"), ("latitude", "longitude")}
SENTINELS = {("-1", "-1"), ("-1", "-1", "-1"), ("0", "0", "0")}


def fields_of_edge(row: Row) -> Row:
    """`A -- B : 3` is `A B 3`."""
    row = trimmed(row)
    return row if LINKS.isdisjoint(row) else tuple(field for field in row if field not in LINKS)


def is_edge(row: Row, width: int) -> bool:
    return len(row) == width and all(row) and (width == 2 or is_number(row[2]))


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
    margins = take_margins(rows, width)
    draft.vertices = vertices_of(rows, margins.values())
    draft.arcs = (
        (row[0], row[1], number_in(row[2]) if width == 3 else None) for row in rows.values()
    )
    left_out += sorted(margins)
    draft.directed = direction_in(table[number] for number in left_out)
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


def take_margins(rows: Rows, width: int) -> Rows:
    """Takes out the rows above and below the edges. Any other row that is no edge is refused."""
    edges = [number for number, row in rows.items() if is_edge(row, width)]
    uses = Counter(name for number in edges for name in rows[number][:2])
    check_size(len(uses) - 4, 0)  # a title and a note may have passed for edges
    if len(edges) > 1 and (rows[edges[-1]] in SENTINELS or is_title(rows[edges[-1]], uses)):
        edges.pop()
    if len(edges) > 1 and is_title(rows[edges[0]], uses):
        del edges[0]
    if len(edges) > 2 and is_count_line(rows[edges[0]], len(edges) - 1, uses):
        del edges[0]
    kept = set(edges)
    margins = {number: row for number, row in rows.items() if number not in kept}
    above = [number for number, row in margins.items() if number < edges[0] and is_counts(row)]
    for place, (number, row) in enumerate(margins.items()):
        counts = number in above[:1]
        names_vertex = len(row) > 1 and any(uses[name] > is_edge(row, width) for name in row[:2])
        is_faulty_edge = names_vertex and not counts and row not in SENTINELS
        if is_faulty_edge or edges[0] < number < edges[-1] or place > 2 * MAX_MARGIN_LINES:
            raise DedaleError("error.edge_line", line=number)
        del rows[number]
    return margins


def is_counts(row: Row) -> bool:
    return len(row) in (2, 3) and all(map(str.isdecimal, row))


def is_title(row: Row, uses: Counter[str]) -> bool:
    """`My graph` is no edge where every other vertex is a number or a letter."""
    if any(uses[name] > 1 or is_number(name) for name in row[:2]):
        return False
    others = [name for name in uses if name not in row and not is_number(name)]
    return not others or (len(row[0] + row[1]) > 4 and all(len(name) <= 2 for name in others))


def is_count_line(row: Row, edges: int, uses: Counter[str]) -> bool:
    """`5 7` counts the vertices and edges, if seven edges follow between five vertices at most."""
    if not all(isinstance(number_in(field), int) for field in row[:2]):
        return False
    first, second = (number_in(field) or 0 for field in row[:2])
    names = list(uses - Counter(row[:2]))
    if not any(map(is_number, names)):
        return True
    highest = max(number_in(name) or 0 for name in names)
    if first == len(names) > highest:  # numbered from 0, so that no vertex has this number
        return True
    in_order = second == edges and first >= max(len(names), highest)
    return in_order or (first == edges and second == len(names))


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
