"""Turns, stretches and packs drawings so that they fill a board that is wider than tall."""

from cmath import rect
from functools import reduce
from math import sqrt, tau
from typing import NamedTuple

from dedale.worlds.graph.layout.topology import Places, Topology

ASPECT = 1.4
MAX_STRETCH = 1.45
TURNS = 72
MARGIN = 1.5  # between two components


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(centre: complex, width: float) -> "Bounds":
        x, y = centre.real, centre.imag
        return Bounds(x - width / 2, y - 0.5, x + width / 2, y + 0.5)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def joined(self, other: "Bounds") -> "Bounds":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Bounds(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def holds(self, point: complex) -> bool:
        return self.meets(point, point)

    def meets(self, a: complex, b: complex) -> bool:
        """It is False if the segment ab lies wholly beyond one side."""
        return not (
            (a.real < self.left and b.real < self.left)
            or (a.real > self.right and b.real > self.right)
            or (a.imag < self.top and b.imag < self.top)
            or (a.imag > self.bottom and b.imag > self.bottom)
        )


def bounds_of(places: Places, topology: Topology) -> Bounds:
    return reduce(Bounds.joined, (Bounds.around(z, topology.widths[v]) for v, z in places.items()))


def extent(places: Places, topology: Topology) -> float:
    """This is the height of the smallest board that holds them: the less, the larger they look."""
    bounds = bounds_of(places, topology)
    return max(bounds.width / ASPECT, bounds.height)


def moved(places: Places, by: complex) -> Places:
    return {vertex: point + by for vertex, point in places.items()}


def turned_and_stretched(places: Places, topology: Topology, first: int) -> Places:
    """It lies flat, with the first vertex on the left, where reading begins."""

    def flatness(turned: Places) -> float:
        bounds = bounds_of(turned, topology)
        return bounds.height * sqrt(bounds.height) * bounds.width

    turns = (rect(1, tau / 2 * number / TURNS) for number in range(TURNS))
    places = min(({v: z * turn for v, z in places.items()} for turn in turns), key=flatness)
    bounds = bounds_of(places, topology)
    lack = ASPECT * bounds.height / bounds.width
    across, down = min(max(1, lack), MAX_STRETCH), min(max(1, 1 / lack), MAX_STRETCH)
    if places[first].real > (bounds.left + bounds.right) / 2:
        across = -across
    if places[first].imag > (bounds.top + bounds.bottom) / 2:
        down = -down
    return {v: complex(z.real * across, z.imag * down) for v, z in places.items()}


def packed(parts: list[Places], topology: Topology) -> Places:
    """They go on shelves, the tallest first, at the width that fits the board best."""
    if not parts:
        return {}
    parts = sorted(parts, key=lambda part: -bounds_of(part, topology).height)
    widest = max(bounds_of(part, topology).width for part in parts)
    widths = (widest * 1.15**number for number in range(32))
    attempts = (on_shelves(parts, topology, width) for width in widths)
    return min(attempts, key=lambda places: extent(places, topology))


def on_shelves(parts: list[Places], topology: Topology, width: float) -> Places:
    places: Places = {}
    x = y = next_y = 0.0
    for part in parts:
        bounds = bounds_of(part, topology)
        if x and x + bounds.width > width:
            x, y = 0, next_y
        places |= moved(part, complex(x - bounds.left, y - bounds.top))
        x += bounds.width + MARGIN
        next_y = max(next_y, y + bounds.height + MARGIN)
    return places


def placed_beside(fixed: Places, others: Places, topology: Topology) -> Places:
    """The others go to the right or below, whichever fits the board best."""
    if not others:
        return fixed
    old, new = bounds_of(fixed, topology), bounds_of(others, topology)
    corners = complex(old.right + MARGIN, old.top), complex(old.left, old.bottom + MARGIN)
    attempts = (fixed | moved(others, corner - complex(new.left, new.top)) for corner in corners)
    return min(attempts, key=lambda places: extent(places, topology))
