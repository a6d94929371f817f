"""Where a graph's vertices, edges and words lie, in units of the design, as in geometry.js.

The pitch is what 1 of the graph's positions becomes. Words keep their size whatever the pitch.
"""

from cmath import rect
from dataclasses import dataclass
from math import tau

from dedale.drawing.fonts import text_width
from dedale.drawing.graph.crowding import Crowding
from dedale.drawing.graph.labels import GraphLabels
from dedale.drawing.graph.measures import (
    BADGE_SIDES,
    BENDS,
    LOOP_SIDES,
    MAX_TIDY_EDGES,
    NOTE_HEIGHT,
    OPPOSITE_BENDS,
    SHARES,
    WORD_SIDES,
)
from dedale.drawing.shapes import Shape, curve, length_of, loop, outside
from dedale.worlds.graph import Graph

Ends = tuple[int, int]

NOTE_SIZE = 13
HEAD = 14  # the room for an arrow's head
BARE_EDGE = 20  # how much of an edge should show, besides its weight and its head
STRANGER_GAP = 16  # nearer than this to another vertex, a note would seem to be its own
# A picture has the time to try the sides that lie between the usual ones.
ALL_BADGE_SIDES = (*BADGE_SIDES, 6.5, 7.5, 5.5, 4.5, 0.5, 1.5, 2.5, 3.5)
ALL_WORD_SIDES = (*WORD_SIDES, 1.5, 2.5, 5.5, 6.5, 0.5, 3.5, 4.5, 7.5)


@dataclass(frozen=True)
class Note:
    box: Shape
    text: str
    size: float
    colour: str


class Geometry:
    def __init__(self, graph: Graph, labels: GraphLabels, pitch: float, height: float) -> None:
        """`height` is that of a vertex."""
        self.name_size = max(13, min(height * 0.42, 20))
        self.pills = [
            Shape(complex(*point or (0, 0)) * pitch, self.pill_width(name, height), height)
            for name, point in zip(labels.names, graph.positions or (), strict=True)
        ]
        self.clashes = 0  # vertices and words that lie on others, and edges that hardly show
        self._crowding = Crowding()
        for pill in self.pills:
            if not self._crowding.take_pill(pill):
                self.clashes += 1
        self.edges = self.routes(graph, list(labels.weights))
        self.head = HEAD if graph.directed else 0
        for spots in self.edges.values():
            if spots and self.head:
                self._crowding.take(Shape(spots[-1], self.head, self.head))
        self.notes = self.weights(labels.weights, 15 if height >= 36 else 13)
        self.badges = [
            self.beside(pill, width, ALL_BADGE_SIDES, 2)
            for pill, width in zip(self.pills, labels.badge_widths(NOTE_SIZE), strict=False)
        ]
        for vertex, text, colour in labels.captions:
            box = self.beside(
                self.pills[vertex], text_width(text, NOTE_SIZE) + 6, ALL_WORD_SIDES, 7
            )
            self.notes.append(Note(box, text, NOTE_SIZE, colour))
        self.bounds = self.outline()

    def pill_width(self, name: str, height: float) -> float:
        padding = height * (0.3 if len(name) <= 2 else 0.6)
        return max(height, text_width(name, self.name_size, True) + padding)

    def routes(self, graph: Graph, edges: list[Ends]) -> dict[Ends, list[complex]]:
        """Loops come last, on the side that the other edges leave free."""
        routes = {}
        in_the_way = self.pills if len(edges) <= MAX_TIDY_EDGES else []
        for vertex, near in sorted(edges, key=lambda ends: ends[0] == ends[1]):
            start, end = self.pills[vertex], self.pills[near]
            if vertex == near:
                spots = self.clearest_loop(start)
            else:
                paired = graph.directed and vertex in graph.neighbours[near]
                spots = route(start, end, paired, in_the_way)
            routes[vertex, near] = outside(spots, start, end)
            self._crowding.add_line(routes[vertex, near])
        return routes

    def clearest_loop(self, pill: Shape) -> list[complex]:
        sides = {Shape(pill.beside(way, 22), 32, 32): way for way in directions(LOOP_SIDES)}
        return loop(pill, sides[self._crowding.clearest(list(sides), [])])

    def weights(self, texts: dict[Ends, str], size: int) -> list[Note]:
        """Short edges have the least choice, so they choose first."""
        notes = []
        for ends, spots in sorted(self.edges.items(), key=lambda edge: len(edge[1])):
            text = texts[ends]
            width = max(size + 4, text_width(text, size) + 6)
            if length_of(spots) < width + self.head + BARE_EDGE:
                self.clashes += 1
            if spots and text:
                boxes = [Shape(spots[int(share * len(spots))], width, size + 4) for share in SHARES]
                notes.append(Note(self.placed(boxes, spots), text, size, "text"))
        return notes

    def beside(self, pill: Shape, width: float, sides: tuple[float, ...], gap: float) -> Shape:
        boxes = []
        reach = pill.width / 2 + width + 2 * STRANGER_GAP
        strangers = [p for p in self.pills if p != pill and p.distance_to(pill.middle) < reach]
        for way in directions(sides):
            middle = Shape(0, width, NOTE_HEIGHT).beside(way, 0) + pill.beside(way, gap)
            boxes.append(Shape(middle, width, NOTE_HEIGHT))
        apart = [box for box in boxes if all(box.gap_to(p) > STRANGER_GAP for p in strangers)]
        if not apart:
            self.clashes += 1
        return self.placed(apart or boxes, [])

    def placed(self, boxes: list[Shape], own_line: list[complex]) -> Shape:
        box = self._crowding.clearest(boxes, own_line)
        if not self._crowding.take(box):
            self.clashes += 1
        return box

    def outline(self) -> Shape:
        """It gives the box that holds everything, with room for a halo."""
        shapes = [pill.grown(8) for pill in self.pills] + self.badges
        shapes += [note.box for note in self.notes]
        spots = [corner for shape in shapes for corner in shape.corners]
        spots += [spot for route in self.edges.values() for spot in route[::4]]
        low = complex(min(z.real for z in spots), min(z.imag for z in spots))
        high = complex(max(z.real for z in spots), max(z.imag for z in spots))
        return Shape((low + high) / 2, (high - low).real, (high - low).imag).grown(6)


def directions(sides: tuple[float, ...]) -> list[complex]:
    return [rect(1, side * tau / 8) for side in sides]


def route(one: Shape, other: Shape, paired: bool, pills: list[Shape]) -> list[complex]:
    """An edge is straight, unless it must bend round a vertex or away from an opposite arc."""
    step = max(11, one.height * 0.36)
    bends = OPPOSITE_BENDS if paired else BENDS
    middle, reach = (one.middle + other.middle) / 2, abs(one.middle - other.middle) / 2 + 4 * step
    around = [p for p in pills if p not in (one, other) and p.distance_to(middle) < reach]
    for bend in bends:
        spots = curve(one.middle, other.middle, bend * step)
        if all(pill.distance_to(spot) > 3 for pill in around for spot in spots[::2]):
            return spots
    return curve(one.middle, other.middle, bends[0] * step)
