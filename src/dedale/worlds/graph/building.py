"""Gathers named arcs into numbered lists of neighbours and weights."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dedale.language import DedaleError
from dedale.worlds.graph.limits import MAX_ARCS, check_size
from dedale.worlds.graph.names import name_of, quoted
from dedale.worlds.graph.weights import Weight, exact

Arc = tuple[object, object, object]  # from, to, and the weight or None
Adjacency = list[dict[int, Weight]]


class Parts(NamedTuple):
    vertices: tuple[str, ...]
    neighbours: tuple[tuple[int, ...], ...]
    weights: tuple[tuple[Weight, ...], ...] | None
    directed: bool


class Numbers(dict[object, int]):
    """Numbers each vertex as it is first met. 1 and "1" have one name, and so one number."""

    def __init__(self) -> None:
        self.by_name: dict[str, int] = {}
        self.adjacency: Adjacency = []

    def __missing__(self, vertex: object) -> int:
        return self.add(vertex)

    def add(self, vertex: object) -> int:
        name = name_of(vertex)
        if name not in self.by_name:
            self.by_name[name] = len(self.adjacency)
            self.adjacency.append({})
            check_size(len(self.adjacency), 0)
        self[vertex] = self.by_name[name]
        return self[vertex]


def gather(vertices: Iterable[object], arcs: Iterable[Arc], directed: bool | None) -> Parts:
    """Of parallel arcs, the lightest stays. If it is not directed, missing ways back are added.

    With `directed` None, it is directed unless each arc has its like the other way.
    """
    numbers = Numbers()
    for vertex in vertices:
        numbers.add(vertex)
    weighted = add_arcs(numbers, arcs)
    names, adjacency = tuple(numbers.by_name), numbers.adjacency
    if not names:
        raise DedaleError("error.no_vertex")
    if directed is None:
        directed = any(one_way_arcs(adjacency))
    elif not directed:
        add_ways_back(names, adjacency)
        check_size(len(names), sum(map(len, adjacency)))
    neighbours = tuple(tuple(leaving) for leaving in adjacency)
    weights = tuple(tuple(leaving.values()) for leaving in adjacency)
    return Parts(names, neighbours, weights if weighted else None, directed)


def add_arcs(numbers: Numbers, arcs: Iterable[Arc]) -> bool:
    """Says whether they have weights, which all or none must."""
    weighted, bare_arc = False, None
    for count, (tail, head, given) in enumerate(arcs, 1):
        if count > MAX_ARCS:
            check_size(0, count)
        weight = 1 if given is None else exact(given)
        if weight is None:
            raise DedaleError("error.weight", one=str(tail), other=str(head), value=quoted(given))
        if given is None:
            bare_arc = tail, head
        else:
            weighted = True
        leaving, near = numbers.adjacency[numbers[tail]], numbers[head]
        if near not in leaving or weight < leaving[near]:
            leaving[near] = weight
    if weighted and bare_arc:
        raise DedaleError("error.weight_missing", one=str(bare_arc[0]), other=str(bare_arc[1]))
    return weighted


def one_way_arcs(adjacency: Adjacency) -> Iterator[tuple[int, int]]:
    for vertex, leaving in enumerate(adjacency):
        for near, weight in leaving.items():
            if adjacency[near].get(vertex) != weight:
                yield vertex, near


def add_ways_back(names: tuple[str, ...], adjacency: Adjacency) -> None:
    for vertex, near in list(one_way_arcs(adjacency)):
        there, back = adjacency[vertex][near], adjacency[near].get(vertex)
        if back is not None:
            raise DedaleError(
                "error.two_weights", one=names[vertex], other=names[near], there=there, back=back
            )
        adjacency[near][vertex] = there
