"""Shapes and words in colour, each rendered once for a whole film and then stamped."""

from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PIL import Image

from dedale.drawing.palette import Palette
from dedale.drawing.pen import Pixel
from dedale.drawing.pillow import coverage
from dedale.drawing.strokes import Strokes

COVERED = bytes([0] * 15 + [255] * 241)


class Stamp(NamedTuple):
    pixels: Image.Image
    mask: Image.Image


class Stamps:
    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.word = lru_cache(maxsize=4096)(self._word)
        self.box = lru_cache(maxsize=64)(self._box)
        self.walls = lru_cache(maxsize=1)(coverage.of_walls)
        self._strokes: WeakKeyDictionary[Strokes, dict[Pixel, Stamp]] = WeakKeyDictionary()

    def coloured(self, covered: Image.Image, colour: int, under: int) -> Stamp:
        levels, size = covered.tobytes(), covered.size  # translate is far quicker than point
        pixels = Image.frombytes("L", size, levels.translate(self.palette.ramp(under, colour)))
        return Stamp(pixels, Image.frombytes("1", size, levels.translate(COVERED), "raw", "1;8"))

    def strokes(self, strokes: Strokes) -> dict[Pixel, Stamp]:
        """Each stamp comes with its corner, and is kept for as long as the strokes are."""
        stamps = self._strokes.get(strokes)
        if stamps is None:
            colour, under = self.palette[strokes.colour], self.palette[strokes.under]
            stamps = self._strokes[strokes] = {
                corner: self.coloured(covered, colour, under)
                for corner, covered in coverage.of_strokes(strokes).items()
            }
        return stamps

    def _box(
        self, width: int, height: int, radius: float, outline: int, colour: int, under: int
    ) -> Stamp:
        return self.coloured(coverage.of_box(width, height, radius, outline), colour, under)

    def _word(
        self, word: str, size: float, bold: bool, mono: bool, colour: int, under: int
    ) -> Stamp:
        return self.coloured(coverage.of_word(word, size, bold, mono), colour, under)
