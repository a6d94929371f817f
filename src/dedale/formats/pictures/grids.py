"""Finds a grid of cells in the ink: inside an outer wall, or over the whole picture."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from dedale.formats.border import is_bordered, rim
from dedale.formats.pictures.cells import Cells, read_cells
from dedale.formats.pictures.ink import Ink
from dedale.formats.pictures.lattice import Axis, lattices
from dedale.formats.pictures.masks import FULL, Box, Mask, area, runs, turned
from dedale.formats.pictures.outline import outlines
from dedale.formats.room_walls import open_rim

MAX_TINY_SIDE = 64  # too small to be a drawing of anything but its pixels
MAX_HALFTONE_SHARE = 0.05  # more, and the picture was smoothed or holds text
MIN_CLEAR_PITCH = 4  # nearly any drawing fits finer blocks
MIN_COMMON_SHARE = 0.1
MIN_ONE_CELL, MAX_ONE_CELL = 0.6, 1.4


@dataclass(frozen=True)
class PictureGrid:
    ink: Ink
    box: Box
    across: Axis  # counted from the box's corner
    down: Axis
    cells: Cells

    def is_walled(self) -> bool:
        solid = self.cells.solid.tobytes()
        return bool(self.cells.closed) or is_bordered(solid, self.across.count, empty={0})

    def gaps(self) -> list[int]:
        """It gives the middle of each opening in the outer wall."""
        if self.cells.closed:
            return open_rim(self.cells.closed, self.across.count)
        solid = self.cells.solid.tobytes()
        stretches = groupby(rim(len(solid), self.across.count), solid.__getitem__)
        openings = [list(cells) for wall, cells in stretches if not wall]
        return [cells[len(cells) // 2] for cells in openings]


def walled_grid(inks: Iterable[Ink]) -> PictureGrid | None:
    grids = (grid_in(ink, box, walled=True) for ink in inks for box in outlines(ink.walls))
    return next((grid for grid in grids if grid and grid.is_walled()), None)


def open_grid(ink: Ink) -> PictureGrid | None:
    """With no outer wall, nothing tells a margin from floor: all must be exact blocks."""
    grid = grid_in(ink, (0, 0, *ink.walls.size), walled=False)
    if grid is None or grid.cells.closed:
        return None
    has_margin = ink.walls.getbbox() != grid.box
    is_fine = grid.across.pitch < MIN_CLEAR_PITCH and max(ink.walls.size) > MAX_TINY_SIDE
    return None if has_margin and is_fine else grid


def grid_in(ink: Ink, box: Box, walled: bool) -> PictureGrid | None:
    part = ink.crop(box)
    tiny = max(ink.walls.size) <= MAX_TINY_SIDE
    crisp = area(part.halftones) <= MAX_HALFTONE_SHARE * area(part.walls)
    pixels = pixel_grid(ink, box)
    if crisp and is_convincing(part.walls, pixels.across, pixels.down):
        return pixels
    for across, down in lattices(part.walls, may_be_rough=walled and not tiny):
        cells = read_cells(part, across, down)
        if cells and is_convincing(part.walls, across, down):
            return PictureGrid(ink, box, across, down, cells)
    return pixels if crisp and tiny else None


def pixel_grid(ink: Ink, box: Box) -> PictureGrid:
    walls = ink.walls.crop(box)
    return PictureGrid(ink, box, Axis(0, 1, walls.width), Axis(0, 1, walls.height), Cells(walls))


def is_convincing(walls: Mask, across: Axis, down: Axis) -> bool:
    """It tells whether the picture's passages and walls have the width of these cells."""
    passages = widths(walls, 0, across, down)
    if across.thickness:
        return is_one_cell_wide(passages)
    blocks = widths(walls, FULL, across, down)
    if across.pitch < MIN_CLEAR_PITCH:  # lines of one pixel are not a maze of a pixel a cell
        return is_one_cell_wide(passages) and is_one_cell_wide(blocks)
    if not across.rough:
        return True
    is_ruled = bool(passages) and max(passages) < MAX_ONE_CELL  # a line parts every two blocks
    has_thin_walls = share_under(MIN_ONE_CELL, passages + blocks) > MIN_COMMON_SHARE
    return is_ruled or not has_thin_walls


def widths(walls: Mask, level: int, across: Axis, down: Axis) -> list[float]:
    """It measures the stretches of that level, in cells."""
    level_runs = [run / (across.pitch - across.thickness) for run in runs(walls, level)]
    return level_runs + [run / (down.pitch - down.thickness) for run in runs(turned(walls), level)]


def is_one_cell_wide(widths: list[float]) -> bool:
    return share_under(MAX_ONE_CELL, widths) > MIN_COMMON_SHARE


def share_under(limit: float, widths: list[float]) -> float:
    return sum(width < limit for width in widths) / max(1, len(widths))
