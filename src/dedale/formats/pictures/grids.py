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
from dedale.formats.rooms import open_rim

MAX_TINY_SIDE = 64  # too small to be a drawing of anything but its pixels
MAX_HALFTONE_SHARE = 0.05  # more, and the picture was smoothed or holds text
MIN_CLEAR_PITCH = 4  # nearly any drawing fits finer blocks
MIN_COMMON_SHARE = 0.1
MAX_NARROWER_SHARE = 0.25


@dataclass(frozen=True)
class Grid:
    ink: Ink
    box: Box
    across: Axis  # counted from the box's corner
    down: Axis
    cells: Cells

    def is_walled(self) -> bool:
        solid = self.cells.solid.tobytes()
        return bool(self.cells.closed) or is_bordered(solid, self.across.count, empty={0})

    def gaps(self) -> list[int]:
        """The middle of each opening in the outer wall."""
        if self.cells.closed:
            return open_rim(self.cells.closed, self.across.count)
        solid = self.cells.solid.tobytes()
        stretches = groupby(rim(len(solid), self.across.count), solid.__getitem__)
        openings = [list(cells) for wall, cells in stretches if not wall]
        return [cells[len(cells) // 2] for cells in openings]


def walled_grid(inks: Iterable[Ink]) -> Grid | None:
    grids = (grid_in(ink, box, walled=True) for ink in inks for box in outlines(ink.walls))
    return next((grid for grid in grids if grid and grid.is_walled()), None)


def open_grid(ink: Ink) -> Grid | None:
    """With no outer wall, nothing tells a margin from floor: all must be cells, and clean ones."""
    grid = grid_in(ink, (0, 0, *ink.walls.size), walled=False)
    if grid is None or grid.cells.marks or grid.cells.closed:
        return None
    has_margin = ink.walls.getbbox() != grid.box
    is_fine = grid.across.pitch < MIN_CLEAR_PITCH and max(ink.walls.size) > MAX_TINY_SIDE
    return None if has_margin and is_fine else grid


def grid_in(ink: Ink, box: Box, walled: bool) -> Grid | None:
    part = ink.crop(box)
    tiny = max(ink.walls.size) <= MAX_TINY_SIDE
    crisp = area(part.halftones) <= MAX_HALFTONE_SHARE * area(part.walls)
    pixels = pixel_grid(ink, box)
    if crisp and is_one_cell_wide(part.walls, pixels.across, pixels.down):
        return pixels
    for across, down in lattices(part.walls, may_be_rough=walled and not tiny):
        cells = read_cells(part, across, down)
        if cells and is_one_cell_wide(part.walls, across, down):
            return Grid(ink, box, across, down, cells)
    return pixels if crisp and tiny else None


def pixel_grid(ink: Ink, box: Box) -> Grid:
    walls = ink.walls.crop(box)
    return Grid(ink, box, Axis(0, 1, walls.width), Axis(0, 1, walls.height), Cells(walls))


def is_one_cell_wide(walls: Mask, across: Axis, down: Axis) -> bool:
    """Whether passages, or walls of blocks, are often one cell wide, and seldom less.

    Large exact blocks need neither. Small ones need both: a drawing in lines of one pixel is not
    a maze of a pixel a cell.
    """
    if not across.rough and not across.thickness and across.pitch >= MIN_CLEAR_PITCH:
        return True
    common = []
    for level in (0,) if across.thickness else (0, FULL):
        widths = [*in_cells(walls, level, across), *in_cells(turned(walls), level, down)]
        if sum(width < 0.6 for width in widths) > MAX_NARROWER_SHARE * len(widths):
            return False
        common.append(sum(width < 1.4 for width in widths) > MIN_COMMON_SHARE * len(widths))
    return any(common) if across.pitch >= MIN_CLEAR_PITCH else all(common)


def in_cells(walls: Mask, level: int, axis: Axis) -> list[float]:
    return [length / (axis.pitch - axis.thickness) for length in runs(walls, level)]
