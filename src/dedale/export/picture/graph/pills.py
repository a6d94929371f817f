"""Draws a vertex, in pixels. Its rim tells its state: dashed while it waits, whole once visited."""

from functools import lru_cache
from math import pi

from PIL import Image

from dedale.export.picture.graph.shapes import Shape, rim_spot
from dedale.export.picture.graph.strokes import Patch, line, paste, patches_of
from dedale.export.picture.pen import Box, Pen

DASH_PITCH = 7


class Pills:
    def __init__(self, pen: Pen, zoom: float) -> None:
        """`zoom` is the pixels for one unit of the design."""
        self.pen, self.zoom = pen, zoom
        self._marks = lru_cache(maxsize=1024)(self._render_marks)

    def fill(
        self, on: Image.Image, pill: Shape, colour: str, under: str = "panel", outline: float = 0
    ) -> None:
        corner, palette = pill.corners[0], self.pen.palette
        box = Box(round(corner.real), round(corner.imag), round(pill.width), round(pill.height))
        thickness = max(1, round(outline * self.zoom)) if outline else 0
        self.pen.box(on, box, box.height / 2, palette[colour], palette[under], thickness)

    def draw(self, on: Image.Image, pill: Shape, colour: str) -> None:
        if colour == "free":  # on the light theme, only its rim sets it off
            self.fill(on, pill, "edge")
            self.fill(on, pill.grown(-max(1, round(self.zoom))), colour, under="edge")
        else:
            self.fill(on, pill, colour)
            paste(on, self._marks(pill, colour))

    def _render_marks(self, pill: Shape, colour: str) -> list[Patch]:
        inner, width = pill.grown(-pill.height * 0.09), 1.1 * self.zoom
        if colour != "waiting":
            polygons = line(rim(inner, 0, 1), width)
        else:
            length = 2 * (inner.width - inner.height) + pi * inner.height
            count = max(6, round(length / DASH_PITCH / self.zoom))
            dashes = [rim(inner, n / count, (n + 0.45) / count) for n in range(count)]
            polygons = [piece for dash in dashes for piece in line(dash, width)]
        patches = patches_of(self.pen, polygons, "ink", colour)
        return patches + self._cross(pill) if colour == "deadEnd" else patches

    def _cross(self, pill: Shape) -> list[Patch]:
        """White on dark, over the top left of the rim."""
        middle = pill.corners[0] + pill.height * (0.15 + 0.15j)
        patches = []
        for colour, under, width, more in ("ink", "panel", 5, 1), ("mark", "ink", 2, 0):
            reach = (2.5 + more) * self.zoom + pill.height * 0.04
            arms = [[middle - way * reach, middle + way * reach] for way in (1 + 1j, 1 - 1j)]
            polygons = [piece for arm in arms for piece in line(arm, width * self.zoom)]
            patches += patches_of(self.pen, polygons, colour, under)
        return patches


def rim(pill: Shape, start: float, end: float) -> list[complex]:
    """The spots between two shares of the way round."""
    count = max(2, round((end - start) * 40 * pill.width / pill.height))
    return [rim_spot(pill, (start + (end - start) * n / count) % 1) for n in range(count + 1)]
