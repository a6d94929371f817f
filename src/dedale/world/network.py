"""A graph as a world."""

from decimal import Decimal
from itertools import pairwise
from typing import Any

from dedale.graph import Graph
from dedale.graph.plain import to_plain
from dedale.graph.weights import in_units
from dedale.language import Sentence, catalogue
from dedale.world import NONE, Estimates


class Network:
    estimates_hold = False

    def __init__(self, graph: Graph) -> None:
        self.graph, self.size, self.unit = graph, len(graph.vertices), graph.unit
        self.start = 0 if graph.start is None else graph.index(graph.start)
        self.goal = NONE if graph.goal is None else graph.index(graph.goal)
        lightest, heaviest = graph.weight_range
        self.even, self.unweighted = 0 < lightest == heaviest, lightest == heaviest == 1
        self.estimates: Estimates = [in_units(h or 0, self.unit) for h in graph.estimates or ()]
        self._costs = graph.costs

    def __getitem__(self, node: int) -> dict[int, int]:
        return self._costs[node]

    def name(self, node: int) -> str:
        return self.graph.vertices[node]

    def say(self, key: str, /, **values: object) -> Sentence:
        """Its numbers are sums of decimals, so they are written in full."""
        exact = {name: Decimal(f"{x:.15g}") for name, x in values.items() if isinstance(x, float)}
        return Sentence(
            f"graph.{key}" if f"graph.{key}" in catalogue("en") else key, values | exact
        )

    def order(self) -> Sentence:
        return Sentence(f"convention.{self.graph.order}")

    def unestimated(self) -> list[str]:
        estimates = self.graph.estimates or [None] * self.size
        return [self.name(node) for node, h in enumerate(estimates) if h is None]

    def negative_arc(self) -> dict[str, object] | None:
        for node in range(self.size) if self.graph.weight_range[0] < 0 else ():
            for near, weight in self.graph.arcs(node):
                if weight < 0:
                    return {"one": self.name(node), "other": self.name(near), "weight": weight}
        return None

    def path_cost(self, path: list[int]) -> float:
        return self.number(sum(self[one][other] for one, other in pairwise(path)))

    def number(self, units: int) -> float:
        return units / self.unit if units % self.unit else units // self.unit

    def to_plain(self) -> dict[str, Any]:
        return {"graph": to_plain(self.graph)}
