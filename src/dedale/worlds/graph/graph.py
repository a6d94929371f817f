"""The immutable graph."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import chain
from math import isfinite
from typing import Any, ClassVar

from dedale.language import DedaleError, Sentence, catalogue
from dedale.worlds.graph.building import Arc, gather
from dedale.worlds.graph.limits import check_drawn_size
from dedale.worlds.graph.names import alphabetical, check_distinct, name_of, quoted, unknown
from dedale.worlds.graph.text import write_text
from dedale.worlds.graph.values import arcs_of, networkx_arcs
from dedale.worlds.graph.weights import Weight, exact, in_units, plain_number, unit_of

Point = tuple[float, float]  # x and y, downwards; a vertex is about 1 wide, and an edge 3 long
ORDERS = ("listed", "alphabetical")


def is_coordinate(value: Any) -> bool:
    """Unlike a weight, it may have any number of decimals, since it is rounded."""
    if isinstance(value, float | Decimal) and isfinite(value):
        value = round(float(value), 2)
    return exact(value) is not None


@dataclass(frozen=True)
class Graph:
    """Vertices go by their names, and within these fields by their place in `vertices`."""

    kind: ClassVar[str] = "graph"

    vertices: tuple[str, ...] = field(repr=False)
    neighbours: tuple[tuple[int, ...], ...] = field(repr=False)  # an edge is listed at both ends
    weights: tuple[tuple[Weight, ...], ...] | None = field(repr=False)  # beside the neighbours
    directed: bool
    start: str | None = None
    goal: str | None = None
    estimates: tuple[Weight | None, ...] | None = field(default=None, repr=False)
    positions: tuple[Point | None, ...] | None = field(default=None, repr=False)
    order: str = field(default="listed", repr=False)

    @staticmethod
    def from_dict(adjacency: Any, estimates: Mapping[Any, Any] | None = None) -> "Graph":
        """Reads a dictionary of lists, of dictionaries or of pairs; or a networkx graph."""
        if hasattr(adjacency, "is_multigraph"):
            arcs, directed = networkx_arcs(adjacency), adjacency.is_directed()
        elif isinstance(adjacency, Mapping):
            arcs, directed = arcs_of(adjacency), None
        else:
            raise DedaleError("error.not_a_dictionary", kind=type(adjacency).__name__)
        check_distinct(adjacency)
        graph = Graph.from_arcs(adjacency, arcs, directed)
        return graph if estimates is None else graph.with_estimates(estimates)

    @staticmethod
    def from_arcs(
        vertices: Iterable[object], arcs: Iterable[Arc], directed: bool | None
    ) -> "Graph":
        names, adjacency, weighted, directed = gather(vertices, arcs, directed)
        neighbours = tuple(map(tuple, adjacency))
        weights = tuple(map(tuple, map(dict.values, adjacency))) if weighted else None
        graph = Graph(names, neighbours, weights, directed)
        if graph.unit == 1:  # the weights are then the costs, which need not be made again
            vars(graph)["costs"] = adjacency
        return graph

    def to_dict(self) -> dict[str, Any]:
        """It gives a dictionary of dictionaries if it is weighted, else of lists."""
        if self.weights is None:
            return {name: list(self[name]) for name in self}
        return {name: self[name] for name in self}

    def to_text(self) -> str:
        """It gives the text that `load` reads back as this graph."""
        arcs = [list(self.arcs(index)) for index in self.nodes()]
        ends = {"start": self.start, "goal": self.goal}
        is_weighted = self.weights is not None
        return write_text(
            self.vertices, arcs, is_weighted, self.directed, ends, self.estimates, self.positions
        )

    def __getitem__(self, vertex: object) -> dict[str, float]:
        """A graph reads like {vertex: {neighbour: weight}}, so a search's listing runs on it."""
        arcs = self._tried(self.index(vertex))
        return {self.vertices[near]: plain_number(weight) for near, weight in arcs}

    def __iter__(self) -> Iterator[str]:
        return iter(self.vertices)

    def with_ends(self, start: object = None, goal: object = None) -> "Graph":
        """It gives the same graph, with the ends that are given in place of its own."""
        return self._with_ends(
            self.start if start is None else self.vertices[self.index(start)],
            self.goal if goal is None else self.vertices[self.index(goal)],
        )

    def without_goal(self) -> "Graph":
        return self._with_ends(self.start, None)

    def with_options(self, diagonal: bool, order: str | None) -> "Graph":
        if diagonal:
            raise DedaleError("error.only_for_mazes", option="diagonal")
        return self if order is None else self.with_order(order)

    def without_costs(self) -> "Graph":
        return replace(self, weights=None)

    def with_order(self, order: str) -> "Graph":
        if order not in ORDERS:
            raise DedaleError("cli.choice", option="order", value=str(order), names=list(ORDERS))
        return self if order == self.order else replace(self, order=order)

    def with_estimates(self, estimates: Mapping[Any, Any] | None) -> "Graph":
        if not isinstance(estimates, Mapping | None):
            raise DedaleError("error.not_a_dictionary", kind=type(estimates).__name__)
        known = {}
        for vertex, value in (estimates or {}).items():
            estimate = known[self.index(vertex)] = exact(value)
            if estimate is None or estimate < 0:
                raise DedaleError("error.estimate", name=str(vertex), value=quoted(value))
        return replace(self, estimates=self._by_vertex(known))

    def with_positions(self, positions: Mapping[Any, Any]) -> "Graph":
        known = {}
        for vertex, point in positions.items():
            match point:
                case [x, y] if is_coordinate(x) and is_coordinate(y):
                    known[self.index(vertex)] = round(float(x), 2), round(float(y), 2)
                case _:
                    raise DedaleError("error.position", name=str(vertex), value=quoted(point))
        return replace(self, positions=self._by_vertex(known))

    def index(self, vertex: object) -> int:
        name = name_of(vertex)
        if name not in self._indexes:
            raise unknown(name, self.vertices)
        return self._indexes[name]

    def nodes(self) -> list[int]:
        return list(range(len(self.vertices)))

    def count_nodes(self) -> int:
        return len(self.vertices)

    def labels(self, nodes: Iterable[int]) -> list[str]:
        return [self.vertices[node] for node in nodes]

    def short_names(self) -> dict[int, str]:
        return dict(enumerate(self.vertices))

    def say(self, key: str, /, **values: object) -> Sentence:
        """A graph speaks of vertices. Its numbers are sums of decimals, and are written in full."""
        for name, value in values.items():
            if isinstance(value, float):
                values[name] = Decimal(repr(value))
        own_key = f"graph.{key}"
        return Sentence(own_key if own_key in catalogue("en") else key, values)

    def arcs(self, index: int) -> Iterable[tuple[int, Weight]]:
        """It gives a vertex's neighbours as they are listed, each with its weight."""
        if self.weights is None:
            return ((near, 1) for near in self.neighbours[index])
        return zip(self.neighbours[index], self.weights[index], strict=True)

    def check_drawn_size(self) -> None:
        check_drawn_size(len(self.vertices), sum(map(len, self.neighbours)))

    @cached_property
    def unit(self) -> int:
        """It gives the power of ten that makes every weight and every estimate whole."""
        estimates = filter(None, self.estimates or ())
        return unit_of({*self._distinct_weights, *estimates})

    @cached_property
    def costs(self) -> list[dict[int, int]]:
        """Each vertex has its neighbours in the order they are tried, with weights in units."""
        unit, arcs = self.unit, map(self._tried, range(len(self.vertices)))
        if unit == 1:  # every weight is an int already
            return [dict(leaving) for leaving in arcs]  # type: ignore[arg-type]
        return [{near: in_units(weight, unit) for near, weight in leaving} for leaving in arcs]

    @cached_property
    def weight_range(self) -> tuple[Weight, Weight]:
        return min(self._distinct_weights, default=1), max(self._distinct_weights, default=1)

    @cached_property
    def _distinct_weights(self) -> set[Weight]:
        return set(chain.from_iterable(self.weights or ()))

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.vertices)}

    @cached_property
    def _alphabetical_ranks(self) -> dict[int, int]:
        ordered = sorted(self.vertices, key=alphabetical)
        return {self._indexes[name]: rank for rank, name in enumerate(ordered)}

    def _tried(self, index: int) -> Iterable[tuple[int, Weight]]:
        if self.order == "listed":
            return self.arcs(index)
        return sorted(self.arcs(index), key=lambda arc: self._alphabetical_ranks[arc[0]])

    def _by_vertex(self, known: dict[int, Any]) -> tuple[Any, ...] | None:
        return tuple(map(known.get, range(len(self.vertices)))) if known else None

    def _with_ends(self, start: str | None, goal: str | None) -> "Graph":
        """Other ends change nothing that was worked out, and a big graph takes long to work out."""
        other = replace(self, start=start, goal=goal)
        for name in ("unit", "costs", "weight_range", "_indexes"):
            vars(other)[name] = getattr(self, name)
        return other
