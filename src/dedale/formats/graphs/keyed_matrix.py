"""A matrix that is written as a dictionary: each vertex has an entry for every vertex."""

from typing import Any

from dedale.formats.graphs import matrix
from dedale.formats.graphs.draft import Draft
from dedale.language import DedaleError


def draft_of(rows: dict[Any, Any], line: int) -> Draft | None:
    if len(rows) < 2:
        return None
    if all(isinstance(row, dict) and row.keys() == rows.keys() for row in rows.values()):
        square = [[row[vertex] for vertex in rows] for row in rows.values()]
    elif are_rows_of_a_matrix(list(rows.values())):
        square = list(rows.values())
    else:
        check_zeros(rows)
        return None
    if not all(matrix.is_entry(entry) for row in square for entry in row):
        return None
    square = [list(map(matrix.entry_of, row)) for row in square]
    return matrix.draft_of(list(rows), square, line)


def are_rows_of_a_matrix(rows: list[Any]) -> bool:
    """`[0, 1, 1]` in a graph of three vertices: a list of neighbours would repeat none."""
    if not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return False
    return any(len(set(map(str, row))) < len(row) for row in rows)


def check_zeros(rows: dict[Any, Any]) -> None:
    """Where every vertex lists all the others but not itself, a 0 may be a weight or no edge."""
    if len(rows) > 2 and all(is_full(row, vertex, rows) for vertex, row in rows.items()):
        for tail, row in rows.items():
            for head, weight in row.items():
                if weight == 0:
                    raise DedaleError("error.zero_or_no_edge", one=str(tail), other=str(head))


def is_full(row: Any, vertex: object, rows: dict[Any, Any]) -> bool:
    return isinstance(row, dict) and row.keys() | {vertex} == rows.keys()
