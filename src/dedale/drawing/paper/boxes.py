"""Draws small things for paper, in millimetres: a box, a disc, a table and a puzzle's state."""

from collections.abc import Sequence

from dedale.drawing.paper.figure import BLACK, GREY, WHITE, Figure, words
from dedale.drawing.svg.markup import element
from dedale.drawing.tree.puzzles import state_scene
from dedale.drawing.tree.shapes import FONT_SIZE, Area, BoxShape, TextShape

TEXT, SMALL_TEXT = 3.3, 2.6
AXIS = 4  # the room for the numbers of the rows and the columns
PIXEL = 0.22  # of the page's pictures
Rows = Sequence[Sequence[str]]


def frame(area: Area, fill: str = WHITE, line: float = 0.25) -> str:
    return element("rect", **area._asdict(), fill=fill, stroke=BLACK, stroke_width=line)


def box(area: Area, text: str, fill: str = WHITE) -> str:
    return frame(area, fill) + (words(complex(*area.middle), text, TEXT) if text else "")


def draw_disc(text: str, side: float) -> Figure:
    radius = side / 2
    rim = element("circle", cx=radius, cy=radius, r=radius, stroke=BLACK, stroke_width=0.3)
    return Figure(rim + words(radius * (1 + 1j), text, side / 2), (0, 0, side, side), 1)


def draw_table(rows: Rows, width: float, height: float, fill: str = WHITE) -> Figure:
    """The width and the height are those of a cell."""
    cells = [
        box(Area(col * width, row * height, width, height), text, fill)
        for row, texts in enumerate(rows)
        for col, text in enumerate(texts)
    ]
    return Figure("".join(cells), (0, 0, len(rows[0]) * width, len(rows) * height), 1)


def draw_board(rows: Rows, side: float, box_side: int) -> Figure:
    """It is a square table with numbered rows and columns, in boxes of that many cells, if any."""
    table, box_side = draw_table(rows, side, side), box_side or len(rows)
    parts = [table.content]
    for place in range(len(rows)):
        for middle in complex((place + 0.5) * side, -2), complex(-2, (place + 0.5) * side):
            parts.append(words(middle, str(place), SMALL_TEXT))
    length = box_side * side
    starts = [place * side for place in range(0, len(rows), box_side)]
    parts += [frame(Area(x, y, length, length), "none", 0.6) for x in starts for y in starts]
    whole = table.width + AXIS + 0.5
    return Figure("".join(parts), (-AXIS, -AXIS, whole, whole), 1)


def draw_state(picture: list[str], label: str) -> Figure:
    """It is the page's own picture, in which only water is shaded."""
    scene, parts = state_scene(picture, label, is_found=False), []
    for shape in scene.shapes:
        if isinstance(shape, BoxShape):
            parts.append(frame(shape.area, GREY if shape.colour == "waiting" else WHITE, 1))
        elif isinstance(shape, TextShape):
            parts.append(words(complex(shape.x, shape.y), shape.text, FONT_SIZE))
    return Figure("".join(parts), (-1, -1, scene.width + 2, scene.height + 2), PIXEL)
