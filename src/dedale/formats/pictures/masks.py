"""Measures masks: pictures whose pixels are 255 where something is, and 0 elsewhere."""

from random import Random

from PIL import Image

Mask = Image.Image
Box = tuple[int, int, int, int]  # left, top, right, bottom

FULL = 255
MAX_SAMPLED_ROWS = 200


def between(levels: Image.Image, low: float, high: float = FULL) -> Mask:
    return levels.point([FULL * (low <= level <= high) for level in range(256)])


def area(mask: Mask) -> int:
    return mask.histogram()[FULL]


def turned(mask: Mask) -> Mask:
    """Rows become columns, so that one rule serves both directions."""
    return mask.transpose(Image.Transpose.TRANSPOSE)


def column_shares(mask: Mask) -> list[float]:
    """It tells how much of each column is set, from 0 to 1."""
    return [level / FULL for level in mask.reduce((1, mask.height)).tobytes()]


def runs(mask: Mask, level: int) -> list[int]:
    """It gives the lengths of the stretches of that level, along a sample of the rows."""
    lengths = []
    for y in Random(0).sample(range(mask.height), min(mask.height, MAX_SAMPLED_ROWS)):
        stretches = mask.crop((0, y, mask.width, y + 1)).tobytes().split(bytes([FULL - level]))
        lengths += [len(stretch) for stretch in stretches[1:-1] if stretch]  # the ends are cut
    return lengths
