"""Decides whether the walls are what is dark or what is light. Dark needs the least proof."""

from PIL import Image, ImageChops, ImageOps

from dedale.formats.pictures.grids import PictureGrid, open_grid, walled_grid
from dedale.formats.pictures.ink import inks, main_ink
from dedale.formats.pictures.masks import FULL, Mask, area
from dedale.formats.pictures.outline import outlines
from dedale.language import DedaleError
from dedale.worlds.maze.flat import rows_of

MAX_GAPS = 2
MAX_OBSTACLE_SHARE = 0.3  # of an open field
MIN_GENERATED_SIDE = 7


def maze_grid(grey: Image.Image, colours: Mask, dots: Mask) -> tuple[PictureGrid, bool]:
    """It gives the grid, and whether its walls are light."""
    dark_inks = list(inks(grey, colours, dots))
    dark = walled_grid(dark_inks)
    if dark and has_plain_outer_wall(dark):
        return dark, False
    light = walled_grid(inks(ImageChops.invert(grey), colours, dots))
    if light and has_plain_outer_wall(light):
        if light.cells.closed or has_posts(light):
            return light, True
        if not is_open_field(light):
            raise DedaleError("error.dark_or_light")
    grid = dark or open_grid(main_ink(grey, colours, dots))
    if grid:
        return grid, False
    has_outline = any(any(outlines(ink.walls)) for ink in dark_inks)
    raise DedaleError("error.no_lattice" if has_outline else "error.no_outline")


def has_plain_outer_wall(grid: PictureGrid) -> bool:
    """It is a line, or one block thick with two gaps at most. A thicker one may be a margin."""
    if grid.cells.closed:
        return True
    within = ImageOps.crop(grid.cells.solid, 1)
    is_thick = ImageChops.invert(within).getbbox() != (0, 0, *within.size)
    return not is_thick and len(grid.gaps()) <= MAX_GAPS


def has_posts(grid: PictureGrid) -> bool:
    """A generator puts a wall on every even row and column, and floor on every odd one."""
    rows = rows_of(grid.cells.solid.tobytes(), grid.across.count)
    posts = b"".join(row[::2] for row in rows[::2])
    rooms = b"".join(row[1::2] for row in rows[1::2])
    is_large = min(grid.cells.solid.size) >= MIN_GENERATED_SIDE
    return is_large and posts.count(0) <= MAX_GAPS and FULL not in rooms


def is_open_field(light: PictureGrid) -> bool:
    """Light all round a few dark obstacles is floor. Round a crowd of them, it may be a wall."""
    count = light.across.count * light.down.count
    return count - area(light.cells.solid) <= MAX_OBSTACLE_SHARE * count
