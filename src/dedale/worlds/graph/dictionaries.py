"""Lists the arcs of a graph that is written as a dictionary, or held by networkx."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from dedale.language import DedaleError
from dedale.worlds.graph.building import Arc
from dedale.worlds.graph.names import quoted


def arcs_of(adjacency: Mapping[Any, Any]) -> Iterator[Arc]:
    """From a dictionary of lists, of dictionaries or of (neighbour, weight) pairs."""
    has_tuples = any(isinstance(vertex, tuple) for vertex in adjacency)
    for vertex, listed in adjacency.items():
        pairs: Iterable[tuple[object, object]]
        if isinstance(listed, Mapping):
            pairs = listed.items()
        else:
            pairs = [pair_of(vertex, one, adjacency, has_tuples) for one in entries(vertex, listed)]
        for near, weight in pairs:
            if isinstance(weight, dict):  # an edge's attributes
                weight = weight.get("weight")
            if weight != math.inf:  # which is how courses write that there is no edge
                yield vertex, near, weight


def entries(vertex: object, listed: object) -> Iterable[object]:
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise unreadable(vertex, listed)
    if isinstance(listed, set | frozenset):  # its own order changes from run to run
        return sorted(listed, key=str)
    return listed


def pair_of(
    vertex: object, entry: Any, adjacency: Mapping[Any, Any], has_tuples: bool
) -> tuple[object, object]:
    """The neighbour, and its weight or None."""
    near, weight = entry, None
    is_couple = isinstance(entry, tuple | list) and len(entry) == 2
    if is_couple and not (has_tuples and is_vertex(entry, adjacency)):
        near, weight = entry
    if near is None or not is_hashable(near) or (isinstance(near, tuple) and not has_tuples):
        raise unreadable(vertex, entry)
    return near, weight


def is_vertex(couple: Any, adjacency: Mapping[Any, Any]) -> bool:
    """In {(0, 0): [(0, 1)]}, the neighbour (0, 1) is a vertex, and not 0 with a weight of 1."""
    if not is_hashable(couple):
        return False
    begins_with_vertex = isinstance(couple[0], tuple) or couple[0] in adjacency
    return couple in adjacency or not begins_with_vertex


def is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def unreadable(vertex: object, value: object) -> DedaleError:
    return DedaleError("error.neighbours", name=str(vertex), value=quoted(value))


def networkx_arcs(graph: Any) -> Iterator[Arc]:
    """As in networkx, an edge with no weight among weighted ones counts for 1."""
    weighted = any(weight is not None for *_, weight in graph.edges(data="weight"))
    parallel = graph.is_multigraph()
    for vertex, neighbours in graph.adjacency():
        for near, data in neighbours.items():
            for attributes in data.values() if parallel else [data]:
                weight = attributes.get("weight", 1) if weighted else None
                if weight != math.inf:
                    yield vertex, near, weight
