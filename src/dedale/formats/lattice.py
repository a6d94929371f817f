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
ENOUGH_EDGES = 4
SMOOTH_CORNER = 4  # in pixels


def picture_sketch(picture: Image.Image) -> Sketch:
    walls = dark_pixels(picture)
    inside = walls.crop(walls.getbbox())
    bordered = is_bordered(inside.tobytes(), inside.width, empty={0})
    walls = inside if bordered else walls  # only a border tells a margin from floor
    turned = walls.transpose(Image.Transpose.TRANSPOSE)
    across, down = edges_of(walls), edges_of(turned)
    thickness = border_thickness(walls) if bordered else 0
    # With a border and enough edges to go by, cells may be oblong and edges rough.
    loose = bordered and min(len(across), len(down)) >= ENOUGH_EDGES
    if thickness and (size := fit(walls, across, down, thickness, loose)):
        return rooms(walls, *size, thickness)
    size = fit(walls, across, down, 0, loose)
    if loose and not size and thickness > SMOOTH_CORNER:  # a smooth enlargement rounds the corners
        straight = (edges_of(each, longer_than=thickness // 2) for each in (walls, turned))
        size = fit(walls, next(straight), next(straight), 0, loose)
    if size:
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


def edges_of(walls: Image.Image, longer_than: int = 0) -> list[int]:
    """The columns of pixels that differ from the one before, along more than that many rows."""
    changes = ImageChops.difference(walls, ImageChops.offset(walls, 1, 0))
    for _ in range(min(longer_than, 40)):
        changes = ImageChops.darker(changes, ImageChops.offset(changes, 0, 1))
    return [x for x, changed in enumerate(changes.getprojection()[0]) if changed and x]


def border_thickness(walls: Image.Image) -> int:
    """How many columns at the left are mostly dark, or rows at the top if they are fewer."""
    profiles = (
        walls.resize(size, Image.Resampling.BOX) for size in ((walls.width, 1), (1, walls.height))
    )
    return min(next((at for at, dark in enumerate(p.tobytes()) if dark < 170), 0) for p in profiles)


def fit(
    walls: Image.Image, across: list[int], down: list[int], thickness: int, loose: bool
) -> tuple[int, int] | None:
    """The rows and columns of the coarsest lattice that explains every edge."""
    width, height = walls.width - thickness, walls.height - thickness
    widths, heights = (
        [
            count
            for count in range(1, length // 2 + 1)
            if explains(length / count, edges, thickness, loose)
        ]
        for length, edges in ((width, across), (height, down))
    )
    for cols in widths if across + down else []:
        rows = round(height * cols / width)
        if (
            cols > 1
            and rows in heights
            and abs(rows * width / (cols * height) - 1) < 0.03 * loose + 1e-9
        ):
            return (
                (heights[0], widths[0])
                if loose and cols != widths[0] and rows != heights[0]
                else (rows, cols)
            )
    return (heights[0], widths[0]) if loose and widths and heights else None


def explains(pitch: float, edges: list[int], thickness: int, loose: bool) -> bool:
    """Whether every edge lies on a line of that pitch, or as near as resizing would leave it."""
    slack = 0.0 if not loose or pitch < 2.5 else 0.55 if pitch < 5 else pitch * 0.21
    if thickness:
        slack = 0 if pitch < 10 else min(slack, max(1.0, pitch / 15))
        if pitch < max(4, 2.5 * thickness):
            return False
    offsets = ((edge + slack + 1e-6) % pitch for edge in edges)
    return all(offset <= thickness + 2 * slack + 2e-6 for offset in offsets)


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
