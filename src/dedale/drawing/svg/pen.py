"""The pen that writes SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Self

from dedale.drawing.fonts import Font
from dedale.drawing.marks import FINE, Mark
from dedale.drawing.palette import Palette
from dedale.drawing.pen import Box, Pixel
from dedale.drawing.strokes import Strokes
from dedale.drawing.svg import shapes
from dedale.drawing.svg.cells import Tile, plain_cells, tiled_cells
from dedale.drawing.svg.markup import element
from dedale.drawing.svg.text import FAMILIES, font_faces, fonts_of, text_element
from dedale.drawing.walls import WallLines

PIXEL_MIDDLE = 0.5 + 0.5j


class SvgPen:
    """`Pen` says what each method draws. SVG smooths its own edges, so `under` is not needed."""

    def __init__(self, palette: Palette, size: tuple[int, int], background: int) -> None:
        self.palette, self.size = palette, size
        self.elements = [shapes.background(size, palette.code(background))]
        self.fonts: set[Font] = set()
        # Cells are painted over and over, so only their last state is written, at the end.
        self._tiles: dict[Pixel, Tile] = {}
        self._cells: tuple[Box, int, bytearray] | None = None
        self._under_cells = 0  # how many elements were there before the first cell
        self._as_tile: Tile | None = None

    def markup(self) -> str:
        elements = list(self.elements)
        if self._tiles:
            elements.insert(self._under_cells, tiled_cells(self._tiles))
        if self._cells:
            elements.insert(self._under_cells, plain_cells(*self._cells, self.palette.code))
        if self.fonts:
            elements.insert(0, element("style", font_faces(self.fonts)))
        width, height = self.size
        return element(
            "svg",
            "\n".join(["", *filter(None, elements), ""]),
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            fill="none",
            font_family=FAMILIES,
            text_rendering="geometricPrecision",
            style="font-kerning:none",
        )

    def new_tile(self, side: int, background: int) -> Self:
        return type(self)(self.palette, (side, side), background)

    def copy(self) -> Self:
        pen = copy(self)
        pen.elements, pen.fonts = list(self.elements), set(self.fonts)
        pen._tiles, pen._as_tile = dict(self._tiles), None
        return pen

    def as_tile(self) -> Tile:
        """Its words are set apart, so that tiles with different numbers share their shapes."""
        if self._as_tile is None:
            words = [part for part in self.elements if part.startswith("<text")]
            others = [part for part in self.elements if part not in words]
            self._as_tile = Tile(self.size[0], "".join(others), "".join(words))
        return self._as_tile

    def paste(self, tile: Self, corner: Pixel) -> None:
        self._under_cells = self._under_cells or len(self.elements)
        self._tiles[corner] = tile.as_tile()
        self.fonts |= tile.fonts

    def cells(self, area: Box, cols: int, colours: bytearray) -> None:
        self._under_cells = self._under_cells or len(self.elements)
        self._cells = (area, cols, colours.copy())

    def box(self, box: Box, radius: float, colour: int, under: int, outline: int = 0) -> None:
        if box.width > 0 and box.height > 0:
            self.elements.append(shapes.rounded(box, radius, self.palette.code(colour), outline))

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: float,
        colour: int,
        under: int,
        *,
        bold: bool = False,
        mono: bool = False,
        align: float = 0,
    ) -> None:
        code = self.palette.code(colour)
        self.elements.append(text_element(at, text, size, code, bold, align, mono))
        self.fonts |= fonts_of(text, bold, mono)

    def mark(self, mark: Mark, colour: int, under: int) -> None:
        self.elements.append(shapes.mark(mark, self.palette.code(colour)))

    def walls(self, walls: WallLines, colour: int) -> None:
        origin = complex(*walls.corner) + PIXEL_MIDDLE * walls.thickness
        lines = [
            [origin + complex(left, top), origin + complex(right, bottom)]
            for left, top, right, bottom in walls.lines
        ]
        code = self.palette.code(colour)
        self.elements.append(shapes.stroked(lines, walls.thickness, code, ends="square"))

    def lines(self, lines: list[list[Pixel]], width: int, colour: int, round_ends: bool) -> None:
        spots = [[complex(*pixel) + PIXEL_MIDDLE for pixel in line] for line in lines]
        ends = "round" if round_ends else None
        self.elements.append(shapes.stroked(spots, width, self.palette.code(colour), ends))

    def strokes(self, strokes: Strokes) -> None:
        code = self.palette.code(self.palette[strokes.colour])
        width = strokes.width + 1 / FINE  # as Pillow, which fills the dots on both edges
        self.elements.append(shapes.stroked(strokes.lines, width, code))
        self.elements.append(shapes.filled(strokes.heads, code))

    @contextmanager
    def sparing(self, box: Box) -> Iterator[None]:
        before = len(self.elements)
        yield
        self.elements[before:] = [shapes.with_hole("".join(self.elements[before:]), box, self.size)]
