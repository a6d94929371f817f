"""Smooth lines and arrows, in pixels. They are drawn a tile at a time, so a long one is cheap."""

from cmath import rect
from collections import defaultdict
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image, ImageDraw

from dedale.export.picture.pen import FINE, Pen, Stamp, coverage_of

TILE = 48
HEAD_ANGLE = 0.42
Polygon = list[complex]


class Patch(NamedTuple):
    corner: tuple[int, int]
    stamp: Stamp


def line(spots: list[complex], width: float) -> list[Polygon]:
    """A four-sided piece for each step. Neighbouring pieces share a side, so no seam shows."""
    sides = []
    for number, spot in enumerate(spots):
        way = spots[min(number + 1, len(spots) - 1)] - spots[max(number - 1, 0)] or 1
        aside = 1j * way / abs(way) * width / 2
        sides.append((spot + aside, spot - aside))
    return [[a, b, d, c] for (a, b), (c, d) in pairwise(sides)]


def arrow(spots: list[complex], width: float, head: float) -> list[Polygon]:
    tip = spots[-1]
    shaft = list(spots)
    while len(shaft) > 1 and abs(shaft[-1] - tip) < head * 0.8:
        shaft.pop()
    back = shaft[-1] - tip or 1
    back /= abs(back)
    wings = [tip + back * rect(head, angle) for angle in (-HEAD_ANGLE, HEAD_ANGLE)]
    return [*line([*shaft, tip + back * head * 0.6], width), [tip, *wings]]


def patches_of(pen: Pen, polygons: list[Polygon], colour: str, under: str) -> list[Patch]:
    by_tile: dict[tuple[int, int], list[Polygon]] = defaultdict(list)
    for polygon in polygons:
        xs, ys = [int(z.real // TILE) for z in polygon], [int(z.imag // TILE) for z in polygon]
        for column, row in product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)):
            by_tile[column * TILE, row * TILE].append(polygon)
    patches = []
    for corner, inside in by_tile.items():
        coverage = coverage_of(TILE, TILE, partial(fill, inside, complex(*corner)))
        patches.append(Patch(corner, pen.stamp(coverage, pen.palette[colour], pen.palette[under])))
    return patches


def fill(polygons: list[Polygon], origin: complex, draw: ImageDraw.ImageDraw) -> None:
    for polygon in polygons:
        corners = [(spot - origin) * FINE for spot in polygon]
        draw.polygon([(z.real // 1, z.imag // 1) for z in corners], 255)


def paste(on: Image.Image, patches: list[Patch]) -> None:
    for corner, (pixels, mask) in patches:
        on.paste(pixels, corner, mask)
