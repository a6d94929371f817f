"""Measures text in the bundled fonts, so that both pens lay it out alike. Lengths are in pixels."""

from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from dedale.drawing.woff import Metrics, read_metrics

FOLDER = Path(__file__).parents[1] / "page" / "fonts"  # browsers fetch the same files
STAND_IN = "?"  # for a letter that no bundled font has


class Font(NamedTuple):
    bold: bool
    more: bool = False  # what the page's font lacks: Greek, Cyrillic, rarer accents and ∞
    mono: bool = False  # for code

    @property
    def file(self) -> Path:
        if self.mono:
            return FOLDER / "JetBrainsMono-Regular.woff"
        name = "Inter-SemiBold" if self.bold else "Inter-Regular"
        return FOLDER / (f"{name}-more.woff" if self.more else f"{name}.woff")


MONO = Font(bold=False, mono=True)
MONO_WIDTH = 0.6  # of each of its letters, as a share of its size


@cache
def metrics(font: Font) -> Metrics:
    return read_metrics(font.file.read_bytes())


def font_with(letter: str, bold: bool, mono: bool = False) -> Font | None:
    if mono and letter in metrics(MONO).advances:
        return MONO
    for font in Font(bold), Font(bold, more=True):
        if letter in metrics(font).advances:
            return font
    return None


@lru_cache(maxsize=4096)
def advance(letter: str, size: float, bold: bool, mono: bool = False) -> int:
    """A letter's width is rounded as FreeType does: to 64ths of a pixel, then to a whole one."""
    if mono:  # even a letter from another font keeps to its column
        return round(size * MONO_WIDTH)
    font = font_with(letter, bold)
    if font is None:
        return advance(STAND_IN, size, bold)
    share = metrics(font).advances[letter] / metrics(font).units
    sixty_fourths = int(share * int(max(1, size) * 64) + 0.5)
    return (sixty_fourths + 32) // 64


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False, mono: bool = False) -> float:
    return sum(advance(letter, size, bold, mono) for letter in text)


def baseline(size: float, mono: bool = False) -> int:
    """It tells how far below a line's middle height its letters stand."""
    units, ascent, descent, _ = metrics(Font(bold=False, mono=mono))
    return (ceil(size * ascent / units) - ceil(size * descent / units) + 1) // 2
