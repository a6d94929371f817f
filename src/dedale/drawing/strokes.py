"""Smooth lines and arrows, in pixels."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

HEAD_ANGLE = 0.42
Line = list[complex]
Polygon = list[complex]


@dataclass(frozen=True, eq=False)
class Strokes:
    """Lines of one width and one colour. Whoever keeps them will see them drawn again quickly."""

    lines: Sequence[Line]
    width: float
    colour: str
    under: str
    heads: Sequence[Polygon] = ()


def dashes(spots: Line, length: float) -> list[Line]:
    """The line is cut into pieces of about that length, of which every other one is kept."""
    pieces, covered = [spots[:1]], 0.0
    for before, spot in pairwise(spots):
        pieces[-1].append(spot)
        covered += abs(spot - before)
        if covered >= length * len(pieces):
            pieces.append([spot])
    return [piece for piece in pieces[::2] if len(piece) > 1]


def arrow(spots: Line, head: float) -> tuple[Line, Polygon]:
    """An arrow is a shaft, and a head of that length."""
    tip = spots[-1]
    shaft = list(spots)
    while len(shaft) > 1 and abs(shaft[-1] - tip) < head * 0.8:
        shaft.pop()
    back = shaft[-1] - tip or 1
    back /= abs(back)
    wings = [tip + back * rect(head, angle) for angle in (-HEAD_ANGLE, HEAD_ANGLE)]
    return [*shaft, tip + back * head * 0.6], [tip, *wings]
