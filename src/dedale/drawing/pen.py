"""What the drawing routine may ask of a pen. Lengths are in pixels."""

from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, Self

from dedale.drawing.marks import Mark
from dedale.drawing.palette import Palette
from dedale.drawing.strokes import Strokes
from dedale.drawing.walls import WallLines

Pixel = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Pen(Protocol):
    """Draws on a picture of its own.

    Colours are entries of the palette. `under` is the colour that is drawn over: a picture of 256
    colours needs it to smooth an edge.
    """

    palette: Palette
    size: tuple[int, int]

    def __init__(self, palette: Palette, size: tuple[int, int], background: int) -> None: ...

    def new_tile(self, side: int, background: int) -> Self:
        """It gives a pen of the same kind, on a small square picture."""

    def copy(self) -> Self:
        """It gives a pen on a copy of this picture."""

    def paste(self, tile: Self, corner: Pixel) -> None:
        """Lays a finished tile on bare background, or in place of another."""

    def cells(self, area: Box, cols: int, colours: bytearray) -> None:
        """Fills the board with plain cells, row after row, in place of any earlier ones."""

    def box(self, box: Box, radius: float, colour: int, under: int, outline: int = 0) -> None:
        """It draws a rounded rectangle, or only that thickness of its edge."""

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
        """Writes with its middle height at `at`; align is 0 from the left, 1 from the right."""

    def mark(self, mark: Mark, colour: int, under: int) -> None:
        """It draws the mark of a tile."""

    def walls(self, walls: WallLines, colour: int) -> None:
        """It draws a maze's thin walls."""

    def lines(self, lines: list[list[Pixel]], width: int, colour: int, round_ends: bool) -> None:
        """Lines through the middles of pixels, for a maze's path."""

    def strokes(self, strokes: Strokes) -> None:
        """It draws smooth curves and arrows."""

    def sparing(self, box: Box) -> AbstractContextManager[None]:
        """What is drawn within this `with` leaves the box as it was."""
