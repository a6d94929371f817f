"""Finds a maze's outer wall, among a margin, a title, axes and specks."""

from collections.abc import Iterator

from PIL import Image

from dedale.formats.border import BORDERED_SHARE
from dedale.formats.pictures.masks import FULL, Box, Mask, area, between, column_shares, turned

STRETCHES = 24  # no stroke of a title is as long as one of these parts of the picture
MIN_SIDE_SHARE = 0.6


def outlines(walls: Mask) -> Iterator[Box]:
    """The outermost rectangle of walls, then the next: the first may be the frame of a plot."""
    rest = walls.copy()
    for _ in range(2):
        box = outline(rest)
        if box is None:
            return
        if not goes_on_outside(walls, box):
            yield box
        left, top, right, bottom = inside(rest, box)
        inner, rest = rest.crop((left, top, right, bottom)), Image.new("L", walls.size)
        rest.paste(inner, (left, top))


def outline(walls: Mask) -> Box | None:
    """The outline goes round all the ink; or else round its long lines, leaving a title out."""
    inked = walls.getbbox()
    if inked is None or is_walled(walls.crop(inked)):
        return inked
    (left, right), (top, bottom) = long_lines(walls), long_lines(turned(walls))
    maze = walls.crop((left, top, right, bottom))
    holds_most_ink = 2 * area(maze) > area(walls)
    return (left, top, right, bottom) if holds_most_ink and is_walled(maze) else None


def long_lines(walls: Mask) -> tuple[int, int]:
    """The span runs from the first column to the last that holds long upright lines."""
    stretches = walls.reduce((1, max(1, walls.height // STRETCHES)))
    shares = column_shares(between(stretches, 0.9 * FULL))
    enough = MIN_SIDE_SHARE * max(shares)
    columns = [x for x, share in enumerate(shares) if share >= enough]
    return columns[0], columns[-1] + 1


def is_walled(walls: Mask) -> bool:
    """It tells whether walls run along all four sides."""
    columns, rows = column_shares(walls), column_shares(turned(walls))
    shares = [columns[0], columns[-1], rows[0], rows[-1]]
    return min(shares) >= MIN_SIDE_SHARE and sum(shares) >= BORDERED_SHARE * len(shares)


def inner_faces(walls: Mask) -> tuple[int, int]:
    """The left wall ends and the right one begins here. They may be thicker than the others."""
    solid = bytes(share >= MIN_SIDE_SHARE for share in column_shares(walls))
    start, end = solid.find(b"\1\0") + 1, solid.rfind(b"\0\1") + 1
    return (start, end) if start < end else (0, walls.width)


def inside(walls: Mask, box: Box) -> Box:
    maze = walls.crop(box)
    (left, right), (top, bottom) = inner_faces(maze), inner_faces(turned(maze))
    return box[0] + left, box[1] + top, box[0] + right, box[1] + bottom


def goes_on_outside(walls: Mask, box: Box) -> bool:
    """A wall may stick out: in a maze with one side open, the box would cut the last row.

    The tick of an axis is thinner than a wall.
    """
    left, top, right, bottom = box
    thinnest = min(abs(face - side) for face, side in zip(inside(walls, box), box, strict=True))
    thickness = max(1, round(0.7 * thinnest))
    strips = [
        walls.crop((left, top - thickness, right, top + 1)),
        walls.crop((left, bottom - 1, right, bottom + thickness)),
        turned(walls.crop((left - thickness, top, left + 1, bottom))),
        turned(walls.crop((right - 1, top, right + thickness, bottom))),
    ]
    filled = (bytes(share == 1 for share in column_shares(strip)) for strip in strips)
    return any(b"\1" * thickness in columns for columns in filled)
