"""Reads the cells and the thin walls of a lattice, or refuses it if the picture disagrees."""

from dataclasses import dataclass
from math import ceil, floor

from PIL import Image, ImageChops

from dedale.formats.pictures.ink import Ink
from dedale.formats.pictures.lattice import ROUNDING, Axis, Band
from dedale.formats.pictures.masks import FULL, Mask, area, between, turned
from dedale.formats.room_walls import EAST, NORTH, SOUTH, WEST

MIN_FILL = 0.9 * FULL  # of a wall
MAX_MARK = 0.6 * FULL  # how much of a cell or of a doorway a letter may cover
MAX_NOISE = 0.1 * FULL  # a smooth enlargement rounds the corners
MAX_MARKS = 12


@dataclass(frozen=True)
class Cells:
    solid: Mask  # a pixel a cell
    closed: bytes | None = None  # for each room, the sum of its thin walls
    marks: int = 0  # cells with a letter, an arrow or a speck


def read_cells(ink: Ink, across: Axis, down: Axis) -> Cells | None:
    shares = cell_shares(ink.walls, across, down)
    solid, marked = between(shares, MIN_FILL), between(shares, MAX_NOISE, MIN_FILL)
    too_many_marks = area(marked) > min(MAX_MARKS, across.count * down.count / 4)
    if too_many_marks or is_in_doubt(shares) or has_barred_cell(ink.walls, shares, across, down):
        return None
    if across.thickness:
        closed = thin_walls(ink, across, down)
        return Cells(solid, closed, area(marked)) if closed else None
    has_grey_block = area(between(cell_shares(ink.halftones, across, down), MIN_FILL))
    return None if has_grey_block else Cells(solid, None, area(marked))


def is_in_doubt(shares: Image.Image) -> bool:
    """It tells whether some place holds too much ink for a letter, and too little for a wall."""
    return area(between(shares, MAX_MARK, MIN_FILL)) > 0


def has_barred_cell(walls: Mask, shares: Image.Image, across: Axis, down: Axis) -> bool:
    """A letter stays clear of a cell's sides. A stroke from side to side may bar the way."""
    columns, rows = across.cells(), down.cells()
    inked = [index for index, share in enumerate(shares.tobytes()) if 0 < share < MIN_FILL]
    for index in inked:
        left, right = pixels_of(columns[index % across.count], walls.width)
        top, bottom = pixels_of(rows[index // across.count], walls.height)
        if any(map(all, walls.crop((left, top, right, bottom)).getprojection())):
            return True
    return False


def thin_walls(ink: Ink, across: Axis, down: Axis) -> bytes | None:
    faint = ImageChops.lighter(ink.halftones, ink.colours)
    upright = upright_walls(ink.walls, faint, across, down)
    level = upright_walls(turned(ink.walls), turned(faint), down, across)
    if upright is None or level is None:
        return None
    cols, rows = across.count, down.count
    sides = {
        WEST: upright.crop((0, 0, cols, rows)),
        EAST: upright.crop((1, 0, cols + 1, rows)),
        NORTH: turned(level).crop((0, 0, cols, rows)),
        SOUTH: turned(level).crop((0, 1, cols, rows + 1)),
    }
    closed = Image.new("L", (cols, rows))
    for bit, side in sides.items():
        closed = ImageChops.add(closed, side.point([0] + [bit] * FULL))
    is_squared_paper = 2 * closed.histogram()[sum(sides)] > cols * rows
    return None if is_squared_paper else closed.tobytes()


def upright_walls(walls: Mask, faint: Mask, across: Axis, down: Axis) -> Mask | None:
    """Each place where a wall could stand, left or right of a room, gets a pixel."""
    shares = line_shares(walls, across, down)
    standing = between(shares, MIN_FILL)
    if is_in_doubt(shares) or has_faint_wall(faint, standing, across, down):
        return None
    return standing


def has_faint_wall(faint: Mask, standing: Mask, across: Axis, down: Axis) -> bool:
    """A grey or a red line between two clear rooms may be a wall too, or a door."""
    lines = ImageChops.subtract(between(line_shares(faint, across, down), MIN_FILL), standing)
    painted = between(cell_shares(faint, across, down), FULL / 4)
    for shift in (0, -1):
        beside = painted.crop((shift, 0, shift + lines.width, lines.height))
        lines = ImageChops.subtract(lines, beside)
    return area(lines.crop((1, 0, lines.width - 1, lines.height))) > 0


def line_shares(mask: Mask, across: Axis, down: Axis) -> Image.Image:
    """It measures along how much of each room's side there is a line, however thin."""
    lines = between(squeezed(turned(mask), across.lines()), 1)
    return squeezed(turned(lines), down.cells())


def cell_shares(mask: Mask, across: Axis, down: Axis) -> Image.Image:
    """Each cell gets a pixel, as light as the cell is full."""
    return turned(squeezed(turned(squeezed(mask, down.cells())), across.cells()))


def squeezed(picture: Image.Image, rows: list[Band]) -> Image.Image:
    """Each band of rows is averaged into one."""
    result = Image.new("L", (picture.width, len(rows)))
    for y, band in enumerate(rows):
        top, bottom = pixels_of(band, picture.height)
        result.paste(picture.reduce((1, bottom - top), (0, top, picture.width, bottom)), (0, y))
    return result


def pixels_of(band: Band, length: int) -> tuple[int, int]:
    """A band has the pixels whose middles are in it: at least one, and none outside the picture."""
    start, end = ceil(band[0] - 0.5 + ROUNDING), floor(band[1] + 0.5 - ROUNDING)
    start = min(max(start, 0), length - 1)
    return start, min(max(end, start + 1), length)
