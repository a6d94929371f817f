"""Draws a graph for paper, where the pictures' geometry puts its vertices, edges and words."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from dedale.drawing.graph.geometry import Ends, Geometry
from dedale.drawing.graph.labels import GraphLabels
from dedale.drawing.graph.sizing import usual_gap
from dedale.drawing.paper.figure import BLACK, GREY, PAGE_WIDTH, WHITE, Figure, words
from dedale.drawing.shapes import Shape
from dedale.drawing.strokes import arrow
from dedale.drawing.svg import shapes
from dedale.worlds import NONE
from dedale.worlds.graph import Graph
from dedale.worlds.network import Network

VERTEX = 36  # its height, in units of the geometry
GAPS = (80, 92, 106, 122, 140, 160, 185, 215, 250)  # to the nearest vertex, tried in turn
MAX_SCALE, EASY_SCALE, MIN_SCALE = 0.22, 0.18, 0.16
USUAL_WIDTH, USUAL_HEIGHT = 104, 60  # which leave room for the rules beside it, and a table below
MAX_HEIGHT = 140
HEAD = 12


def draw_graph(graph: Graph, geometry: Geometry, path: Sequence[int] = ()) -> Figure:
    moves = [ends if graph.directed else (min(ends), max(ends)) for ends in pairwise(path)]
    parts = [shapes.stroked([geometry.edges[ends] for ends in moves], 10, GREY, "round")]
    lines = [line for line in geometry.edges.values() if line]
    if graph.directed:
        arrows = [arrow(line, HEAD) for line in lines]
        lines = [shaft for shaft, _ in arrows]
        parts.append(shapes.filled([head for _, head in arrows], BLACK))
    parts.append(shapes.stroked(lines, 1.3, BLACK))
    for note in geometry.notes:
        parts += [pill(note.box, WHITE), words(note.box.middle, note.text, note.size)]
    for shape, name in zip(geometry.pills, graph.vertices, strict=True):
        parts += [pill(shape, WHITE), pill(shape, BLACK, outline=1.5)]
        parts.append(words(shape.middle, name, geometry.name_size, bold=True))
    bounds = geometry.bounds
    corner = bounds.corners[0]
    view = (corner.real, corner.imag, bounds.width, bounds.height)
    return Figure("\n".join(filter(None, parts)), view, scale_for(bounds))


@lru_cache(maxsize=128)  # a sheet and its key share it
def clear_geometry(
    graph: Graph, language: str, with_ends: bool = True, with_estimates: bool = False
) -> Geometry | None:
    """This is the tightest in which nothing lies on anything else, if a page has room for one."""
    labels = labels_of(graph, language, with_ends, with_estimates)
    nearest = usual_gap(list({complex(*point) for point in graph.positions or () if point}))
    for gap in GAPS:
        geometry = Geometry(graph, labels, gap / nearest, VERTEX)
        if scale_for(geometry.bounds) < MIN_SCALE:
            break
        if not geometry.clashes and not is_ambiguous(geometry):
            return geometry
    return None


def labels_of(
    graph: Graph, language: str, with_ends: bool = True, with_estimates: bool = False
) -> GraphLabels:
    world = Network(graph)
    ends = (world.start, world.goal) if with_ends else (NONE, NONE)
    return GraphLabels(world, language, ends, with_estimates)


def is_ambiguous(geometry: Geometry) -> bool:
    """A weight may lie on two edges, or an edge run under a vertex that is not its own."""

    def edges_under(shape: Shape) -> list[Ends]:
        return [
            ends
            for ends, spots in geometry.edges.items()
            if any(shape.distance_to(spot) < 0 for spot in spots)
        ]

    for vertex, shape in enumerate(geometry.pills):
        if any(vertex not in ends for ends in edges_under(shape)):
            return True
    weights = (note.box for note in geometry.notes if note.colour == "text")
    return any(len(edges_under(box)) > 1 for box in weights)


def scale_for(bounds: Shape) -> float:
    usual = min(MAX_SCALE, USUAL_WIDTH / bounds.width, USUAL_HEIGHT / bounds.height)
    return min(max(usual, EASY_SCALE), PAGE_WIDTH / bounds.width, MAX_HEIGHT / bounds.height)


def pill(shape: Shape, colour: str, outline: float = 0) -> str:
    corner = shape.corners[0]
    box = (corner.real, corner.imag, shape.width, shape.height)
    return shapes.rounded(box, shape.height / 2, colour, outline)
