"""Reads a value as a graph: lists of neighbours, a matrix, a list of edges, linked vertices.

Where it can be read in several ways, each is offered, and the search itself tells which holds.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise
from typing import Any

from dedale.guessing.boards.held import Held, Trust
from dedale.programs.following.boards import GraphBoard, label_of
from dedale.programs.following.parts import fields_of, is_number
from dedale.programs.recording.objects import attributes_of
from dedale.worlds.graph import matrices
from dedale.worlds.graph.weights import is_infinite

Arc = tuple[Any, Any, Any]  # from, to, and the weight or None
COLLECTIONS = (list, tuple, set, frozenset, deque, dict)
NAMING = ("name", "nom", "id", "key", "label", "etiquette", "value", "valeur", "val", "data")
MAX_LINKED = 5000


def neighbours(held: Held) -> Iterator[GraphBoard]:
    lists = held.values
    if all(isinstance(listed, (*COLLECTIONS, str)) for listed in lists) and not is_row(lists[0]):
        for form, arcs in listed_arcs({id(key): key for key in held.keys}, lists):
            yield from board_of(held.name, held.keys, arcs, form)


def matrix(held: Held) -> Iterator[GraphBoard]:
    namings: list[list[Any]] = [names for names in held.namings if len(names) == len(held.items)]
    for form, arcs in matrix_arcs(held.values) if held.is_list else ():
        for labels in (held.keys, *namings):
            named = [(labels[tail], labels[head], weight) for tail, head, weight in arcs]
            yield from board_of(held.name, labels, named, f"{form} {labels[0]}")


def edges(held: Held) -> Iterator[GraphBoard]:
    listed = held.values
    if not held.is_list:
        pairs = ((key, weight) for key, weight in held.items if isinstance(key, tuple))
        listed = [(*ends, weight) for ends, weight in pairs if is_number(weight)]
    for form, arcs in edge_arcs(listed):
        yield from board_of(held.name, [], arcs, form)
        yield from board_of(held.name, [], both_ways(arcs), f"{form} both ways")


def linked(held: Held) -> Iterator[GraphBoard]:
    if all(map(attributes_of, held.values)):
        keyed = dict(zip(held.keys, held.values, strict=True))
        yield from linked_graphs(held.values, held.trust, keyed)


def is_row(value: Any) -> bool:
    """A grid's row has the same few values over and over, unlike a list of neighbours."""
    return isinstance(value, str | tuple) and len(value) > 4 * len(set(map(id, value)))


def listed_arcs(vertices: dict[int, Any], lists: list[Any]) -> Iterator[tuple[str, list[Arc]]]:
    """Each vertex has its neighbours: bare, with weights, or as keys."""
    entries = [
        (vertex, entry)
        for vertex, listed in zip(vertices.values(), lists, strict=True)
        for entry in (listed.items() if isinstance(listed, dict) else listed)
        if entry is not None
    ]
    is_vertex = {label_of(vertex) or id(vertex) for vertex in vertices.values()}.__contains__
    if not any(
        fields_of(entry) for _, entry in entries if not is_vertex(label_of(entry) or id(entry))
    ):
        yield "", [(vertex, entry, None) for vertex, entry in entries]
        return
    for field in list(fields_of(entries[0][1]))[:3]:
        arcs = [(vertex, *near_and_weight(entry, field)) for vertex, entry in entries]
        loops = {
            id(origin)
            for origin, other, _ in arcs
            if label_of(origin) == label_of(other) is not None
        }
        if field != -1 and len(loops) < len(
            vertices
        ):  # else it is a row of cells, with their places
            yield f"by {field}", [arc for arc in arcs if not is_infinite(arc[2])]


def near_and_weight(entry: Any, *ends: Any) -> tuple[Any, Any]:
    fields = fields_of(entry)
    others = [value for name, value in fields.items() if name not in (*ends, -1)]
    others += [field.get("weight") for field in others if isinstance(field, dict)]
    return fields.get(ends[-1]), next(filter(is_number, others), None)


def matrix_arcs(rows: list[Any]) -> Iterator[tuple[str, list[Arc]]]:
    """Where a file's reader would ask whether 999 is a weight, both answers are offered."""
    if not matrices.is_square(rows):
        return
    values = (value for row in rows for value in row)
    if len(rows) < 2 or not all(v is None or isinstance(v, bool) or is_number(v) for v in values):
        return
    no_edge, doubtful = matrices.marks_in(rows)
    readings = [("matrix", matrices.arcs_in(rows, no_edge))]
    if doubtful is not None:
        readings.append(
            (f"matrix without {doubtful}", matrices.arcs_in(rows, no_edge | {doubtful}))
        )
        on_several_edges = sum(row.count(doubtful) for row in rows) > 2
        if doubtful <= 0 or on_several_edges:
            readings.reverse()  # the first wins if the search fits both
    yield from readings


def edge_arcs(edges: list[Any]) -> Iterator[tuple[str, list[Arc]]]:
    """The two ends are side by side, before the weight or after it."""
    sizes = {len(fields_of(edge).keys() - {-1}) for edge in edges}
    if not edges or not sizes <= {2, 3, 4}:
        return
    fields = [name for name in fields_of(edges[0]) if name != -1]
    for origin, other in pairwise(fields[:3]):
        arcs = [(fields_of(e).get(origin), *near_and_weight(e, origin, other)) for e in edges]
        yield f"edges {origin}", arcs


def both_ways(arcs: list[Arc]) -> list[Arc]:
    return [arc for origin, other, w in arcs for arc in ((origin, other, w), (other, origin, w))]


def linked_graphs(seeds: list[Any], trust: Trust, keyed: dict[Any, Any]) -> Iterator[GraphBoard]:
    """Each vertex is an object, with its neighbours in one attribute; or in two, as in a tree."""
    attributes, kind = attributes_of(seeds[0]), type(seeds[0])
    listing = [
        [attribute] for attribute, value in attributes.items() if isinstance(value, COLLECTIONS)
    ]
    branches = [
        attribute
        for attribute in attributes
        if any(type(attributes_of(seed).get(attribute)) is kind for seed in seeds)
        and trust((kind, attribute))
    ]
    for links in (*listing, *[branches] * bool(branches)):
        vertices, lists = reachable(seeds, links, kind)
        if all(map(trust, lists)):
            by_label = {label_of(key): vertex for key, vertex in keyed.items()}
            for form, arcs in listed_arcs(vertices, lists):
                arcs = [(a, by_label.get(label_of(b), b), weight) for a, b, weight in arcs]
                title = ", ".join(f"{kind.__name__}.{link}" for link in links)
                yield from board_of(title, vertices.values(), arcs, form)


def reachable(seeds: list[Any], links: list[str], kind: type) -> tuple[dict[int, Any], list[Any]]:
    vertices = {id(seed): seed for seed in seeds}
    todo, lists = list(vertices.values()), []
    for vertex in todo:
        held = [attributes_of(vertex).get(link) for link in links]
        listed = held[0] if isinstance(held[0], COLLECTIONS) else held
        lists.append(listed)
        for entry in listed:
            for near in (entry,) if type(entry) is kind else fields_of(entry).values():
                if type(near) is kind and id(near) not in vertices and len(todo) < MAX_LINKED:
                    vertices[id(near)] = near
                    todo.append(near)
    return vertices, lists


def board_of(
    name: str, vertices: Iterable[Any], arcs: list[Arc], form: str
) -> Iterator[GraphBoard]:
    """Nothing, unless every end of every arc can be a vertex, and all are of one sort."""
    ends = [*vertices, *(end for origin, other, _ in arcs for end in (origin, other))]
    objects = list({id(end): end for end in ends if label_of(end) is None}.values())
    if not arcs or not all(map(attributes_of, objects)):
        return
    labels = dict(zip(map(id, objects), labels_of(objects), strict=True))
    listed = dict.fromkeys(labels.get(id(end), label_of(end)) for end in ends)
    if len({type(label) for label in listed}) > 1:
        return
    numbers = {label: number for number, label in enumerate(listed)}
    board = GraphBoard(name, [*map(str, listed)], [{} for _ in listed], numbers, form=form)
    board.objects = {identity: numbers[label] for identity, label in labels.items()}
    for origin, other, weight in arcs:
        vertex, near = (numbers[labels.get(id(end), label_of(end))] for end in (origin, other))
        leaving = board.arcs[vertex]
        known = leaving.get(near)
        leaving[near] = weight if known is None or weight is None else min(weight, known)
    yield board


def labels_of(objects: list[Any]) -> list[Hashable]:
    """By an attribute that tells them all apart; failing that, they are numbered."""
    names = list(attributes_of(objects[0])) if objects else []
    for name in sorted(names, key=lambda name: name.strip("_") not in NAMING):
        labels = [label_of(attributes_of(vertex).get(name)) for vertex in objects]
        if None not in labels and len(set(labels)) == len(labels):
            return labels
    return [f"#{number}" for number in range(1, len(objects) + 1)]
