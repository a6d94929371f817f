"""Tells the pixels of the walls from those of the floor."""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageChops

from dedale.formats.pictures.masks import FULL, Box, Mask, area, between

MIN_COLOUR = 64  # between a pixel's strongest channel and its weakest
MIN_CONTRAST = 40


@dataclass(frozen=True)
class Ink:
    walls: Mask
    halftones: Mask  # about as far from the walls' tone as from the floor's
    colours: Mask  # taken for floor, whatever their tone

    def crop(self, box: Box) -> "Ink":
        return Ink(self.walls.crop(box), self.halftones.crop(box), self.colours.crop(box))


def coloured(picture: Image.Image) -> Mask:
    red, green, blue = picture.split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return between(ImageChops.subtract(strongest, weakest), MIN_COLOUR)


def inks(grey: Image.Image, colours: Mask, dots: Mask) -> Iterator[Ink]:
    """Colour is first floor, like a blue path between black walls; then not, for blue walls."""
    yield dark_ink(grey, colours)
    if colours != dots:
        yield dark_ink(grey, dots)


def main_ink(grey: Image.Image, colours: Mask, dots: Mask) -> Ink:
    """With no outer wall to go by, colour is floor unless most of what is dark is coloured."""
    black, dark = dark_ink(grey, colours), dark_ink(grey, dots)
    return black if 2 * area(black.walls) > area(dark.walls) else dark


def dark_ink(grey: Image.Image, colours: Mask) -> Ink:
    wall, floor = two_tones(grey.histogram(ImageChops.invert(colours)))
    middle, quarter = (wall + floor) / 2, (floor - wall) / 4
    grey = ImageChops.lighter(grey, colours)
    return Ink(between(grey, 0, middle), between(grey, middle - quarter, middle + quarter), colours)


def two_tones(histogram: list[int]) -> tuple[float, float]:
    """Otsu's method finds the two tones that best part the pixels, since walls may be grey."""
    count = sum(histogram)
    total = sum(level * pixels for level, pixels in enumerate(histogram))
    best, tones = 0.0, (0.0, float(FULL))
    dark_count = dark_total = 0
    for level, pixels in enumerate(histogram):
        dark_count += pixels
        dark_total += level * pixels
        if 0 < dark_count < count:
            dark, light = dark_total / dark_count, (total - dark_total) / (count - dark_count)
            spread = dark_count * (count - dark_count) * (light - dark) ** 2
            if spread > best and light - dark >= MIN_CONTRAST:
                best, tones = spread, (dark, light)
    return tones
