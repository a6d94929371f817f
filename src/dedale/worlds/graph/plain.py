"""A graph as plain JSON data, the form in which the page holds it. Vertices go by their number."""

from typing import Any

from dedale.language import DedaleError
from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.limits import check_drawn_size
from dedale.worlds.graph.names import check_distinct
from dedale.worlds.graph.weights import plain_number

NO_END = -1


def to_plain(graph: Graph) -> dict[str, Any]:
    nothing = [None] * len(graph.vertices)
    return {
        "names": graph.vertices,
        "arcs": [
            [[near, plain_number(weight)] for near, weight in graph.arcs(index)]
            for index in range(len(graph.vertices))
        ],
        "directed": graph.directed,
        "weighted": graph.weights is not None,
        "start": 0 if graph.start is None else graph.index(graph.start),
        "goal": NO_END if graph.goal is None else graph.index(graph.goal),
        "estimates": [None if h is None else plain_number(h) for h in graph.estimates or nothing],
        "positions": graph.positions or nothing,
    }


def from_plain(plain: Any) -> Graph:
    try:
        return read_plain(plain)
    except DedaleError:
        raise
    except (LookupError, TypeError, ValueError):
        raise DedaleError("error.request") from None


def read_plain(plain: Any) -> Graph:
    names, weighted = plain["names"], plain["weighted"]
    check_drawn_size(len(names), sum(map(len, plain["arcs"])))
    check_distinct(names)
    named = dict(enumerate(names))  # unlike a list, it has nothing at -1
    arcs = [
        (name, named[near], weight if weighted else None)
        for name, leaving in zip(names, plain["arcs"], strict=True)
        for near, weight in leaving
    ]
    graph = Graph.from_arcs(names, arcs, bool(plain["directed"]))
    graph.check_drawn_size()  # again, since ways back may have been added
    graph = graph.with_estimates(by_name(names, plain["estimates"]))
    graph = graph.with_positions(by_name(names, plain["positions"]))
    start, goal = (None if plain[end] == NO_END else named[plain[end]] for end in ("start", "goal"))
    return graph.with_ends(start, goal)


def by_name(names: list[str], values: list[object]) -> dict[str, object]:
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}
