"""Draws a vertex, in pixels. Its rim tells its state: dashed while it waits, whole once visited."""

from functools import lru_cache
from math import pi

from dedale.drawing.pen import Box, Pen
from dedale.drawing.shapes import Shape, rim_spot
from dedale.drawing.strokes import Strokes

DASH_PITCH = 7


class Pills:
    def __init__(self, zoom: float) -> None:
        """`zoom` is the pixels for one unit of the design."""
        self.zoom = zoom
        self._marks = lru_cache(maxsize=1024)(self._marks_of)

    def fill(
        self, pen: Pen, pill: Shape, colour: str, under: str = "panel", outline: float = 0
    ) -> None:
        corner, palette = pill.corners[0], pen.palette
        box = Box(round(corner.real), round(corner.imag), round(pill.width), round(pill.height))
        thickness = max(1, round(outline * self.zoom)) if outline else 0
        pen.box(box, box.height / 2, palette[colour], palette[under], thickness)

    def draw(self, pen: Pen, pill: Shape, colour: str) -> None:
        if colour == "free":  # on the light theme, only its rim sets it off
            self.fill(pen, pill, "edge")
            self.fill(pen, pill.grown(-max(1, round(self.zoom))), colour, under="edge")
        else:
            self.fill(pen, pill, colour)
            for strokes in self._marks(pill, colour):
                pen.strokes(strokes)

    def _marks_of(self, pill: Shape, colour: str) -> list[Strokes]:
        inner = pill.grown(-pill.height * 0.09)
        if colour != "waiting":
            lines = [rim(inner, 0, 1)]
        else:
            length = 2 * (inner.width - inner.height) + pi * inner.height
            count = max(6, round(length / DASH_PITCH / self.zoom))
            lines = [rim(inner, n / count, (n + 0.45) / count) for n in range(count)]
        marks = [Strokes(lines, 1.1 * self.zoom, "ink", colour)]
        return marks + self._cross(pill) if colour == "deadEnd" else marks

    def _cross(self, pill: Shape) -> list[Strokes]:
        """The cross is white on dark, over the top left of the rim."""
        middle = pill.corners[0] + pill.height * (0.15 + 0.15j)
        crosses = []
        for colour, under, width, more in ("ink", "panel", 5, 1), ("mark", "ink", 2, 0):
            reach = (2.5 + more) * self.zoom + pill.height * 0.04
            arms = [[middle - way * reach, middle + way * reach] for way in (1 + 1j, 1 - 1j)]
            crosses.append(Strokes(arms, width * self.zoom, colour, under))
        return crosses


def rim(pill: Shape, start: float, end: float) -> list[complex]:
    """It gives the spots between two shares of the way round."""
    count = max(2, round((end - start) * 40 * pill.width / pill.height))
    return [rim_spot(pill, (start + (end - start) * n / count) % 1) for n in range(count + 1)]
