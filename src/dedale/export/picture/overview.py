"""The picture of a search too large to replay: visited cells shaded by order, and the path."""

from typing import BinaryIO

from PIL import Image, ImageColor, ImageDraw, ImageOps

from dedale.drawing.fonts import Font
from dedale.drawing.pillow.coverage import face
from dedale.export.options import MIN_SIDE, Look, Options, checked_size
from dedale.language import DedaleError, say
from dedale.page import themes
from dedale.solver.exploration import SHADES, Exploration
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL

MIN_MAZE_SIDE, MIN_WIDTH = 1024, 650
HEADER = 96  # in units of the design, of which the picture is at least MIN_WIDTH wide
MAX_THICK_PATH = 100_000


def write(
    file: BinaryIO, maze: Maze, exploration: Exploration, look: Look, options: Options
) -> None:
    if options.step is not None:
        raise DedaleError("error.no_steps")
    if options.code:
        raise DedaleError("error.no_code")
    options.check("png")
    colours = themes()[look.theme]
    cells = cells_picture(maze, exploration, colours)
    zoom = max(1, MIN_MAZE_SIDE // max(cells.size))
    width, height = cells.width * zoom, cells.height * zoom
    if not options.board_only:
        width = max(width, MIN_WIDTH)
        height += round(HEADER * unit_of(width))
    width, height = checked_size((max(width, MIN_SIDE), max(height, MIN_SIDE)), options)
    top = 0 if options.board_only else min(height // 2, round(HEADER * unit_of(width)))

    pitch = min(width / cells.width, (height - top) / cells.height)
    size = (max(1, round(cells.width * pitch)), max(1, round(cells.height * pitch)))
    board = cells.resize(size, Image.Resampling.NEAREST if pitch >= 1 else Image.Resampling.BOX)
    draw_path(board, maze, exploration, colours)
    picture = Image.new("RGB", (width, height), colours["panel"])
    picture.paste(board, ((width - board.width) // 2, (top + height - board.height) // 2))
    if top:
        draw_header(picture, exploration, look, top / HEADER)
    picture.save(file, "PNG", compress_level=3)


def unit_of(width: int) -> float:
    return max(min(1, width / MIN_WIDTH), width / 900)


def shaded(shades: Image.Image, colours: dict[str, str]) -> Image.Image:
    return ImageOps.colorize(shades, colours["waiting"], colours["visited"], whitepoint=SHADES)


def cells_picture(maze: Maze, exploration: Exploration, colours: dict[str, str]) -> Image.Image:
    """A cell takes one pixel; or two, to leave room for thin walls."""
    size = (maze.cols, maze.rows)

    def where(values: bytes, bits: int) -> Image.Image:
        levels = bytes(255 if value & bits else 0 for value in range(256))
        return Image.frombytes("L", size, values.translate(levels))

    shades = exploration.shades()
    ground = Image.frombytes("P", size, maze.costs)
    free, mud = (Image.new("RGB", (1, 1), colours[name]) for name in ("free", "mud"))
    muds = b"".join(Image.blend(free, mud, cost / 8).tobytes() for cost in range(9))
    ground.putpalette(bytes(ImageColor.getrgb(colours["wall"])) + muds)
    picture = ground.convert("RGB")
    picture.paste(shaded(Image.frombytes("L", size, shades), colours), mask=where(shades, 255))
    if maze.thin_walls is None:
        return picture
    right, below = (where(maze.thin_walls, bit).tobytes() for bit in (RIGHT_WALL, DOWN_WALL))
    walls = bytearray()
    for at in range(0, len(right), maze.cols):
        through, under = bytearray(2 * maze.cols), bytearray(b"\xff" * 2 * maze.cols)
        through[1::2], under[::2] = right[at : at + maze.cols], below[at : at + maze.cols]
        walls += through + under
    picture = picture.resize((2 * maze.cols, 2 * maze.rows), Image.Resampling.NEAREST)
    picture.paste(colours["wall"], mask=Image.frombytes("L", picture.size, bytes(walls)))
    return picture


def draw_path(
    board: Image.Image, maze: Maze, exploration: Exploration, colours: dict[str, str]
) -> None:
    draw, pitch, path = ImageDraw.Draw(board), board.width / maze.cols, exploration.result.path
    middle = 0.5 if maze.thin_walls is None else 0.25

    def point(cell: Cell) -> tuple[int, int]:
        return int((cell[1] + middle) * pitch), int((cell[0] + middle) * pitch)

    points = [point(cell) for cell in path]
    thickness = max(1, max(board.size) // 350) if len(path) < MAX_THICK_PATH else 1
    if thickness > 1:
        draw.line(points, colours["ink"], thickness + 2)
    draw.line(points, colours["solution"], thickness)
    radius = max(6, max(board.size) // 90)
    for letter, end in ("S", maze.start), ("E", maze.goal):
        if end is None:
            continue
        x, y = (
            max(radius, min(at, side - radius))
            for at, side in zip(point(end), board.size, strict=True)
        )
        draw.circle((x, y), radius, colours["badge"], colours["solution"], max(1, radius // 8))
        draw.text((x, y), letter, colours["mark"], face(radius * 1.25, Font(bold=True)), "mm")


def draw_header(picture: Image.Image, exploration: Exploration, look: Look, unit: float) -> None:
    draw, colours, result = ImageDraw.Draw(picture), themes()[look.theme], exploration.result
    language = look.language

    def text(x: float, y: float, words: str, size: int, colour: str) -> float:
        font = face(size * unit, Font(bold=False))
        draw.text((x * unit, y * unit), words, colours[colour], font, "lm")
        return x + draw.textlength(words, font) / unit

    title = " ".join((look.title or say(language, f"{result.algorithm}.title")).split())
    text(16, 22, title[:200], 18, "text")
    if result.found:
        outcome, colour = "result.outcome", "foundText"
    elif result.run.where.goal:
        outcome, colour = "step.no_path", "retreatingText"
    else:
        outcome, colour = "step.all_visited", "foundText"
    text(16, 48, say(language, outcome, **vars(result)), 13, colour)
    x = text(16, 75, say(language, "result.first_visits"), 12, "muted") + 8
    scale = Image.frombytes("L", (SHADES, 1), bytes(range(1, SHADES + 1)))
    bar = shaded(scale, colours).resize((max(1, round(160 * unit)), max(1, round(10 * unit))))
    picture.paste(bar, (round(x * unit), round(70 * unit)))
    text(x + 168, 75, say(language, "result.last_visits"), 12, "muted")
