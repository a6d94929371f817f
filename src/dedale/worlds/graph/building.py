"""Gathers named arcs into a dictionary for each vertex, from its neighbours to their weights."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from dedale.language import DedaleError
from dedale.worlds.graph.limits import MAX_ARCS, check_size
from dedale.worlds.graph.names import name_of, quoted
from dedale.worlds.graph.weights import Weight, exact

Arc = tuple[object, object, object]  # from, to, and the weight or None
Adjacency = list[dict[int, Weight]]


class Parts(NamedTuple):
    vertices: tuple[str, ...]
    adjacency: Adjacency
    weighted: bool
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
        directed = not is_symmetric(adjacency)
    elif not directed:
        add_ways_back(names, adjacency)
        check_size(len(names), sum(map(len, adjacency)))
    return Parts(names, adjacency, weighted, directed)


def add_arcs(numbers: Numbers, arcs: Iterable[Arc]) -> bool:
    """Says whether they have weights, which all or none must."""
    weighted, bare_arc = False, None
    adjacency, remaining = numbers.adjacency, iter(arcs)
    last_tail = object()
    for tail, head, given in islice(remaining, MAX_ARCS):
        weight: Weight | None
        if given is None:
            weight, bare_arc = 1, (tail, head)
        else:
            weight, weighted = exact(given), True
        if weight is None:
            raise DedaleError("error.weight", one=str(tail), other=str(head), value=quoted(given))
        if tail is not last_tail:  # a vertex's arcs mostly come together
            last_tail, leaving = tail, adjacency[numbers[tail]]
        near = numbers[head]
        if near not in leaving or weight < leaving[near]:
            leaving[near] = weight
    if next(remaining, None):
        check_size(0, MAX_ARCS + 1)
    if weighted and bare_arc:
        raise DedaleError("error.weight_missing", one=str(bare_arc[0]), other=str(bare_arc[1]))
    return weighted


def is_symmetric(adjacency: Adjacency) -> bool:
    """Looking for a way back is slow in a big graph, so half of the arcs are only counted."""
    unmatched = 0
    for vertex, leaving in enumerate(adjacency):
        for near in leaving:
            if near > vertex:
                unmatched += 1
            elif near < vertex:
                if adjacency[near].get(vertex) != leaving[near]:
                    return False
                unmatched -= 1
    return unmatched == 0


def add_ways_back(names: tuple[str, ...], adjacency: Adjacency) -> None:
    for vertex, leaving in enumerate(adjacency):
        for near, there in leaving.items():
            back = adjacency[near].setdefault(vertex, there)
            if back != there:
                ends = {"one": names[vertex], "other": names[near]}
                raise DedaleError("error.two_weights", **ends, there=there, back=back)
