"""Smooth shapes and text, each rendered once and then stamped. Lengths are in pixels."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from dedale.export.picture.palette import Palette
from dedale.page import FOLDER

FINE = 4  # a shape is drawn this many times larger, then reduced
NO_LETTER = "\uffff"
COVERED = bytes([0] * 15 + [255] * 241)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Stamp(NamedTuple):
    pixels: Image.Image
    mask: Image.Image


@cache
def font(size: float, bold: bool, more: bool = False) -> ImageFont.FreeTypeFont:
    """`more` is for what the page's font lacks: Greek, Cyrillic, rarer accents and ∞."""
    name = "Inter-SemiBold" if bold else "Inter-Regular"
    file = FOLDER / "fonts" / (f"{name}-more.woff" if more else f"{name}.woff")
    return ImageFont.truetype(file, max(1, size), layout_engine=ImageFont.Layout.BASIC)


@cache
def has_glyph(letter: str, more: bool) -> bool:
    face = font(20, False, more)
    drawn, missing = ((face.getlength(x), bytes(face.getmask(x))) for x in (letter, NO_LETTER))
    return drawn != missing


@lru_cache(maxsize=4096)
def glyph(letter: str, size: float, bold: bool) -> tuple[Image.Image, int, int, float]:
    """A letter's coverage, where that begins from its middle left, and its advance."""
    more = not has_glyph(letter, more=False)
    if more and not has_glyph(letter, more=True):
        return glyph("?", size, bold)
    face = font(size, bold, more)
    left, top, right, bottom = map(int, face.getbbox(letter, anchor="lm"))
    coverage = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(coverage).text((-left, -top), letter, 255, face, "lm")
    return coverage, left, top, face.getlength(letter)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(glyph(letter, size, bold)[3] for letter in text)


def coverage_of(
    width: int, height: int, draw: Callable[[ImageDraw.ImageDraw], object]
) -> Image.Image:
    fine = Image.new("L", (width * FINE, height * FINE))
    draw(ImageDraw.Draw(fine))
    return fine.reduce(FINE)


@lru_cache(maxsize=256)
def rounded(width: int, height: int, radius: float, outline: int = 0) -> Image.Image:
    """A rounded rectangle, or its outline. A small one is drawn, and its middle stretched."""
    small_width, small_height = (
        min(side, 2 * (int(radius) + outline) + 3) for side in (width, height)
    )
    corners = (0, 0, small_width * FINE - 1, small_height * FINE - 1)
    style = (None, 255, outline * FINE) if outline else (255, None, 0)
    shape = coverage_of(
        small_width,
        small_height,
        lambda d: d.rounded_rectangle(corners, int(radius * FINE), *style),
    )
    for length in (width, height):
        half = shape.width // 2
        longer = shape.crop((half, 0, half + 1, shape.height))
        longer = longer.resize((length, shape.height), Image.Resampling.NEAREST)
        longer.paste(shape.crop((0, 0, half, shape.height)))
        longer.paste(
            shape.crop((shape.width - half, 0, shape.width, shape.height)), (length - half, 0)
        )
        shape = longer.transpose(Image.Transpose.TRANSPOSE)
    return shape


class Pen:
    """Colours are palette entries. Edges blend into `under`, the colour that is drawn over."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self._word = lru_cache(maxsize=4096)(self._render_word)
        self._box = lru_cache(maxsize=64)(self._render_box)

    def stamp(self, coverage: Image.Image, colour: int, under: int) -> Stamp:
        levels, size = coverage.tobytes(), coverage.size  # translate is far quicker than point
        pixels = Image.frombytes("L", size, levels.translate(self.palette.ramp(under, colour)))
        return Stamp(pixels, Image.frombytes("1", size, levels.translate(COVERED), "raw", "1;8"))

    def box(
        self, on: Image.Image, box: Box, radius: float, colour: int, under: int, outline: int = 0
    ) -> None:
        if box.width > 0 and box.height > 0:
            pixels, mask = self._box(box.width, box.height, radius, outline, colour, under)
            on.paste(pixels, box[:2], mask)

    def text(
        self,
        on: Image.Image,
        at: tuple[float, float],
        text: str,
        size: float,
        colour: int,
        under: int,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """Writes with its middle height at `at`; align is 0 from the left, 1 from the right."""
        x = at[0] - align * text_width(text, size, bold)
        for word in text.split(" "):
            pixels, mask = self._word(word, size, bold, colour, under)
            on.paste(pixels, (round(x) - 2, round(at[1]) - pixels.height // 2), mask)
            x += text_width(f"{word} ", size, bold)

    def _render_box(
        self, width: int, height: int, radius: float, outline: int, colour: int, under: int
    ) -> Stamp:
        return self.stamp(rounded(width, height, radius, outline), colour, under)

    def _render_word(self, word: str, size: float, bold: bool, colour: int, under: int) -> Stamp:
        middle, x = int(size * 0.7) + 1, 2.0
        coverage = Image.new("L", (int(text_width(word, size, bold)) + 5, 2 * middle))
        for letter in word:
            shape, left, top, advance = glyph(letter, size, bold)
            coverage.paste(255, (round(x) + left, middle + top), shape)
            x += advance
        return self.stamp(coverage, colour, under)
