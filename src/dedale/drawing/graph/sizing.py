"""Chooses how far apart to draw a graph's vertices, so that every name and weight can be read."""

from statistics import median

from dedale.drawing.graph.geometry import Geometry
from dedale.drawing.graph.labels import GraphLabels
from dedale.drawing.graph.measures import MAX_TIDY_EDGES
from dedale.worlds.graph import Graph

USUAL_WIDTH, USUAL_HEIGHT = 520, 350  # that a small graph is spread over
MAX_WIDTH, MAX_HEIGHT = 3000, 1800
MIN_GAP, MAX_GAP = 78, 150  # from a vertex to the nearest, as a rule
MIN_VERTEX, MAX_VERTEX, MAX_VERTEX_WITH_WORDS = 30, 46, 32
MAX_TRIES = 6
GROWTH = 1.15


def roomy_geometry(graph: Graph, labels: GraphLabels) -> Geometry:
    """The vertices move apart, and keep their size, until nothing lies on anything else."""
    points = list({complex(*point) for point in graph.positions or () if point})
    width = max(z.real for z in points) - min(z.real for z in points) or 0.01
    height = max(z.imag for z in points) - min(z.imag for z in points) or 0.01
    gap = usual_gap(points)
    pitch = min(USUAL_WIDTH / width, USUAL_HEIGHT / height, MAX_GAP / gap)
    pitch = max(pitch, MIN_GAP / gap)
    max_pitch = min(MAX_WIDTH / width, MAX_HEIGHT / height)
    largest = MAX_VERTEX_WITH_WORDS if max(map(len, labels.names)) > 4 else MAX_VERTEX
    vertex = min(max(MIN_VERTEX, pitch * gap / 3), largest)
    if len(labels.weights) > MAX_TIDY_EDGES:
        return Geometry(graph, labels, min(2 * pitch, max_pitch), vertex)
    attempts = []
    for number in range(MAX_TRIES):
        attempts.append(Geometry(graph, labels, min(pitch * GROWTH**number, max_pitch), vertex))
        if not attempts[-1].clashes or pitch * GROWTH**number >= max_pitch:
            break
    return min(attempts, key=lambda geometry: geometry.clashes)


def usual_gap(points: list[complex]) -> float:
    """Positions from a file may be in any unit."""
    if len(points) == 1:
        return 1
    return median(min(abs(point - other) for other in points if other != point) for point in points)
