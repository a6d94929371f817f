"""The pen that draws pixels, each of which is an entry of the palette."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from PIL import Image, ImageDraw

from dedale.drawing.fonts import text_width
from dedale.drawing.marks import Mark
from dedale.drawing.palette import Palette
from dedale.drawing.pen import Box, Pixel
from dedale.drawing.pillow import coverage
from dedale.drawing.pillow.stamps import Stamps
from dedale.drawing.strokes import Strokes
from dedale.drawing.walls import WallLines


class PillowPen:
    """`Pen` says what each method draws."""

    def __init__(self, palette: Palette, size: tuple[int, int], background: int) -> None:
        self.palette, self.size, self.stamps = palette, size, Stamps(palette)
        self.image = Image.new("L", size, background)

    def in_colour(self) -> Image.Image:
        self.image.putpalette(self.palette.to_bytes())
        return self.image

    def new_tile(self, side: int, background: int) -> Self:
        return self._on(Image.new("L", (side, side), background))

    def copy(self) -> Self:
        return self._on(self.image.copy())

    def _on(self, image: Image.Image) -> Self:
        """The new pen shares this one's stamps."""
        pen = object.__new__(type(self))
        pen.palette, pen.size, pen.stamps, pen.image = self.palette, image.size, self.stamps, image
        return pen

    def paste(self, tile: Self, corner: Pixel) -> None:
        self.image.paste(tile.image, corner)

    def cells(self, area: Box, cols: int, colours: bytearray) -> None:
        cells = Image.frombuffer("L", (cols, len(colours) // cols), colours)
        self.image.paste(cells.resize(area[2:], Image.Resampling.NEAREST), area[:2])

    def box(self, box: Box, radius: float, colour: int, under: int, outline: int = 0) -> None:
        if box.width > 0 and box.height > 0:
            pixels, mask = self.stamps.box(box.width, box.height, radius, outline, colour, under)
            self.image.paste(pixels, box[:2], mask)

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
        x = at[0] - align * text_width(text, size, bold, mono)
        for word in text.split(" "):
            pixels, mask = self.stamps.word(word, size, bold, mono, colour, under)
            self.image.paste(pixels, (round(x) - 2, round(at[1]) - pixels.height // 2), mask)
            x += text_width(f"{word} ", size, bold, mono)

    def mark(self, mark: Mark, colour: int, under: int) -> None:
        pixels, mask = self.stamps.coloured(coverage.of_mark(mark, self.size), colour, under)
        self.image.paste(pixels, mask=mask)

    def walls(self, walls: WallLines, colour: int) -> None:
        self.image.paste(colour, walls.corner, self.stamps.walls(walls))

    def lines(self, lines: list[list[Pixel]], width: int, colour: int, round_ends: bool) -> None:
        draw = ImageDraw.Draw(self.image)
        for line in lines:
            draw.line(line, colour, width)
            if round_ends:
                draw.circle(line[0], width // 2, colour)
                draw.circle(line[-1], width // 2, colour)

    def strokes(self, strokes: Strokes) -> None:
        for corner, (pixels, mask) in self.stamps.strokes(strokes).items():
            self.image.paste(pixels, corner, mask)

    @contextmanager
    def sparing(self, box: Box) -> Iterator[None]:
        spared = self.image.crop((box.x, box.y, box.x + box.width, box.y + box.height))
        yield
        self.image.paste(spared, box[:2])
