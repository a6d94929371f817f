"""Makes the sketch of a picture, with a remark on each thing that was inferred."""

from dataclasses import replace

from PIL import Image, ImageChops

from dedale.formats.pictures.dots import dots_of
from dedale.formats.pictures.grids import PictureGrid, pixel_grid
from dedale.formats.pictures.ink import coloured, main_ink
from dedale.formats.pictures.masks import Mask, area
from dedale.formats.pictures.outline import outlines
from dedale.formats.pictures.walls import maze_grid
from dedale.formats.room_walls import rooms_sketch
from dedale.language import Sentence
from dedale.worlds.maze import Cell
from dedale.worlds.maze.sketch import Sketch

SYMBOLS = bytes.maketrans(b"\0\xff", b".#")


def picture_sketch(picture: Image.Image, as_pixels: bool) -> Sketch:
    colours = coloured(picture)
    dots = dots_of(picture, colours)
    both_dots = Image.new("L", picture.size)
    for dot in dots.values():
        both_dots = ImageChops.lighter(both_dots, dot)
    if as_pixels:
        ink = main_ink(picture.convert("L"), colours, both_dots)
        grid, light = pixel_grid(ink, next(outlines(ink.walls), (0, 0, *picture.size))), False
    else:
        grid, light = maze_grid(picture.convert("L"), colours, both_dots)
    remarks = [] if as_pixels else [pitch_remark(grid)]
    remarks += inferences(grid, light)
    ends = dotted_ends(dots, grid)
    told = {end: Sentence(f"read.{end}_dot") for end in ends}
    return replace(sketch_of(grid), ends=dict(ends), told=told, remarks=tuple(remarks))


def sketch_of(grid: PictureGrid) -> Sketch:
    symbols = grid.cells.solid.tobytes().translate(SYMBOLS).decode()
    if grid.cells.closed:
        return replace(rooms_sketch(grid.cells.closed, grid.across.count, locate), symbols=symbols)
    gaps = grid.gaps() if grid.is_walled() else None
    return Sketch(grid.down.count, grid.across.count, symbols, locate, gaps=gaps)


def locate(row: int, col: int) -> Sentence:
    return Sentence("place.room", {"cell": (row, col)})


def dotted_ends(dots: dict[str, Mask], grid: PictureGrid) -> dict[str, Cell]:
    """It gives the cells under the dots, if both are on the floor or in front of a gap."""
    ends = {}
    for end, dot in dots.items():
        left, top, right, bottom = dot.getbbox() or grid.box
        row = grid.down.nearest((top + bottom) / 2 - grid.box[1])
        col = grid.across.nearest((left + right) / 2 - grid.box[0])
        is_reachable = area(dot.crop(grid.box)) or row * grid.across.count + col in grid.gaps()
        if is_reachable and not grid.cells.solid.getpixel((col, row)):
            ends[end] = row, col
    return ends if len(set(ends.values())) == 2 else {}


def pitch_remark(grid: PictureGrid) -> Sentence:
    if grid.across.pitch == 1:
        return Sentence("read.pixels")
    key = "read.lines" if grid.cells.closed else "read.blocks"
    return Sentence(key, {"pitch": grid.across.pitch})


def inferences(grid: PictureGrid, light: bool) -> list[Sentence]:
    remarks = [Sentence("read.light_walls" if light else "read.dark_walls")]
    if not grid.is_walled():
        remarks.append(Sentence("read.no_outer_wall"))
    if area(grid.ink.walls.crop(grid.box)) < area(grid.ink.walls):
        remarks.append(Sentence("read.surroundings"))
    if grid.cells.marks:
        remarks.append(Sentence("read.picture_marks"))
    if area(grid.ink.colours.crop(grid.box)):
        remarks.append(Sentence("read.colours"))
    return remarks
