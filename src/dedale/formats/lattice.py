"""Finds the cells in a picture: thin lines at a regular pitch, scaled blocks, or a pixel a cell."""

from dataclasses import replace
from itertools import groupby

from PIL import Image, ImageChops

from dedale.formats.border import is_bordered, rim
from dedale.formats.rooms import EAST, NORTH, SOUTH, WEST, rooms_sketch
from dedale.language import Sentence
from dedale.maze.sketch import Sketch

IS_DARK = [255] * 128 + [0] * 128
SYMBOLS = bytes.maketrans(b"\0\xff", b".#")
# From these pitches up, an edge may stray by a pixel, as it does once a picture is resized.
LOOSE_BLOCKS, LOOSE_LINES = 5, 10


def picture_sketch(picture: Image.Image) -> Sketch:
    walls = dark_pixels(picture)
    inside = walls.crop(walls.getbbox())
    bordered = is_bordered(inside.tobytes(), inside.width, empty={0})
    walls = inside if bordered else walls  # only a border tells a margin from floor
    across, down = edges_of(walls), edges_of(walls.transpose(Image.Transpose.TRANSPOSE))
    thickness = min(across[0], down[0]) if bordered and across and down else 0
    if thickness and (size := fit(walls, across, down, thickness)):
        return rooms(walls, *size, thickness)
    if size := fit(walls, across, down, 0):
        pitch = Sentence("read.blocks", {"pitch": walls.width / size[1]})
        return blocks(walls.resize(size[::-1], Image.Resampling.NEAREST), pitch)
    sketch = blocks(walls, Sentence("read.pixels"))
    return replace(sketch, gaps=middles_of_gaps(sketch)) if bordered else sketch


def dark_pixels(picture: Image.Image) -> Image.Image:
    """255 for a wall. Beside black walls, a strong colour such as red is a mark or a path."""
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    red, green, blue = flat.split()
    black = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(IS_DARK)
    dark = flat.convert("L").point(IS_DARK)
    return black if 2 * black.histogram()[255] > dark.histogram()[255] else dark


def edges_of(walls: Image.Image) -> list[int]:
    """The columns of pixels that differ from the one before."""
    changes = ImageChops.difference(walls, ImageChops.offset(walls, 1, 0)).getprojection()[0]
    return [x for x, changed in enumerate(changes) if changed and x]


def fit(
    walls: Image.Image, across: list[int], down: list[int], thickness: int
) -> tuple[int, int] | None:
    """The rows and columns of the coarsest lattice of square cells that explains every edge."""
    width, height = walls.width - thickness, walls.height - thickness
    for cols in range(2, width // 2 + 1):
        pitch = width / cols
        rows = round(height / pitch)
        if not across + down or (thickness and pitch < max(4, 2.5 * thickness)):
            break
        slack = max(1, pitch / 15) if pitch >= (LOOSE_LINES if thickness else LOOSE_BLOCKS) else 0
        slack = slack if thickness else min(slack, pitch % 1 > 0)
        if rows and abs(height / rows - pitch) <= bool(slack) * pitch / 20:
            axes = ((across, pitch), (down, height / rows))
            if all(stray(edge, step, thickness) <= slack for edges, step in axes for edge in edges):
                return rows, cols
    return None


def stray(edge: int, pitch: float, thickness: int) -> float:
    """How far an edge is from either side of the nearest line."""
    return min(abs(at - round(at / pitch) * pitch) for at in (edge, edge - thickness))


def locate(row: int, col: int) -> Sentence:
    return Sentence("place.room", {"cell": (row, col)})


def blocks(cells: Image.Image, remark: Sentence) -> Sketch:
    symbols = cells.tobytes().translate(SYMBOLS).decode()
    return Sketch(cells.height, cells.width, symbols, locate, remarks=(remark,))


def rooms(walls: Image.Image, rows: int, cols: int, thickness: int) -> Sketch:
    across, down = (walls.width - thickness) / cols, (walls.height - thickness) / rows

    def sample(right: float, below: float) -> bytes:
        """For each room, the pixel at that many half-rooms from its middle."""
        x, y = (thickness + right * across) / 2, (thickness + below * down) / 2
        return walls.transform(
            (cols, rows), Image.Transform.AFFINE, (across, 0, x, 0, down, y)
        ).tobytes()

    east, south, west, north = sample(1, 0), sample(0, 1), sample(-1, 0), sample(0, -1)
    sides = zip(north, east, south, west, strict=True)
    closed = bytes((n & NORTH) | (e & EAST) | (s & SOUTH) | (w & WEST) for n, e, s, w in sides)
    remark = Sentence("read.lines", {"pitch": across})
    symbols = sample(0, 0).translate(SYMBOLS).decode()
    return replace(rooms_sketch(closed, cols, locate), symbols=symbols, remarks=(remark,))


def middles_of_gaps(sketch: Sketch) -> list[int]:
    """A gap that is several pixels wide is one gap."""
    edge = groupby(rim(len(sketch.symbols), sketch.cols), sketch.symbols.__getitem__)
    gaps = [list(cells) for symbol, cells in edge if symbol == "."]
    return [cells[len(cells) // 2] for cells in gaps]
