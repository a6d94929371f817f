"""Segments and pills in the plane. A point is a complex number: x + yj, with y downwards."""

MAX_LETTERS = 18  # a longer name is cut on the board


def width_of(name: str) -> float:
    """A vertex is 1 high: a disc if its name is short, else a pill."""
    return 1 if len(name) <= 2 else 0.55 + 0.24 * min(len(name), MAX_LETTERS)


def side(a: complex, b: complex, point: complex) -> float:
    """It is positive on one side of the line from a to b, and negative on the other."""
    return ((b - a).conjugate() * (point - a)).imag


def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """It tells whether the segments ab and cd cross. To share an end is not to cross."""
    return side(a, b, c) * side(a, b, d) < -1e-9 and side(c, d, a) * side(c, d, b) < -1e-9


def distance_to_segment(point: complex, a: complex, b: complex) -> float:
    along = ((point - a) / (b - a)).real if a != b else 0
    if along <= 0:
        return abs(point - a)
    if along >= 1:
        return abs(point - b)
    return abs(point - a - along * (b - a))


def gap_to_edge(centre: complex, width: float, a: complex, b: complex) -> float:
    """The room between a vertex and the segment ab is negative if the segment goes through it."""
    if width == 1:
        return distance_to_segment(centre, a, b) - 0.5
    left, right = centre - (width - 1) / 2, centre + (width - 1) / 2
    if cross(left, right, a, b):
        return -0.5
    return min(distance_to_segment(left, a, b), distance_to_segment(right, a, b)) - 0.5


def gap_between(one: complex, width: float, other: complex, other_width: float) -> float:
    """It gives the room between two vertices; negative if they overlap."""
    across = abs(one.real - other.real) - (width + other_width) / 2 + 1
    return abs(complex(max(0, across), one.imag - other.imag)) - 1
