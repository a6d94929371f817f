"""Marks where a learner's path goes wrong, as the page's board/fault.js does."""

from dedale.drawing.pen import Box, Pen
from dedale.drawing.shapes import Shape
from dedale.drawing.strokes import Strokes

BADGE = 18


def draw_fault(pen: Pen, nodes: list[Shape], scale: float) -> None:
    """It draws a ring round each node, the step between them if there are two, and a badge."""
    first, last, palette = nodes[0], nodes[-1], pen.palette
    way = last.middle - first.middle
    way /= abs(way) or 1
    step = [first.beside(way, 0), last.beside(-way, 0)]
    for colour, under, thickness in ("mark", "joint", 7), ("fault", "mark", 3.5):
        width = max(1, round(thickness * scale))
        if way:
            pen.strokes(Strokes([step], width, colour, under))
        for node in nodes:
            ring = box_of(node.grown(width / 2))
            pen.box(ring, ring.height / 2, palette[colour], palette[under], width)
    middle = sum(step) / 2 if way else first.beside(0.7 - 0.7j, 0)
    for colour, under, size in ("mark", "joint", BADGE + 4), ("fault", "mark", BADGE):
        side = 2 * round(size * scale / 2)
        pen.box(box_of(Shape(middle, side, side)), side / 2, palette[colour], palette[under])
    at = (middle.real, middle.imag)
    pen.text(at, "!", 14 * scale, palette["mark"], palette["fault"], bold=True, align=0.5)


def box_of(shape: Shape) -> Box:
    corner = shape.corners[0]
    return Box(round(corner.real), round(corner.imag), round(shape.width), round(shape.height))
