"""Parts a list of edges from its titles, counts and notes. A line that may be either is refused."""

from collections import Counter

from dedale.formats.graphs import words
from dedale.formats.graphs.numbers import is_number, number_in
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, Rows
from dedale.graph.limits import check_size
from dedale.language import DedaleError

SENTINELS = {("-1", "-1"), ("-1", "-1", "-1"), ("0", "0", "0")}


def is_edge(row: Row, width: int) -> bool:
    return len(row) == width and all(row) and (width == 2 or is_number(row[2]))


def take_margins(rows: Rows, width: int, has_header: bool) -> Rows:
    """Takes out the rows above and below the edges. Any other row that is no edge is refused."""
    edges = {number: row for number, row in rows.items() if is_edge(row, width)}
    if len(edges) > 1 and edges[max(edges)] in SENTINELS:
        edges.popitem()
    uses = Counter(name for row in edges.values() for name in row[:2])
    check_size(len(uses) - 4, 0)  # a title and a note may have passed for edges
    first, last = min(edges), max(edges)
    above = [row for number, row in rows.items() if number < first]
    if len(edges) > 1 and not (has_header or any(map(announces_edges, above))):
        check_no_lone_weights(edges)
        if counts_named_vertices(edges[first], len(edges) - 1, uses):
            uses -= Counter(edges.pop(first)[:2])
            first = min(edges)
        else:
            check_first_edge(edges, uses, above)
        check_last_edge(edges, uses)

    margins = {number: row for number, row in rows.items() if number not in edges}
    for place, (number, row) in enumerate(margins.items()):
        is_counts = number < first and could_be_counts(row, len(edges), len(uses))
        names_vertex = len(row) > 1 and any(name in uses for name in row[:2])
        is_faulty_edge = names_vertex and not is_counts and row not in SENTINELS
        if is_faulty_edge or first < number < last or place > 2 * MAX_MARGIN_LINES:
            raise DedaleError("error.edge_line", line=number)
        del rows[number]
    return margins


def announces_edges(row: Row) -> bool:
    """A line that says only `edges` is how the user answers the questions below."""
    return words.plain("".join(row)) in words.EDGES


def could_be_counts(row: Row, edges: int, vertices: int) -> bool:
    """`5 7`, or `7 5`, above seven edges between five vertices at most."""
    if len(row) < 2 or not all(map(str.isdecimal, row)):
        return False
    one, other = (number_in(field) or 0 for field in row[:2])
    return (other == edges and one >= vertices) or (one == edges and other >= vertices)


def counts_named_vertices(row: Row, edges: int, uses: Counter[str]) -> bool:
    """`3 2` above `A B` and `B C`: the counts are right, and no vertex is a number."""
    names = uses - Counter(row[:2])
    return could_be_counts(row, edges, len(names)) and not any(map(is_number, names))


def check_first_edge(edges: Rows, uses: Counter[str], above: list[Row]) -> None:
    line, row = next(iter(edges.items()))
    if (str(len(edges)),) in above or any(could_be_counts(r, len(edges), len(uses)) for r in above):
        return  # the file has counted this row among its edges
    names = uses - Counter(row[:2])
    if all(map(str.isdecimal, row[:2])):
        # `4 1` above vertices 0 to 3 may be their count and the start.
        counts_vertices = row[0] == str(len(names)) and row[0] not in names
        unlike_others = not any(map(is_number, names))
        if could_be_counts(row, len(edges) - 1, len(names)) or counts_vertices or unlike_others:
            raise DedaleError("error.edge_or_counts", line=line, text=" ".join(row))
    elif is_alone(row, uses) and (len(row) == 2 or is_wordy(row, uses)):  # `Person;Friend`
        raise DedaleError("error.edge_or_title", line=line, text=" ".join(row))


def check_last_edge(edges: Rows, uses: Counter[str]) -> None:
    line = max(edges)
    if is_alone(edges[line], uses) and is_wordy(edges[line], uses):
        raise DedaleError("error.edge_or_title", line=line, text=" ".join(edges[line]))


def is_alone(row: Row, uses: Counter[str]) -> bool:
    return all(uses[name] == 1 for name in row[:2])


def is_wordy(row: Row, uses: Counter[str]) -> bool:
    """`The end`, where every other vertex is a number or has a letter or two."""
    if all(is_number(name) or len(name) <= 2 for name in row[:2]):
        return False
    return all(is_number(name) or len(name) <= 2 for name in uses if name not in row)


def check_no_lone_weights(edges: Rows) -> None:
    """In `AB 3`, `BC 4`, the numbers are more likely weights than vertices."""
    if all(len(row) == 2 and is_number(row[1]) and not is_number(row[0]) for row in edges.values()):
        line = min(edges)
        raise DedaleError("error.vertex_or_weight", line=line, value=edges[line][1])
