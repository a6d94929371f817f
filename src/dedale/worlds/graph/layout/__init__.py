"""Gives a place to each vertex that has none. The same graph always gets the same places."""

from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.layout.fitting import extent, packed, placed_beside, turned_and_stretched
from dedale.worlds.graph.layout.polish import polished, separated, total_faults
from dedale.worlds.graph.layout.stress import least_stress
from dedale.worlds.graph.layout.topology import Places, Topology, components, topology_of
from dedale.worlds.graph.layout.trees import is_chain, is_tree, root_of, snake, top_down

MAX_STARTS = 8
MAX_EFFORT = 750  # the starts, times the vertices and the edges of the graph
MAX_TREE_EXTENT = 26  # past this, a tree drawn top-down has little room for its names


def laid_out(graph: Graph) -> Graph:
    if graph.positions and None not in graph.positions:
        return graph
    given = {v: complex(*point) for v, point in enumerate(graph.positions or ()) if point}
    whole = topology_of(graph)
    starts = max(1, min(MAX_STARTS, MAX_EFFORT // (len(whole.vertices) + len(whole.edges))))
    anchored: list[int] = []
    loose: list[Places] = []
    for component in components(whole):
        if given.keys().isdisjoint(component):
            loose.append(arranged(graph, whole.part(component), starts))
        else:
            anchored += component
    places = packed(loose, whole)
    if given:
        places = placed_beside(completed(whole.part(anchored), given, starts), places, whole)
    return graph.with_positions({graph.vertices[v]: (z.real, z.imag) for v, z in places.items()})


def arranged(graph: Graph, topology: Topology, starts: int) -> Places:
    """It gives the places of one connected component."""
    first = root_of(graph, topology)
    if not is_tree(topology):
        return untangled(topology, first, starts)
    tree = top_down(topology, first)
    if is_chain(topology) and (len(topology.neighbours[first]) < 2 or len(topology.vertices) > 7):
        return snake(topology, first)
    if extent(tree, topology) <= MAX_TREE_EXTENT:
        return tree
    spread_out = untangled(topology, first, starts)
    much_smaller = extent(spread_out, topology) < 0.6 * extent(tree, topology)
    return spread_out if much_smaller else tree


def untangled(topology: Topology, first: int, starts: int) -> Places:
    attempts = []
    for seed in range(starts):
        places = turned_and_stretched(least_stress(topology, {}, seed), topology, first)
        attempts.append(tidied(topology, places, topology.vertices, starts))
    return best_of(attempts, topology)


def completed(topology: Topology, given: Places, starts: int) -> Places:
    """New vertices go among those that have a place."""
    new = [vertex for vertex in topology.vertices if vertex not in given]
    if not new:
        return given
    attempts = [
        tidied(topology, least_stress(topology, given, seed), new, starts) for seed in range(starts)
    ]
    return best_of(attempts, topology)


def tidied(topology: Topology, places: Places, movable: list[int], starts: int) -> Places:
    return polished(
        topology, separated(topology, places, movable), movable, topology.share / starts
    )


def best_of(attempts: list[Places], topology: Topology) -> Places:
    if len(attempts) == 1:
        return attempts[0]
    return min(attempts, key=lambda p: total_faults(topology, p) + extent(p, topology) / 10)
