"""Pills, boxes and curves. A spot is a complex number: x + yj, with y downwards."""

from cmath import rect
from itertools import pairwise
from math import ceil, pi, tau
from typing import NamedTuple

STEP = 3  # between two spots of a curve
MAX_SPOTS = 120


class Shape(NamedTuple):
    """A shape is a box, or a pill if its ends are round."""

    middle: complex
    width: float
    height: float

    def distance_to(self, spot: complex) -> float:
        """The shape counts as a pill. It is negative inside."""
        away = spot - self.middle
        across = max(0, abs(away.real) - (self.width - self.height) / 2)
        return abs(complex(across, away.imag)) - self.height / 2

    def gap_to(self, other: "Shape") -> float:
        both = Shape(self.middle, self.width + other.width, self.height + other.height)
        return both.distance_to(other.middle)

    def beside(self, direction: complex, gap: float) -> complex:
        """It gives the spot that far outside the pill, in a direction of length 1."""
        shift = direction.real * (self.width - self.height) / 2
        return self.middle + shift + direction * (self.height / 2 + gap)

    def grown(self, by: float) -> "Shape":
        return Shape(self.middle, self.width + 2 * by, self.height + 2 * by)

    @property
    def corners(self) -> tuple[complex, complex]:
        half = complex(self.width, self.height) / 2
        return self.middle - half, self.middle + half


def curve(start: complex, end: complex, bend: float) -> list[complex]:
    """Its middle lies `bend` to the right of the straight way."""
    length = abs(end - start) or 1
    count = min(MAX_SPOTS, ceil(length / STEP))
    shares = (number / count for number in range(count + 1))
    return [start + (end - start) * complex(t, 4 * t * (1 - t) * bend / length) for t in shares]


def length_of(spots: list[complex]) -> float:
    return sum(abs(spot - following) for spot, following in pairwise(spots))


def loop(pill: Shape, direction: complex) -> list[complex]:
    """It gives a circle that leans against a pill, on that side."""
    radius = max(16, pill.height * 0.42)
    centre = pill.beside(direction, radius * 0.6)
    return [centre - direction * rect(radius, tau * number / 40) for number in range(41)]


def outside(spots: list[complex], one: Shape, other: Shape) -> list[complex]:
    """It gives the part of a curve that shows between two pills, from rim to rim."""
    shown = [n for n, z in enumerate(spots) if min(one.distance_to(z), other.distance_to(z)) > 0]
    if not shown:
        return []
    first, last = shown[0], shown[-1]
    start, end = (
        on_rim(one, spots[first - 1], spots[first]),
        on_rim(other, spots[last + 1], spots[last]),
    )
    return [start, *spots[first + 1 : last], end]


def on_rim(pill: Shape, inner: complex, outer: complex) -> complex:
    depth, height = -pill.distance_to(inner), pill.distance_to(outer)
    return inner + (outer - inner) * depth / (depth + height)


def rim_spot(pill: Shape, share: float) -> complex:
    """It gives the spot that far round a pill, clockwise from the top of its left end."""
    radius, straight = pill.height / 2, pill.width - pill.height
    half, share = divmod(2 * share, 1)
    along = share * (straight + pi * radius)
    spot = (
        min(along, straight)
        - straight / 2
        + rect(radius, max(0, along - straight) / radius - pi / 2)
    )
    return pill.middle + (-spot if half else spot)
