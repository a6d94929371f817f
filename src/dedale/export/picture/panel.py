"""A panel of the dashboard, drawn on in the design's units and with the theme's colour names."""

import re

from dedale.drawing.fonts import text_width
from dedale.drawing.pen import Box, Pen
from dedale.export.picture.layout import Layout

WORD = re.compile(r"(?:\(\d+, |[^ ])+")  # a cell such as (3, 4) is one word


class Panel:
    def __init__(self, layout: Layout, edges: tuple[int, int, int, int]) -> None:
        self.scale, self.area = layout.scale, layout.box(*edges)
        self.width = self.area.width / self.scale

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def place(self, x: float, y: float) -> tuple[int, int]:
        return self.area.x + round(x * self.scale), self.area.y + round(y * self.scale)

    def measure(self, text: str, size: float) -> float:
        return text_width(text, size * self.scale) / self.scale

    def draw(self, pen: Pen) -> None:
        palette = pen.palette
        pen.box(self.area, 10 * self.scale, palette["panel"], palette["background"])

    def box(
        self,
        pen: Pen,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        colour: str,
        under: str = "panel",
        outline: int = 0,
    ) -> None:
        palette = pen.palette
        box = Box(*self.place(x, y), self.pixels(width), self.pixels(height))
        line = outline and self.pixels(outline)
        pen.box(box, radius * self.scale, palette[colour], palette[under], line)

    def text(
        self,
        pen: Pen,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = "text",
        under: str = "panel",
        align: float = 0,
    ) -> None:
        colours = pen.palette[colour], pen.palette[under]
        pen.text(self.place(x, y), text, size * self.scale, *colours, align=align)


def wrapped(panel: Panel, text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word in WORD.findall(text):
        used += panel.measure(f" {word}", size)
        if lines and used <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            used = panel.measure(word, size)
    return lines


def shortened(panel: Panel, text: str, size: float, room: float) -> str:
    """A user's text, whose length is not ours, is put on one line and cut if it must be."""
    text = re.sub(r"[\x00-\x20]+", " ", text[:400])
    while len(text) > 1 and panel.measure(text, size) > room + 0.01:
        text = text[:-2] + "…"
    return text
