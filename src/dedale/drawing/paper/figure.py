"""What the drawings of a maze and of a graph share: black lines, and little else."""

from dataclasses import dataclass
from html import escape

from dedale.drawing.fonts import text_width
from dedale.drawing.svg.markup import element, number

BLACK, WHITE, PALE, GREY = "#000", "#fff", "#e6e6e6", "#bbb"
PAGE_WIDTH = 182  # in millimetres, within its margins
MEASURED_SIZE = 1000  # so large that rounding to pixels does not count


@dataclass(frozen=True)
class Figure:
    content: str
    view: tuple[float, float, float, float]  # left, top, width and height, in its own unit
    scale: float  # the millimetres in that unit

    @property
    def width(self) -> float:
        return self.view[2] * self.scale

    @property
    def height(self) -> float:
        return self.view[3] * self.scale

    def markup(self, label: str) -> str:
        return element(
            "svg",
            self.content,
            width=f"{number(self.width)}mm",
            height=f"{number(self.height)}mm",
            viewBox=" ".join(map(number, self.view)),
            fill="none",
            role="img",
            aria_label=label,
        )


def width_of(text: str, size: float, bold: bool = False) -> float:
    return text_width(text, MEASURED_SIZE, bold) * size / MEASURED_SIZE


def words(
    middle: complex, text: str, size: float, bold: bool = False, anchor: str = "middle"
) -> str:
    return element(
        "text",
        escape(text),
        x=middle.real,
        y=middle.imag + 0.36 * size,
        font_size=size,
        font_weight=600 if bold else None,
        text_anchor=anchor,
        fill=BLACK,
    )
