"""From a draft to a graph, and one line on what was inferred."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from dedale.formats.graphs import direction, suspect_names, synonyms
from dedale.formats.graphs.direction import ABSENT, Adjacency
from dedale.formats.graphs.draft import Draft, NamedEnd
from dedale.formats.graphs.numbers import weight_in
from dedale.formats.graphs.synonyms import plain
from dedale.formats.hints import Hints
from dedale.language import DedaleError, Sentence, joined
from dedale.worlds.graph import Graph
from dedale.worlds.graph.limits import check_size
from dedale.worlds.graph.names import name_of
from dedale.worlds.graph.weights import exact, is_infinite

MAX_FIELDS_NAMED = 10


class Arcs:
    """It gathers a draft's arcs by name. Of parallel ones, the lightest stays."""

    def __init__(self, draft: Draft) -> None:
        self.adjacency: Adjacency = {}
        self.in_order: list[str] = []  # each arc's two ends in turn, as the file lists them
        self.infinite = self.written = 0
        self.unused: dict[str, None] = {}  # the attributes that hold a number, but no weight
        self._names: dict[object, str] = {}
        for vertex in draft.vertices:
            self.name(vertex)
        for tail, head, weight in draft.arcs:
            self.add(self.name(tail), self.name(head), weight)

    def name(self, vertex: object) -> str:
        if not isinstance(vertex, str | int | tuple | Decimal):
            raise DedaleError("error.edge_entry", value=repr(vertex)[:60])
        written = str(vertex)
        if written not in self._names:
            self._names[written] = name_of(written)
            self.adjacency.setdefault(self._names[written], {})
            check_size(len(self.adjacency), 0)
        return self._names[written]

    def add(self, one: str, other: str, given: object) -> None:
        weight = given = self.weight_among(given) if isinstance(given, dict) else given
        if given is not None and type(given) is not int:
            if is_infinite(given):
                self.infinite += 1
                return
            if (weight := exact(given)) is None:
                raise DedaleError("error.weight", one=one, other=other, value=str(given)[:40])
        self.written += 1
        check_size(0, self.written)
        self.in_order += one, other
        join(self.adjacency, one, other, weight)

    def weight_among(self, attributes: dict[object, object]) -> object:
        """An edge may have attributes, as in `{"weight": 3, "lanes": 2}`."""
        chosen = next((key for key in attributes if plain(key) in synonyms.WEIGHT), None)
        for key, value in attributes.items():
            if key != chosen and exact(weight_in(value)) is not None:
                self.unused[str(key)[:20]] = None
        return weight_in(attributes.get(chosen))

    def both_ways(self) -> Adjacency:
        """Each vertex meets its neighbours in the file's order, as `add_edge` would have it."""
        adjacency: Adjacency = {name: {} for name in self.adjacency}
        ends = iter(self.in_order)
        for vertex, near in zip(ends, ends, strict=True):
            weight = self.adjacency[vertex][near]
            join(adjacency, vertex, near, weight)
            join(adjacency, near, vertex, weight)
        return adjacency


def join(adjacency: Adjacency, one: str, other: str, weight: Any) -> None:
    known = adjacency[one].get(other, ABSENT)
    if known is ABSENT:
        adjacency[one][other] = weight
    elif (known is None) != (weight is None):
        raise DedaleError("error.weight_missing", one=one, other=other)
    elif weight is not None:
        adjacency[one][other] = min(known, weight)


def finish(draft: Draft, hints: Hints) -> tuple[Graph, Sentence]:
    graph, clauses = graph_of(draft, hints.directed)
    graph = graph.with_estimates(draft.estimates).with_positions(draft.positions or {})
    if graph.estimates:
        clauses.append(Sentence("read.estimates"))
    ends = {"start": hints.start_name, "goal": hints.goal_name}
    for end, written in draft.ends.items():
        if ends[end] is None:
            ends[end] = vertex_at(written, graph)
    if ends != {"start": None, "goal": None}:
        graph = graph.with_ends(**ends)
    if graph.start is None:
        clauses.append(Sentence("read.first_vertex", {"name": graph.vertices[0]}))
    else:
        clauses.append(Sentence("read.start_vertex", {"name": graph.start}))
    if graph.goal is None:
        clauses.append(Sentence("read.no_goal"))
    else:
        clauses.append(Sentence("read.goal_vertex", {"name": graph.goal}))
    return graph, Sentence("read.notice", {"clauses": joined(clauses)})


def vertex_at(end: NamedEnd, graph: Graph) -> str:
    try:
        return graph.vertices[graph.index(end.vertex)]
    except DedaleError as error:
        place = {"line": end.line, "variable": end.variable}
        raise DedaleError("error.end_variable", problem=error.sentence, **place) from None


def graph_of(draft: Draft, told: bool | None) -> tuple[Graph, list[Sentence]]:
    arcs = Arcs(draft)
    on_strays = suspect_names.remarks_on(draft, arcs.adjacency)
    on_lookalikes = suspect_names.remarks_on_lookalikes(draft, arcs.adjacency)
    directed, reason = direction.settle(draft, arcs.adjacency, told, on_strays)
    as_edges = draft.lists_edges and not directed
    adjacency = arcs.both_ways() if as_edges else arcs.adjacency
    graph = Graph.from_arcs(adjacency, arcs_in(adjacency), directed)
    count = edge_count(graph)
    merged = arcs.written - (count if as_edges else sum(map(len, arcs.adjacency.values())))

    size = {"kind": Sentence(f"format.{draft.kind}"), "vertices": len(adjacency), "edges": count}
    clauses = [
        Sentence("read.arcs" if directed else "read.edges", size),
        Sentence("read.directed" if directed else "read.undirected", {"reason": reason}),
        Sentence("read.weighted" if graph.weights else "read.unweighted"),
        *draft.remarks,
        *on_strays,
        *on_lookalikes,
    ]
    if arcs.unused:
        clauses.append(Sentence("read.fields_out", {"names": list(arcs.unused)[:MAX_FIELDS_NAMED]}))
    if merged:
        key = "read.lightest" if graph.weights else "read.merged"
        clauses.append(Sentence(key, {"count": merged}))
    if arcs.infinite:
        clauses.append(Sentence("read.no_edge", {"marks": ["∞"]}))
    return graph, clauses


def arcs_in(adjacency: Adjacency) -> Iterator[tuple[str, str, object]]:
    for vertex, leaving in adjacency.items():
        for near, weight in leaving.items():
            yield vertex, near, weight


def edge_count(graph: Graph) -> int:
    arcs = sum(map(len, graph.neighbours))
    loops = sum(vertex in near for vertex, near in enumerate(graph.neighbours))
    return arcs if graph.directed else (arcs + loops) // 2
