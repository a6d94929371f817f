"""The markup of each shape. Colours are codes such as #27d17c."""

from collections.abc import Sequence

from dedale.drawing.marks import FINE, Mark
from dedale.drawing.pen import Box
from dedale.drawing.strokes import Line, Polygon
from dedale.drawing.svg.markup import element, id_of, path_data


def background(size: tuple[int, int], colour: str) -> str:
    """Its edges are crisp, so that no seam shows between tiles at any zoom."""
    return element("rect", width=size[0], height=size[1], fill=colour, shape_rendering="crispEdges")


def rounded(
    box: tuple[float, float, float, float], radius: float, colour: str, outline: float
) -> str:
    """An outline lies inside the box, whereas SVG draws astride the edge."""
    x, y, width, height = box
    if 2 * outline >= min(width, height):
        outline = 0
    radius = min(radius, width / 2, height / 2)
    return element(
        "rect",
        x=x + outline / 2,
        y=y + outline / 2,
        width=width - outline,
        height=height - outline,
        rx=max(0, radius - outline / 2) or None,
        fill=None if outline else colour,
        stroke=colour if outline else None,
        stroke_width=outline or None,
    )


def mark(mark: Mark, colour: str) -> str:
    left, top, right, _ = mark.edges
    x, y, side = left / FINE, top / FINE, (right + 1 - left) / FINE
    thickness = mark.thickness / FINE
    if mark.shape == "cross":
        arms = [
            [complex(x, y), complex(x + side, y + side)],
            [complex(x + side, y), complex(x, y + side)],
        ]
        return stroked(arms, thickness, colour)
    radius = side / 2 if mark.shape == "disc" else mark.radius / FINE
    return rounded((x, y, side, side), radius, colour, thickness)


def stroked(lines: Sequence[Line], width: float, colour: str, ends: str | None = None) -> str:
    if not any(lines):
        return ""
    return element(
        "path",
        d=path_data(lines),
        stroke=colour,
        stroke_width=width,
        stroke_linecap=ends,
        stroke_linejoin="round",
    )


def filled(polygons: Sequence[Polygon], colour: str) -> str:
    return element("path", d=path_data(polygons), fill=colour) if polygons else ""


def with_hole(content: str, hole: Box, size: tuple[int, int]) -> str:
    """A mask shows what lies under its white, and hides what lies under its black."""
    shades = background(size, "#ffffff") + rounded(hole, 0, "#000000", 0)
    name = id_of(shades)
    return element("mask", shades, id=name) + element("g", content, mask=f"url(#{name})")
