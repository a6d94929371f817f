"""A graph as plain JSON data, the form in which the page holds it. Vertices go by their number."""

from typing import Any

from dedale.graph.graph import Graph
from dedale.graph.weights import plain_number
from dedale.language import DedaleError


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
        "goal": -1 if graph.goal is None else graph.index(graph.goal),
        "estimates": [None if h is None else plain_number(h) for h in graph.estimates or nothing],
        "positions": graph.positions or nothing,
    }


def from_plain(plain: Any) -> Graph:
    try:
        names, weighted = plain["names"], plain["weighted"]
        arcs = [
            (name, names[near], weight if weighted else None)
            for name, leaving in zip(names, plain["arcs"], strict=True)
            for near, weight in leaving
        ]
        graph = Graph.from_arcs(names, arcs, bool(plain["directed"]))
        graph.check_drawn_size()
        if len(graph.vertices) != len(names):
            raise DedaleError("error.request")
        ends = (names[plain[end]] if plain[end] >= 0 else None for end in ("start", "goal"))
        estimates, positions = (
            {
                name: value
                for name, value in zip(names, plain[field], strict=True)
                if value is not None
            }
            for field in ("estimates", "positions")
        )
        return graph.with_estimates(estimates).with_positions(positions).with_ends(*ends)
    except DedaleError:
        raise
    except (LookupError, TypeError, ValueError):
        raise DedaleError("error.request") from None
