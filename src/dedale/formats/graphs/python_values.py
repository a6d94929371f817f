"""Tells which kind of graph a dictionary or a list is, and lists its arcs."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from dedale.formats.graphs import matrix, synonyms
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import Number, weight_in
from dedale.formats.graphs.synonyms import plain
from dedale.language import DedaleError, Sentence
from dedale.worlds.graph.building import Arc
from dedale.worlds.graph.matrices import is_square
from dedale.worlds.graph.values import Neighbour, neighbours_in, pair_of, unreadable

MAX_SAMPLED = 200
HOLDING_NEIGHBOURS = synonyms.NEIGHBOURS | synonyms.EDGES


def kinds_of(value: Any) -> list[str]:
    """It gives every kind of graph that this value could be, the likeliest first."""
    if isinstance(value, dict) and value:
        if all(is_edge(key) and isinstance(weight, Number) for key, weight in value.items()):
            return ["edges"]
        return ["dictionary"] if is_dictionary(value) else []
    if not (isinstance(value, list | tuple) and value):
        return []
    tests = {"matrix": is_matrix, "edges": is_edge_list, "neighbours": is_by_index}
    return [kind for kind, test in tests.items() if test(value)]


def is_vertex(value: object) -> bool:
    return isinstance(value, str | int) and not isinstance(value, bool)


def is_edge(row: Any) -> bool:
    if isinstance(row, dict):
        return bool(synonyms.edge_columns(list(row)))
    return isinstance(row, list | tuple) and len(row) in (2, 3) and all(map(is_vertex, row[:2]))


def is_edge_list(rows: Sequence[Any]) -> bool:
    """Past the first rows, one that is no edge is refused by name."""
    few = rows[:MAX_SAMPLED]
    by_index_too = first_index(few, len(rows)) is not None
    return all(map(is_edge, few)) and (not by_index_too or len(set(map(len, few))) == 1)


def is_matrix(rows: Sequence[Any]) -> bool:
    return is_square(rows) and all(matrix.is_entry(entry) for row in rows for entry in row)


def is_by_index(rows: Sequence[Any]) -> bool:
    return first_index(rows, len(rows)) is not None


def first_index(rows: Sequence[Any], count: int) -> int | None:
    """It is 0 or 1, if each row lists places counted from there, weighted or not, none twice."""
    used: set[int] = set()
    for row in rows:
        if not isinstance(row, list | tuple | dict):
            return None
        places = [entry[0] if isinstance(entry, list | tuple) and entry else entry for entry in row]
        if not all(type(place) is int and 0 <= place <= count for place in places):
            return None
        if places == list(row) and len(set(places)) < len(places):
            return None
        used.update(places)
    if count not in used:
        return 0
    return None if 0 in used else 1


def is_dictionary(value: dict[Any, Any]) -> bool:
    """`{"A": 3}` holds estimates, and `{"A": (1, 2)}` positions."""
    lists = list(islice(value.values(), MAX_SAMPLED))
    collections = [listed for listed in lists if isinstance(listed, list | tuple | dict)]
    if 2 * len(collections) < len(lists):
        return False
    entries = [entry for listed in collections for entry in listed]
    all_numbers = entries and all(isinstance(entry, Number) for entry in entries)
    if all_numbers and all(isinstance(key, str) and not key.isdecimal() for key in value):
        return False
    return not any(isinstance(entry, list) and len(entry) > 2 for entry in entries)


def leads_to_itself(value: dict[Any, Any]) -> bool:
    """It tells whether some neighbour is also a key, as in nearly every graph."""
    keys = set(map(str, value))
    for listed in islice(value.values(), MAX_SAMPLED):
        if not isinstance(listed, list | tuple | dict):
            continue
        for entry in unwrapped(listed):
            if isinstance(entry, dict):
                entry = list(entry.values()) + list(entry)
            parts = entry if isinstance(entry, list | tuple) else ()
            if not keys.isdisjoint(map(str, [entry, *parts])):
                return True
    return False


def draft_of(kind: str, value: Any, names: Sequence[object] | None, line: int) -> Draft:
    if kind == "dictionary":
        return Draft(kind, [*value, *(names or ())], dictionary_arcs(value))
    if kind == "edges":
        return edges_draft(value, names or [])
    first = 1 if kind == "neighbours" and first_index(value, len(value)) == 1 else 0
    vertices = names or range(first, first + len(value))
    if kind == "matrix":
        draft = matrix.draft_of(vertices, [list(map(matrix.entry_of, row)) for row in value], line)
    else:
        at = dict(enumerate(vertices, first))
        arcs = dictionary_arcs(dict(enumerate(value, first)))
        draft = Draft(
            kind, vertices, ((at[vertex], at[near], weight) for vertex, near, weight in arcs)
        )
    if first or not names:
        draft.remarks.append(Sentence("read.numbered_from_one" if first else "read.numbered"))
    return draft


def dictionary_arcs(adjacency: dict[Any, Any]) -> Iterator[tuple[Any, Any, object]]:
    """Beyond what a program's dictionary holds, a file's may have records and quoted numbers."""
    has_tuples = isinstance(next(iter(adjacency)), tuple)

    def read_entry(vertex: object, entry: Any) -> Neighbour:
        if isinstance(entry, dict) and (neighbour := neighbour_in_record(entry)):
            return neighbour
        near, weight = pair_of(vertex, entry, adjacency, has_tuples)
        if not isinstance(near, str | int | tuple) or isinstance(weight_in(weight), str):
            raise unreadable(vertex, entry)
        return near, weight

    for vertex, written in adjacency.items():
        listed = written if has_only_vertices(written, adjacency) else unwrapped(written)
        if listed is not None:
            for near, weight in neighbours_in(vertex, listed, read_entry):
                yield vertex, near, weight_in(weight)


def has_only_vertices(listed: Any, adjacency: dict[Any, Any]) -> bool:
    return isinstance(listed, dict) and listed.keys() <= adjacency.keys()


def unwrapped(listed: Any) -> Any:
    """It finds the neighbours in `{"neighbours": [...], "colour": "red"}`."""
    if isinstance(listed, dict):
        for key, value in listed.items():
            if isinstance(value, list | dict) and plain(key) in HOLDING_NEIGHBOURS:
                return value
    return listed


def neighbour_in_record(record: dict[Any, Any]) -> Neighbour | None:
    """In `{"to": "B", "w": 3}`, the other fields are the edge's attributes."""
    for key in record:
        if plain(key) in synonyms.TO or key in synonyms.NAME:
            return record[key], {other: record[other] for other in record if other != key}
    return None


def edges_draft(value: Any, names: Sequence[object]) -> Draft:
    rows = [(*pair, weight) for pair, weight in value.items()] if isinstance(value, dict) else value
    draft = Draft("edges", names, [], lists_edges=True)
    first = rows[0]
    if isinstance(first, dict):
        arcs = list(record_arcs(rows, draft))
    else:
        arcs = [row_arc(row) for row in rows]
    ends = {end for arc in arcs for end in arc[:2]}
    places: dict[object, object] = dict(enumerate(names))
    if ends <= places.keys() and not any(str(name).isdecimal() for name in names):
        arcs = [(places[vertex], places[near], weight) for vertex, near, weight in arcs]
    draft.arcs = arcs
    return draft


def row_arc(row: Any) -> Arc:
    match row:
        case [str() | int() as one, str() | int() as other]:
            return one, other, None
        case [int(weight), str(one), str(other)]:  # ready to be sorted by weight
            return one, other, weight
        case [str() | int() as one, str() | int() as other, weight]:
            return one, other, weight_in(weight)
    raise DedaleError("error.edge_entry", value=repr(row)[:60])


def record_arcs(records: Sequence[Any], draft: Draft) -> Iterator[Arc]:
    keys = list(dict.fromkeys(key for record in records if type(record) is dict for key in record))
    columns = {role: keys[place] for role, place in synonyms.edge_columns(keys).items()}
    if "weight" in columns:
        draft.remarks.append(Sentence("read.weights_from", {"name": columns["weight"]}))
    if unused := [str(key)[:20] for key in keys if key not in columns.values()]:
        draft.remarks.append(Sentence("read.fields_out", {"names": unused[:10]}))
    for record in records:
        if not (columns and isinstance(record, dict)):
            raise DedaleError("error.edge_entry", value=repr(record)[:60])
        yield row_arc([record.get(columns.get(role)) for role in ("from", "to", "weight")])
