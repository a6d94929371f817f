"""Keeps count of what lies where, so that each word goes where it hides the least."""

from collections import Counter
from itertools import product
from math import floor

from dedale.drawing.shapes import Shape

Square = tuple[int, int]
SIDE = 4  # of the squares that are counted
SHAPE_HARM = 4  # to hide a square of a vertex or of a word, where a square of an edge is 1


class Crowding:
    def __init__(self) -> None:
        self.lines: Counter[Square] = Counter()
        self.shapes: set[Square] = set()

    def add_line(self, spots: list[complex]) -> None:
        self.lines.update(set(map(square_of, spots)))

    def take_pill(self, pill: Shape) -> bool:
        """It takes a vertex's place, and tells whether that was free."""
        squares = [
            (x, y)
            for x, y in squares_of(pill)
            if pill.distance_to(complex(x + 0.5, y + 0.5) * SIDE) < 0
        ]
        is_clear = self.shapes.isdisjoint(squares)
        self.shapes.update(squares)
        return is_clear

    def harm(self, box: Shape, own_line: set[Square]) -> int:
        harm = 0
        for square in squares_of(box):
            harm += self.lines[square]
            if square in own_line:
                harm -= 1
            if square in self.shapes:
                harm += SHAPE_HARM
        return harm

    def clearest(self, boxes: list[Shape], own_line: list[complex]) -> Shape:
        """It gives the first of the boxes that hide the least. Its own line does not count."""
        own = set(map(square_of, own_line))
        return min(boxes, key=lambda box: self.harm(box, own))

    def take(self, box: Shape) -> bool:
        """It takes a word's place, and tells whether no vertex and no other word is there."""
        is_clear = self.shapes.isdisjoint(squares_of(box.grown(-SIDE / 2)))
        self.shapes.update(squares_of(box))
        return is_clear


def square_of(spot: complex) -> Square:
    return floor(spot.real / SIDE), floor(spot.imag / SIDE)


def squares_of(box: Shape) -> list[Square]:
    (left, top), (right, bottom) = map(square_of, box.corners)
    return list(product(range(left, right + 1), range(top, bottom + 1)))
