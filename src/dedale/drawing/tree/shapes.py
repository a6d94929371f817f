"""What a tree's pictures are made of, and how a pen draws that. Colours are the theme's names."""

from typing import NamedTuple

from dedale.drawing.pen import Box, Pen
from dedale.drawing.strokes import Strokes

LETTER, LINE_HEIGHT, FONT_SIZE = 8, 16, 13
LOOKS = {  # the fill, the rim and the words of each
    "path": ("visitedSoft", "visited", "exploringText"),
    "found": ("solutionSoft", "solution", "foundText"),
    "waiting": ("panel", "waiting", "link"),
    "finished": ("finishedSoft", "finished", "finishedText"),
    "undone": ("deadEndSoft", "deadEnd", "retreatingText"),
    "raised": ("deadEndSoft", "fault", "retreatingText"),
    "cached": ("violetSoft", "violet", "text"),
    "cut_off": ("panel", "sand", "text"),
    "dropped": ("panel", "edge", "muted"),
}
LIT = ("path", "found")


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class BoxShape(NamedTuple):
    area: Area
    radius: float
    colour: str
    under: str
    rim: int = 0  # with none, it is filled


class TextShape(NamedTuple):
    x: float
    y: float
    text: str
    colour: str
    under: str
    align: float = 0.5


class LineShape(NamedTuple):
    x: float
    y: float
    to_x: float
    to_y: float
    width: float
    colour: str


TreeShape = BoxShape | TextShape | LineShape


class Scene(NamedTuple):
    width: float
    height: float
    shapes: list[TreeShape]


def edge(start: tuple[float, float], end: tuple[float, float], look: str) -> LineShape:
    """It takes the look of the node that it leads to."""
    return LineShape(*start, *end, *((3, LOOKS[look][1]) if look in LIT else (1.5, "edge")))


def framed(area: Area, radius: float, look: str) -> list[TreeShape]:
    fill, rim, _ = LOOKS[look]
    inside = area.grown(-3 if look in LIT else -1)
    return [BoxShape(area, radius, rim, "panel"), BoxShape(inside, radius - 1, fill, rim)]


def halo(area: Area, radius: float, colour: str = "halo") -> BoxShape:
    return BoxShape(area.grown(4), radius + 4, colour, "panel", 3)


def width_of(text: str) -> int:
    return len(text) * LETTER


def draw_scene(pen: Pen, scene: Scene, room: Box, max_scale: float) -> None:
    """It is centred at the top of the room, as large as it fits."""
    if not scene.shapes:
        return
    fitting = min(max_scale, room.width / scene.width, room.height / scene.height)
    scale = max(1, int(fitting * LETTER)) / LETTER if fitting > 0.5 else fitting  # whole letters
    origin = complex(room.x + (room.width - scene.width * scale) / 2, room.y)
    for shape in scene.shapes:
        draw_shape(pen, shape, origin, scale)


def draw_shape(pen: Pen, shape: TreeShape, origin: complex, scale: float) -> None:
    def pixel(x: float, y: float) -> tuple[int, int]:
        return round(origin.real + x * scale), round(origin.imag + y * scale)

    palette = pen.palette
    match shape:
        case BoxShape((x, y, width, height), radius, colour, under, rim):
            (left, top), (right, bottom) = pixel(x, y), pixel(x + width, y + height)
            box = Box(left, top, max(1, right - left), max(1, bottom - top))
            pen.box(
                box,
                radius * scale,
                palette[colour],
                palette[under],
                rim and max(1, round(rim * scale)),
            )
        case TextShape(x, y, text, colour, under, align):
            colours = palette[colour], palette[under]
            pen.text(pixel(x, y), text, FONT_SIZE * scale, *colours, mono=True, align=align)
        case LineShape(x, y, to_x, to_y, width, colour):
            line = [origin + complex(x, y) * scale, origin + complex(to_x, to_y) * scale]
            pen.strokes(Strokes([line], max(1, width * scale), colour, "panel"))
