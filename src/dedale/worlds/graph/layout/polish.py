"""Moves vertices one at a time: off each other, off edges, and to where fewer edges cross."""

from cmath import rect
from collections.abc import Iterator
from itertools import count
from math import tau
from typing import NamedTuple

from dedale.worlds.graph.layout.fitting import Bounds, bounds_of
from dedale.worlds.graph.layout.geometry import cross, gap_between, gap_to_edge
from dedale.worlds.graph.layout.topology import Places, Topology

VERTEX_GAP = 0.7  # the least room between two vertices
EDGE_GAP = 0.55  # the room to aim for between a vertex and an edge that passes by
OPEN_EDGE = 1.5  # how much of an edge should show, for its weight and its arrow
ON_EDGE = 6  # what a vertex on an edge costs, where a crossing costs 1
REACHES = (1.5, 3, 5, 0.8, 2.2, 0.4)  # how far a vertex may go, round after round
DIRECTIONS = 10
MAX_CHECKS = 4_000_000  # of a segment against a segment or a vertex: this bounds the time


class Surroundings(NamedTuple):
    """A vertex and its edges could run into these."""

    vertices: list[int]
    edges: list[tuple[int, int]]


def separated(topology: Topology, places: Places, movable: list[int]) -> Places:
    """A vertex that is too close to another goes to the nearest free spot."""
    settled = {v: point for v, point in places.items() if v not in movable}
    for vertex in movable:
        spots = spiral(places[vertex])
        settled[vertex] = next(spot for spot in spots if is_free(topology, settled, vertex, spot))
    return settled


def spiral(centre: complex) -> Iterator[complex]:
    """The spots lie as a sunflower's seeds do: evenly, and further and further out."""
    return (centre + rect(0.4 * number**0.5, 2.4 * number) for number in count())


def is_free(topology: Topology, places: Places, vertex: int, spot: complex) -> bool:
    widths = topology.widths
    return all(
        gap_between(spot, widths[vertex], point, widths[other]) >= VERTEX_GAP
        for other, point in places.items()
        if other != vertex and abs(point.imag - spot.imag) < 1 + VERTEX_GAP
    )


def polished(topology: Topology, places: Places, movable: list[int], effort: float) -> Places:
    """`effort` is the share of MAX_CHECKS that it may spend."""
    places, checks = dict(places), 0
    frame = bounds_of(places, topology).grown(0.5)
    for turn, reach in enumerate(REACHES):
        for vertex in movable:
            around = surroundings(topology, places, vertex, reach)
            each = (len(topology.neighbours[vertex]) + 1) * (
                len(around.vertices) + len(around.edges)
            )
            checks += each
            if faults(topology, places, vertex, places[vertex], around) > 0:
                angles = (tau * (n + turn / 3) / DIRECTIONS for n in range(DIRECTIONS))
                spots = [places[vertex] + rect(reach, angle) for angle in angles]
                spots = [spot for spot in spots if frame.holds(spot)]
                places[vertex] = best_spot(topology, places, vertex, spots, around)
                checks += each * len(spots)
            if checks > MAX_CHECKS * effort:
                return places
    return places


def best_spot(
    topology: Topology, places: Places, vertex: int, spots: list[complex], around: Surroundings
) -> complex:
    def cost(spot: complex) -> float:
        return faults(topology, places, vertex, spot, around) + strain(
            topology, places, vertex, spot
        )

    free = [spot for spot in spots if is_free(topology, places, vertex, spot)]
    return min([places[vertex], *free], key=cost)


def surroundings(topology: Topology, places: Places, vertex: int, reach: float) -> Surroundings:
    box = bounds_of({vertex: places[vertex]}, topology).grown(reach + EDGE_GAP)
    for near in topology.neighbours[vertex]:
        box = box.joined(Bounds.around(places[near], 1 + 2 * EDGE_GAP))
    vertices = []
    for other, point in places.items():
        half = topology.widths[other] / 2
        if other != vertex and box.meets(point - half, point + half):
            vertices.append(other)
    edges = [
        (a, b)
        for a, b in topology.edges
        if vertex not in (a, b) and box.meets(places[a], places[b])
    ]
    return Surroundings(vertices, edges)


def faults(
    topology: Topology, places: Places, vertex: int, spot: complex, around: Surroundings
) -> float:
    """It weighs what would be hard to read if the vertex stood on that spot."""
    widths, total = topology.widths, 0.0
    segments = [(places[a], places[b]) for a, b in around.edges]
    for a, b in segments:
        total += closeness(gap_to_edge(spot, widths[vertex], a, b))
    for near in topology.neighbours[vertex]:
        end = places[near]
        shown = gap_between(spot, widths[vertex], end, widths[near])
        total += 2 * max(0, OPEN_EDGE + topology.weight_room - shown)
        total += sum(cross(spot, end, a, b) for a, b in segments)
        for other in around.vertices:
            if other != near:
                total += closeness(gap_to_edge(places[other], widths[other], spot, end))
    return total


def closeness(gap: float) -> float:
    if gap >= EDGE_GAP:
        return 0
    return ON_EDGE * (1 - gap / EDGE_GAP) ** 2


def strain(topology: Topology, places: Places, vertex: int, spot: complex) -> float:
    """Keeps edges near their length, so that a vertex does not go far to undo one crossing."""
    return sum(
        0.3 * (abs(spot - places[near]) / topology.length(vertex, near) - 1) ** 2
        for near in topology.neighbours[vertex]
    )


def total_faults(topology: Topology, places: Places) -> float:
    """A crossing is seen from four vertices, and counts for 1."""
    each = [
        faults(topology, places, vertex, point, surroundings(topology, places, vertex, 0))
        for vertex, point in places.items()
    ]
    return sum(each) / 4
