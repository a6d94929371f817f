"""How much of each pixel a shape or a letter covers, from 0 to 255."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import pairwise, product

from PIL import Image, ImageDraw, ImageFont

from dedale.drawing.fonts import STAND_IN, Font, advance, font_with, text_width
from dedale.drawing.marks import FINE, Mark
from dedale.drawing.pen import Pixel
from dedale.drawing.strokes import Line, Polygon, Strokes
from dedale.drawing.walls import WallLines

PATCH = 48  # strokes are drawn in squares of this side, so that a long one is cheap


@cache
def face(size: float, font: Font) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font.file, max(1, size), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def glyph(letter: str, size: float, bold: bool, mono: bool = False) -> tuple[Image.Image, int, int]:
    """It gives a letter's coverage, and where that begins from its middle left."""
    font = font_with(letter, bold, mono)
    if font is None:
        return glyph(STAND_IN, size, bold, mono)
    left, top, right, bottom = map(int, face(size, font).getbbox(letter, anchor="lm"))
    coverage = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(coverage).text((-left, -top), letter, 255, face(size, font), "lm")
    return coverage, left, top


def of_word(word: str, size: float, bold: bool, mono: bool = False) -> Image.Image:
    """The word has two pixels to spare on its left."""
    middle, x = int(size * 0.7) + 1, 2
    coverage = Image.new("L", (int(text_width(word, size, bold, mono)) + 5, 2 * middle))
    for letter in word:
        shape, left, top = glyph(letter, size, bold, mono)
        coverage.paste(255, (x + left, middle + top), shape)
        x += advance(letter, size, bold, mono)
    return coverage


def smooth(width: int, height: int, draw: Callable[[ImageDraw.ImageDraw], object]) -> Image.Image:
    """A shape is drawn several times larger, then reduced."""
    fine = Image.new("L", (width * FINE, height * FINE))
    draw(ImageDraw.Draw(fine))
    return fine.reduce(FINE)


@lru_cache(maxsize=256)
def of_box(width: int, height: int, radius: float, outline: int = 0) -> Image.Image:
    """A rounded rectangle, or its outline, is drawn small, and its middle is stretched."""
    small_width, small_height = (
        min(side, 2 * (int(radius) + outline) + 3) for side in (width, height)
    )
    corners = (0, 0, small_width * FINE - 1, small_height * FINE - 1)
    style = (None, 255, outline * FINE) if outline else (255, None, 0)
    shape = smooth(
        small_width,
        small_height,
        lambda d: d.rounded_rectangle(corners, int(radius * FINE), *style),
    )
    for length in (width, height):
        half = shape.width // 2
        longer = shape.crop((half, 0, half + 1, shape.height))
        longer = longer.resize((length, shape.height), Image.Resampling.NEAREST)
        longer.paste(shape.crop((0, 0, half, shape.height)))
        longer.paste(
            shape.crop((shape.width - half, 0, shape.width, shape.height)), (length - half, 0)
        )
        shape = longer.transpose(Image.Transpose.TRANSPOSE)
    return shape


def draw_mark(mark: Mark, draw: ImageDraw.ImageDraw) -> None:
    left, top, right, bottom = mark.edges
    style = (None, 255, mark.thickness) if mark.thickness else (255, None, 1)
    match mark.shape:
        case "box":
            draw.rounded_rectangle(mark.edges, mark.radius, *style)
        case "disc":
            draw.ellipse(mark.edges, *style)
        case "cross":
            draw.line([left, top, right, bottom], 255, mark.thickness)
            draw.line([right, top, left, bottom], 255, mark.thickness)


def of_mark(mark: Mark, size: tuple[int, int]) -> Image.Image:
    return smooth(*size, partial(draw_mark, mark))


def of_walls(walls: WallLines) -> Image.Image:
    mask = Image.new("1", walls.size)
    draw, far = ImageDraw.Draw(mask), walls.thickness - 1
    for left, top, right, bottom in walls.lines:
        draw.rectangle((left, top, right + far, bottom + far), 1)
    return mask


def of_strokes(strokes: Strokes) -> dict[Pixel, Image.Image]:
    """It gives each square that the strokes cross, by its corner."""
    polygons = [piece for line in strokes.lines for piece in pieces(line, strokes.width)]
    by_corner: dict[Pixel, list[Polygon]] = defaultdict(list)
    for polygon in [*polygons, *strokes.heads]:
        xs, ys = [int(z.real // PATCH) for z in polygon], [int(z.imag // PATCH) for z in polygon]
        for column, row in product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)):
            by_corner[column * PATCH, row * PATCH].append(polygon)
    return {
        corner: smooth(PATCH, PATCH, partial(fill, inside, complex(*corner)))
        for corner, inside in by_corner.items()
    }


def pieces(line: Line, width: float) -> list[Polygon]:
    """Each step is a four-sided piece. It shares a side with the next, so no seam shows."""
    sides = []
    for number, spot in enumerate(line):
        way = line[min(number + 1, len(line) - 1)] - line[max(number - 1, 0)] or 1
        aside = 1j * way / abs(way) * width / 2
        sides.append((spot + aside, spot - aside))
    return [[a, b, d, c] for (a, b), (c, d) in pairwise(sides)]


def fill(polygons: list[Polygon], origin: complex, draw: ImageDraw.ImageDraw) -> None:
    for polygon in polygons:
        corners = [(spot - origin) * FINE for spot in polygon]
        draw.polygon([(z.real // 1, z.imag // 1) for z in corners], 255)
