"""Draws a tree from its root downwards, and folds a chain into rows."""

from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.layout.fitting import ASPECT, moved
from dedale.worlds.graph.layout.topology import EDGE, Places, Topology, distances_from

SIBLING_GAP = 1.1
LEVEL = 2.6  # the least height between a parent and its children
MAX_LEVEL = 6


def is_tree(topology: Topology) -> bool:
    """The topology must be connected."""
    return len(topology.edges) == len(topology.vertices) - 1


def is_chain(topology: Topology) -> bool:
    return all(len(topology.neighbours[vertex]) <= 2 for vertex in topology.vertices)


def root_of(graph: Graph, topology: Topology) -> int:
    """It gives the only vertex that no arc enters; failing that the start, or the first vertex."""
    entered = {near for vertex in topology.vertices for near in graph.neighbours[vertex]}
    sources = [vertex for vertex in topology.vertices if vertex not in entered]
    if len(sources) == 1:
        return sources[0]
    if graph.start is not None and graph.index(graph.start) in topology.vertices:
        return graph.index(graph.start)
    return topology.vertices[0]


def top_down(topology: Topology, root: int) -> Places:
    places = subtree(topology, root, root)
    width = max(z.real for z in places.values()) - min(z.real for z in places.values())
    depth = max(1, *(z.imag for z in places.values()))
    level = min(max(LEVEL, width / ASPECT / depth), MAX_LEVEL)
    across = min(max(1, ASPECT * level * depth / max(1, width)), 1.8)
    return {v: complex(z.real * across, z.imag * level) for v, z in places.items()}


def subtree(topology: Topology, root: int, parent: int) -> Places:
    """Its root is at 0, and a level is 1 high. Each branch is as near the last as it can be."""
    children = [near for near in topology.neighbours[root] if near != parent]
    places: Places = {}
    right_ends: dict[float, float] = {}  # of each level
    gap = SIBLING_GAP + topology.weight_room
    for child in children:
        branch = subtree(topology, child, root)
        overlaps = [
            right_ends[z.imag] + gap - (z.real - topology.widths[v] / 2)
            for v, z in branch.items()
            if z.imag in right_ends
        ]
        for vertex, z in moved(branch, max(overlaps, default=0)).items():
            places[vertex] = z
            end = z.real + topology.widths[vertex] / 2
            right_ends[z.imag] = max(end, right_ends.get(z.imag, end))
    middle = (places[children[0]] + places[children[-1]]) / 2 if children else 0
    return {root: 0j} | moved(places, 1j - middle)


def snake(topology: Topology, first: int) -> Places:
    """A chain runs left to right, then right to left on the row below."""
    end = next(v for v in distances_from(topology, first) if len(topology.neighbours[v]) < 2)
    chain = list(distances_from(topology, end))
    pitch = EDGE - 1 + topology.weight_room + max(topology.widths[vertex] for vertex in chain)
    columns = max(4, round((len(chain) * ASPECT * EDGE / pitch) ** 0.5))
    places = {}
    for number, vertex in enumerate(chain):
        row, column = divmod(number, columns)
        if row % 2:
            column = columns - 1 - column
        places[vertex] = complex(column * pitch, row * EDGE)
    return places
