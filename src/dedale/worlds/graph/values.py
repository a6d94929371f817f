"""A graph as a program holds it: this reads such a Python value as arcs, and writes one."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from dedale.language import DedaleError
from dedale.worlds import World
from dedale.worlds.graph.building import Arc
from dedale.worlds.graph.names import quoted
from dedale.worlds.graph.weights import from_units, is_infinite

Neighbour = tuple[Any, Any]  # a vertex, and its weight or None


def arcs_of(adjacency: Mapping[Any, Any]) -> Iterator[Arc]:
    """It reads a dictionary of lists, of dictionaries or of (neighbour, weight) pairs."""
    has_tuples = any(isinstance(vertex, tuple) for vertex in adjacency)

    def read_entry(vertex: object, entry: object) -> Neighbour:
        return pair_of(vertex, entry, adjacency, has_tuples)

    for vertex, listed in adjacency.items():
        for near, weight in neighbours_in(vertex, listed, read_entry):
            if weight is not None and type(weight) is not int:  # a big graph has millions of those
                if isinstance(weight, dict):  # an edge's attributes
                    weight = weight.get("weight")
                if is_infinite(weight):
                    continue
            yield vertex, near, weight


def neighbours_in(
    vertex: object, listed: object, read_entry: Callable[[Any, Any], Neighbour]
) -> Iterable[Neighbour]:
    """A dictionary gives them as its items. In any other collection, each entry gives one."""
    if isinstance(listed, Mapping):
        return listed.items()
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable):
        raise unreadable(vertex, listed)
    if isinstance(listed, set | frozenset):  # its own order changes from run to run
        listed = sorted(listed, key=str)
    return [read_entry(vertex, entry) for entry in listed]


def pair_of(
    vertex: object, entry: Any, adjacency: Mapping[Any, Any], has_tuples: bool
) -> Neighbour:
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
    has_parallel_edges = graph.is_multigraph()
    for vertex, neighbours in graph.adjacency():
        for near, data in neighbours.items():
            edges = data.values() if has_parallel_edges else [data]
            for attributes in edges:
                weight = attributes.get("weight", 1) if weighted else None
                if not is_infinite(weight):
                    yield vertex, near, weight


def as_dictionaries(world: World, labels: Mapping[int, Any]) -> dict[Any, dict[Any, float]]:
    """It writes {vertex: {neighbour: weight}} for the nodes that have a label."""
    return {
        label: {labels[near]: from_units(cost, world.unit) for near, cost in world[node].items()}
        for node, label in labels.items()
    }
