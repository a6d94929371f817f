"""Gives a place to each vertex that has none. The same graph always gets the same places."""

from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.layout.drawing import Drawing, Places, components, drawing_of
from dedale.worlds.graph.layout.fitting import extent, packed, placed_beside, turned_and_stretched
from dedale.worlds.graph.layout.polish import polished, separated, total_faults
from dedale.worlds.graph.layout.stress import least_stress
from dedale.worlds.graph.layout.trees import is_chain, is_tree, root_of, snake, top_down

MAX_STARTS = 8
MAX_EFFORT = 750  # the starts, times the vertices and the edges of the graph
MAX_TREE_EXTENT = 26  # past this, a tree drawn top-down has little room for its names


def laid_out(graph: Graph) -> Graph:
    if graph.positions and None not in graph.positions:
        return graph
    given = {v: complex(*point) for v, point in enumerate(graph.positions or ()) if point}
    whole = drawing_of(graph)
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


def arranged(graph: Graph, drawing: Drawing, starts: int) -> Places:
    """The places of one connected component."""
    first = root_of(graph, drawing)
    if not is_tree(drawing):
        return untangled(drawing, first, starts)
    tree = top_down(drawing, first)
    if is_chain(drawing) and (len(drawing.neighbours[first]) < 2 or len(drawing.vertices) > 7):
        return snake(drawing, first)
    if extent(tree, drawing) <= MAX_TREE_EXTENT:
        return tree
    spread_out = untangled(drawing, first, starts)
    much_smaller = extent(spread_out, drawing) < 0.6 * extent(tree, drawing)
    return spread_out if much_smaller else tree


def untangled(drawing: Drawing, first: int, starts: int) -> Places:
    attempts = []
    for seed in range(starts):
        places = turned_and_stretched(least_stress(drawing, {}, seed), drawing, first)
        attempts.append(tidied(drawing, places, drawing.vertices, starts))
    return best_of(attempts, drawing)


def completed(drawing: Drawing, given: Places, starts: int) -> Places:
    """New vertices go among those that have a place."""
    new = [vertex for vertex in drawing.vertices if vertex not in given]
    if not new:
        return given
    attempts = [
        tidied(drawing, least_stress(drawing, given, seed), new, starts) for seed in range(starts)
    ]
    return best_of(attempts, drawing)


def tidied(drawing: Drawing, places: Places, movable: list[int], starts: int) -> Places:
    return polished(drawing, separated(drawing, places, movable), movable, drawing.share / starts)


def best_of(attempts: list[Places], drawing: Drawing) -> Places:
    if len(attempts) == 1:
        return attempts[0]
    return min(attempts, key=lambda p: total_faults(drawing, p) + extent(p, drawing) / 10)
