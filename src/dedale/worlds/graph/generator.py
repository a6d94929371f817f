"""Makes a connected graph from a seed, drawn with no crossing.

Its vertices stand near the points of a triangular lattice, and its edges are sides of the
triangles. Lengths are whole tenths, so that a seed gives the same graph on every platform.
"""

from itertools import combinations
from math import isqrt

from dedale.language import DedaleError
from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES
from dedale.worlds.letters import lettered
from dedale.worlds.maze.generators.dice import Dice

Spot = tuple[int, int]
Edge = tuple[int, int]

MIN_VERTICES = 2
ACROSS, DOWN = 32, 34  # between columns, and between the vertices of a column
JITTER = 4
WEIGHT_LENGTH = 10  # an edge weighs at least 1 for each such length
MAX_DETOUR = 8  # and at most this much more
SPARE_EDGES_KEPT = 0.55


def generate_graph(vertices: int, seed: int = 0, weighted: bool = False) -> Graph:
    """Its start is A, on the left, and its goal is as many edges away as can be."""
    if not MIN_VERTICES <= vertices <= MAX_DRAWN_VERTICES:
        raise DedaleError("error.vertex_count", low=MIN_VERTICES, high=MAX_DRAWN_VERTICES)
    dice = Dice(seed)
    points = lattice(vertices)
    edges = chosen_edges(sides_of(points), vertices, dice)
    spots = [(x + jitter(dice), y + jitter(dice)) for x, y in points]
    lengths = [distance(spots[vertex], spots[near]) for vertex, near in edges]

    # No edge covers more than `reach` for each 1 that it costs, so these estimates are consistent.
    reach = WEIGHT_LENGTH if weighted else max(lengths)
    names = [lettered(number) for number in range(vertices)]
    arcs = []
    for (vertex, near), length in zip(edges, lengths, strict=True):
        weight = divided_up(length, reach) + detour(dice) if weighted else None
        arcs += [(names[vertex], names[near], weight), (names[near], names[vertex], weight)]
    graph = Graph.from_arcs(names, arcs, directed=False)
    goal = furthest(graph)
    estimates = [divided_up(distance(spot, spots[goal]), reach) for spot in spots]
    positions = [(x / 10, y / 10) for x, y in spots]
    graph = graph.with_estimates(dict(zip(names, estimates, strict=True)))
    graph = graph.with_positions(dict(zip(names, positions, strict=True)))
    return graph.with_ends(names[0], names[goal])


def lattice(count: int) -> list[Spot]:
    """Every other column is half a step lower. The first holds the start alone."""
    rows = max(2, isqrt(count * 4 // 5))
    points = [(0, (rows - 1) // 2 * DOWN + DOWN // 2)]
    for number in range(count - 1):
        column, row = divmod(number, rows)
        points.append(((column + 1) * ACROSS, row * DOWN + column % 2 * DOWN // 2))
    return points


def sides_of(points: list[Spot]) -> list[Edge]:
    side = max(DOWN, distance((0, 0), (ACROSS, DOWN // 2)))
    pairs = combinations(range(len(points)), 2)
    return [
        (vertex, near) for vertex, near in pairs if distance(points[vertex], points[near]) <= side
    ]


def chosen_edges(sides: list[Edge], vertices: int, dice: Dice) -> list[Edge]:
    """Kruskal's method builds a spanning tree, and some other sides then make cycles."""
    group = list(range(vertices))
    tree, spare = [], []
    for vertex, near in sorted(sides, key=lambda side: (side[0] != 0, dice.random())):
        kept, merged = group[vertex], group[near]
        if kept == merged:
            spare.append((vertex, near))
        else:
            tree.append((vertex, near))
            group = [kept if number == merged else number for number in group]
    return sorted(tree + spare[: round(len(spare) * SPARE_EDGES_KEPT)])


def furthest(graph: Graph) -> int:
    """It gives the last by name of the vertices that are the most edges away from the first."""
    seen, ring = {0}, {0}
    while further := {near for vertex in ring for near in graph.neighbours[vertex]} - seen:
        seen |= further
        ring = further
    return max(ring)


def jitter(dice: Dice) -> int:
    return dice.below(2 * JITTER + 1) - JITTER


def detour(dice: Dice) -> int:
    """There is often none, which keeps the estimates useful; a long one is worth going round."""
    return dice.below(1 + dice.below(2) * MAX_DETOUR)


def distance(one: Spot, other: Spot) -> int:
    """The distance is rounded up."""
    square = (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
    return isqrt(square - 1) + 1 if square else 0


def divided_up(length: int, reach: int) -> int:
    return (length + reach - 1) // reach
