"""Draws a graph's board: its edges once; then for each frame the tree, the words, the vertices."""

from functools import lru_cache
from itertools import pairwise

from dedale.drawing.fault import draw_fault
from dedale.drawing.fonts import text_width
from dedale.drawing.frame import Appearance, Frame, Legend
from dedale.drawing.graph.geometry import NOTE_SIZE, Ends, Geometry
from dedale.drawing.graph.labels import RunLabels
from dedale.drawing.graph.measures import NOTE_HEIGHT
from dedale.drawing.graph.pills import Pills
from dedale.drawing.pen import Box, Pen
from dedale.drawing.shapes import Shape
from dedale.drawing.strokes import Strokes, arrow, dashes
from dedale.worlds import NONE

UNKNOWN = Appearance("free")
EDGE_WIDTHS = {"edge": 1.5, "waiting": 3, "cycle": 3, "solution": 7, "orange": 7, "pink": 7}
TREE_WIDTH = 4.5  # in any other colour
DASH = 7
MAX_ZOOM = 1.5  # times the panels' own scale


def width_of(colour: str) -> float:
    return EDGE_WIDTHS.get(colour, TREE_WIDTH)


class GraphPainter:
    max_numbers = 1  # for the legend: a badge gives f with its terms on one line

    def __init__(
        self, pen: Pen, geometry: Geometry, labels: RunLabels, area: Box, scale: float
    ) -> None:
        """`pen` holds the picture that lasts from frame to frame."""
        self.pen, self.geometry, self.labels = pen, geometry, labels
        bounds = geometry.bounds
        self.zoom = min(area.width / bounds.width, area.height / bounds.height, MAX_ZOOM * scale)
        middle = complex(area.x + area.width / 2, area.y + area.height / 2)
        self.origin = middle - bounds.middle * self.zoom
        self.pills = Pills(self.zoom)
        self.appearances: dict[int, Appearance] = {}
        self.links: dict[int, Ends] = {}
        self._branch = lru_cache(maxsize=1024)(self._branch_of)
        pen.strokes(self.strokes(list(geometry.edges), "edge"))

    def legend(self) -> Legend:
        return [(self.labels.world.say("picture.undiscovered"), UNKNOWN)]

    def swatch(self, appearance: Appearance, side: int) -> Pen:
        tile = self.pen.new_tile(side, self.pen.palette["panel"])
        disc = Shape(complex(side, side) / 2, side, side).grown(-1)
        Pills(side / 22).draw(tile, disc, appearance.colour)
        return tile

    def update(self, frame: Frame) -> None:
        self.links |= frame.links
        for vertex, appearance in frame.appearances.items():
            self.appearances[vertex] = appearance or UNKNOWN

    def overlay(self, pen: Pen, frame: Frame) -> None:
        geometry = self.geometry
        for ends, colour in sorted(self.tree(frame), key=lambda branch: width_of(branch[1])):
            pen.strokes(self._branch(ends, colour))
        for ends in frame.back_arcs:
            pen.strokes(self._branch(ends if ends in geometry.edges else ends[::-1], "cycle"))
        if frame.halo != NONE:
            halo = self.placed(geometry.pills[frame.halo]).grown(round(6.5 * self.zoom))
            self.pills.fill(pen, halo, "halo", outline=3.5)
        for note in geometry.notes:
            self.pills.fill(pen, self.placed(note.box), "panel")
            self.write(pen, note.box, note.text, note.size, note.colour, "panel")
        for vertex, pill in enumerate(geometry.pills):
            colour = self.appearances.get(vertex, UNKNOWN).colour
            self.pills.draw(pen, self.placed(pill), colour)
            self.write(pen, pill, self.labels.names[vertex], geometry.name_size, "ink", colour)
        for vertex, box in enumerate(geometry.badges):
            if text := self.labels.badge(self.appearances.get(vertex, UNKNOWN).numbers):
                self.draw_badge(pen, box, geometry.pills[vertex], text)
        if frame.faulty_step:
            pills = [self.placed(geometry.pills[vertex]).grown(3) for vertex in frame.faulty_step]
            draw_fault(pen, pills, self.zoom)

    def draw_badge(self, pen: Pen, room: Shape, pill: Shape, text: str) -> None:
        """It keeps to its vertex's end of the room that was saved for it."""
        width = max(NOTE_HEIGHT, text_width(text, NOTE_SIZE, True) + 10)
        spare = max(0, room.width - width) / 2
        shift = min(max(-spare, (pill.middle - room.middle).real), spare)
        badge = Shape(room.middle + shift, width, NOTE_HEIGHT)
        self.pills.fill(pen, self.placed(badge), "track")
        self.write(pen, badge, text, NOTE_SIZE, "text", "track")

    def tree(self, frame: Frame) -> list[tuple[Ends, str]]:
        """An edge from a parent takes its child's colour. A learner's path may take other edges."""
        strays = not self.labels.trace.path_follows_parents
        colours = {}
        for child, ends in self.links.items():
            colour = self.appearances[child].colour.removesuffix("Pale")
            if strays and colour == frame.path_colour:
                colour = "visited"
            colours[ends] = "waiting" if colour == "free" else colour
        for vertex, near in pairwise(frame.path if strays else []):
            colours[vertex, near] = self.appearances[near].colour
        if not self.labels.world.graph.directed:
            colours = {(min(ends), max(ends)): colour for ends, colour in colours.items()}
        return [(ends, colour) for ends, colour in colours.items() if ends in self.geometry.edges]

    def strokes(self, edges: list[Ends], colour: str) -> Strokes:
        width = width_of(colour) * self.zoom
        lines, heads = [], []
        for ends in edges:
            line = [self.origin + spot * self.zoom for spot in self.geometry.edges[ends]]
            if line and self.labels.world.graph.directed:
                line, head = arrow(line, 9 * self.zoom + 1.3 * width)
                heads.append(head)
            lines += dashes(line, DASH * self.zoom) if colour == "cycle" else [line]
        return Strokes(lines, width, colour, "panel", heads)

    def placed(self, shape: Shape) -> Shape:
        """The shape is rounded to whole pixels, so that a rim is centred on its pill."""
        width, height = (max(2, round(side * self.zoom)) for side in shape[1:])
        half = complex(width, height) / 2
        corner = self.origin + shape.middle * self.zoom - half
        return Shape(complex(round(corner.real), round(corner.imag)) + half, width, height)

    def write(self, pen: Pen, box: Shape, text: str, size: float, colour: str, under: str) -> None:
        """The text is bold, unless it is on the bare panel."""
        middle, palette = self.placed(box).middle, pen.palette
        colours, at = (palette[colour], palette[under]), (middle.real, middle.imag)
        pen.text(at, text, size * self.zoom, *colours, bold=under != "panel", align=0.5)

    def _branch_of(self, ends: Ends, colour: str) -> Strokes:
        return self.strokes([ends], colour)
