"""A graph as a world."""

from functools import cached_property
from itertools import pairwise
from typing import Any

from dedale.language import Sentence
from dedale.worlds import NONE, Estimates
from dedale.worlds.graph import Graph
from dedale.worlds.graph.plain import to_plain
from dedale.worlds.graph.weights import from_units, in_units


class Network:
    estimates_hold = False

    def __init__(self, graph: Graph) -> None:
        self.graph, self.size, self.unit = graph, len(graph.vertices), graph.unit
        self.start = 0 if graph.start is None else graph.index(graph.start)
        self.goal = NONE if graph.goal is None else graph.index(graph.goal)
        lightest, heaviest = graph.weight_range
        self.even = lightest == heaviest and lightest > 0
        self.unweighted = self.even and lightest == 1
        self.estimates: Estimates = [in_units(h or 0, self.unit) for h in graph.estimates or ()]
        self._costs = graph.costs

    def __getitem__(self, node: int) -> dict[int, int]:
        return self._costs[node]

    @cached_property
    def incoming(self) -> list[dict[int, int]]:
        incoming: list[dict[int, int]] = [{} for _ in range(self.size)]
        for node in range(self.size):
            for near, cost in self[node].items():
                incoming[near][node] = cost
        return incoming

    def name(self, node: int) -> str:
        return self.graph.vertices[node]

    def say(self, key: str, /, **values: object) -> Sentence:
        return self.graph.say(key, **values)

    def order(self) -> Sentence:
        return Sentence(f"convention.{self.graph.order}")

    def unestimated(self) -> list[str]:
        estimates = self.graph.estimates or [None] * self.size
        return [self.name(node) for node, h in enumerate(estimates) if h is None]

    def negative_arc(self) -> dict[str, object] | None:
        lightest, _ = self.graph.weight_range
        if lightest >= 0:
            return None
        for node in range(self.size):
            for near, weight in self.graph.arcs(node):
                if weight < 0:
                    return {"one": self.name(node), "other": self.name(near), "weight": weight}
        return None

    def path_cost(self, path: list[int]) -> float:
        return from_units(sum(self[node][near] for node, near in pairwise(path)), self.unit)

    def to_plain(self) -> dict[str, Any]:
        return {"graph": to_plain(self.graph)}
