"""What a layout needs to know of a graph: who is joined to whom, and how much room each takes."""

from dataclasses import dataclass, replace
from functools import cached_property

from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.layout.geometry import width_of

Places = dict[int, complex]
EDGE = 3  # the usual length of an edge


@dataclass(frozen=True)
class Topology:
    vertices: list[int]
    neighbours: list[list[int]]  # whichever way the arcs go, and with no loops
    widths: list[float]
    weight_room: float  # what an edge needs, beyond its usual length, to show its weight

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        return [(v, near) for v in self.vertices for near in self.neighbours[v] if v < near]

    @property
    def share(self) -> float:
        """It tells how much of the whole graph this is."""
        return len(self.vertices) / len(self.neighbours)

    def part(self, vertices: list[int]) -> "Topology":
        return replace(self, vertices=vertices)

    def length(self, one: int, other: int) -> float:
        """It gives the length to aim for. Long names need more, and so do crowded vertices."""
        names = (self.widths[one] + self.widths[other] - 2) / 4
        degree = min(len(self.neighbours[one]), len(self.neighbours[other]))
        return (EDGE + self.weight_room + names) * max(1, (degree / 4) ** 0.5)


def topology_of(graph: Graph) -> Topology:
    joined = [dict.fromkeys(listed) for listed in graph.neighbours]
    for vertex, listed in enumerate(graph.neighbours):
        for near in listed:
            joined[near][vertex] = None
    neighbours = [[near for near in listed if near != v] for v, listed in enumerate(joined)]
    digits = max((len(str(w)) for listed in graph.weights or () for w in listed), default=0)
    widths = [width_of(name) for name in graph.vertices]
    return Topology(list(range(len(widths))), neighbours, widths, 0.2 * min(8, max(0, digits - 2)))


def distances_from(topology: Topology, source: int) -> dict[int, float]:
    """They follow the paths that have the fewest edges, in the order of a breadth-first search."""
    distances, queue = {source: 0.0}, [source]
    for vertex in queue:
        for near in topology.neighbours[vertex]:
            if near not in distances:
                distances[near] = distances[vertex] + topology.length(vertex, near)
                queue.append(near)
    return distances


def components(topology: Topology) -> list[list[int]]:
    found: list[list[int]] = []
    seen: set[int] = set()
    for vertex in topology.vertices:
        if vertex not in seen:
            found.append(sorted(distances_from(topology, vertex)))
            seen.update(found[-1])
    return found
