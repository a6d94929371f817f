"""Gathers named arcs into numbered lists of neighbours and weights."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from dedale.graph.limits import check_size
from dedale.graph.names import name_of
from dedale.graph.weights import Weight, exact
from dedale.language import DedaleError

Arc = tuple[object, object, object]  # from, to, and the weight or None


class Parts(NamedTuple):
    vertices: tuple[str, ...]
    neighbours: tuple[tuple[int, ...], ...]
    weights: tuple[tuple[Weight, ...], ...] | None
    directed: bool


class Numbers(dict[object, int]):
    """Numbers each vertex as it is first met."""

    def __init__(self) -> None:
        self.by_name: dict[str, int] = {}
        self.arcs: list[dict[int, Weight]] = []

    def __missing__(self, vertex: object) -> int:
        number = self[vertex] = self.by_name.setdefault(name_of(vertex), len(self.by_name))
        if number == len(self.arcs):
            self.arcs.append({})
            check_size(len(self.arcs), 0)
        return number


def gather(vertices: Iterable[object], arcs: Iterable[Arc], directed: bool | None) -> Parts:
    """Of parallel arcs, the lightest stays. If it is not directed, missing ways back are added.

    With `directed` None, it is directed unless each arc has its like the other way.
    """
    numbers, examples = Numbers(), {}
    for vertex in vertices:
        numbers[vertex]
    for count, (one, other, given) in enumerate(arcs, 1):
        weight = 1 if given is None else exact(given)
        if weight is None:
            raise DedaleError(
                "error.weight", one=str(one), other=str(other), value=repr(given)[:40]
            )
        examples[given is None] = one, other
        check_size(0, count)
        leaving, near = numbers.arcs[numbers[one]], numbers[other]
        leaving[near] = min(weight, leaving.get(near, weight))
    if len(examples) == 2:
        raise DedaleError(
            "error.weight_missing", one=str(examples[True][0]), other=str(examples[True][1])
        )
    names, adjacency = tuple(numbers.by_name), numbers.arcs
    if not names:
        raise DedaleError("error.no_vertex")
    if directed is None:
        directed = any(one_way_arcs(adjacency))
    elif not directed:
        add_ways_back(names, adjacency)
    weights = tuple(tuple(leaving.values()) for leaving in adjacency) if False in examples else None
    return Parts(names, tuple(map(tuple, adjacency)), weights, directed)


def one_way_arcs(adjacency: list[dict[int, Weight]]) -> Iterator[tuple[int, int]]:
    for one, leaving in enumerate(adjacency):
        for other, weight in leaving.items():
            if adjacency[other].get(one) != weight:
                yield one, other


def add_ways_back(names: tuple[str, ...], adjacency: list[dict[int, Weight]]) -> None:
    for one, other in list(one_way_arcs(adjacency)):
        there, back = adjacency[one][other], adjacency[other].get(one)
        if back is not None:
            raise DedaleError(
                "error.two_weights", one=names[one], other=names[other], there=there, back=back
            )
        adjacency[other][one] = there


def arcs_of(adjacency: Mapping[Any, Any]) -> Iterator[Arc]:
    """From a dictionary of lists, of dictionaries or of (neighbour, weight) pairs."""
    for vertex, listed in adjacency.items():
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise DedaleError("error.neighbours", name=str(vertex), value=repr(listed)[:40])
        if isinstance(listed, Mapping):
            listed = listed.items()
        elif isinstance(listed, set | frozenset):  # its own order changes from run to run
            listed = sorted(listed, key=str)
        for entry in listed:
            near, weight = entry if is_pair(entry, adjacency) else (entry, None)
            if isinstance(near, list | dict | set):
                raise DedaleError("error.neighbours", name=str(vertex), value=repr(entry)[:40])
            if isinstance(weight, Mapping):  # an edge's attributes
                weight = weight.get("weight")
            if weight != math.inf:
                yield vertex, near, weight


def is_pair(entry: object, adjacency: Mapping[Any, Any]) -> bool:
    """In {(0, 0): [(0, 1)], (0, 1): []}, the neighbour (0, 1) is a vertex, not 0 with a weight."""
    if not isinstance(entry, tuple | list) or len(entry) != 2:
        return False
    return isinstance(entry[0], tuple) or not isinstance(next(iter(adjacency)), tuple)


def networkx_arcs(graph: Any) -> Iterator[Arc]:
    """As in networkx, an edge with no weight among weighted ones counts for 1."""
    weighted = any(weight is not None for *_, weight in graph.edges(data="weight"))
    parallel = graph.is_multigraph()
    for vertex, neighbours in graph.adjacency():
        for near, data in neighbours.items():
            for attributes in data.values() if parallel else [data]:
                yield vertex, near, attributes.get("weight", 1) if weighted else None
