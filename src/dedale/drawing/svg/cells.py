"""Writes a maze's cells. Those that look alike share one drawing, or one path."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import NamedTuple

from dedale.drawing.pen import Box, Pixel
from dedale.drawing.svg.markup import element, id_of, path_data

MAX_COPIES = 2000  # a browser is slow to make more; a pattern is quick, but may print as pixels


class Tile(NamedTuple):
    side: int
    shapes: str
    words: str


def plain_cells(area: Box, cols: int, colours: bytearray, code_of: Callable[[int], str]) -> str:
    """The commonest colour is the ground. Each other is one path, with a stroke for each run."""
    rows = len(colours) // cols
    ((ground, _),) = Counter(colours).most_common(1)
    runs: dict[int, list[tuple[complex, complex]]] = defaultdict(list)
    for row in range(rows):
        end = complex(0, row + 0.5)
        for colour, run in groupby(colours[row * cols : (row + 1) * cols]):
            start, end = end, end + len(list(run))
            if colour != ground:
                runs[colour].append((start, end))
    parts = [element("rect", width=cols, height=rows, fill=code_of(ground))]
    for colour, lines in runs.items():
        parts.append(element("path", d=path_data(lines), stroke=code_of(colour)))
    placing = f"translate({area.x} {area.y}) scale({area.width / cols:g} {area.height / rows:g})"
    return element("g", "\n".join(parts), transform=placing, shape_rendering="crispEdges")


def tiled_cells(tiles: Mapping[Pixel, Tile]) -> str:
    alike: dict[tuple[str, int, Pixel], list[Pixel]] = defaultdict(list)
    words = []
    for (x, y), tile in tiles.items():
        lattice = (x % tile.side, y % tile.side)  # a sample in the legend is not on the board's
        alike[tile.shapes, tile.side, lattice].append((x, y))
        if tile.words:
            words.append(element("g", tile.words, transform=f"translate({x} {y})"))
    drawings, parts = {}, []
    for (shapes, side, _), corners in alike.items():
        if len(corners) > MAX_COPIES:
            parts.append(patterned(shapes, side, corners))
        else:
            name = id_of(shapes)
            drawings[name] = element("g", shapes, id=name)
            parts += [element("use", href=f"#{name}", x=x, y=y) for x, y in corners]
    return "\n".join([element("defs", "\n".join(drawings.values())), *parts, *words])


def patterned(shapes: str, side: int, corners: list[Pixel]) -> str:
    """It is one path, with a stroke for each run of tiles, painted with the tile as its pattern."""
    runs: list[list[complex]] = []
    for y, x in sorted((y, x) for x, y in corners):
        start = complex(x, y + side / 2)
        if runs and runs[-1][1] == start:
            runs[-1][1] += side
        else:
            runs.append([start, start + side])
    x, y = corners[0]
    name = id_of(f"{x} {y} {shapes}")
    pattern = element(
        "pattern", shapes, id=name, x=x, y=y, width=side, height=side, patternUnits="userSpaceOnUse"
    )
    paint = f"url(#{name})"
    return pattern + element(
        "path", d=path_data(runs), stroke=paint, stroke_width=side, shape_rendering="crispEdges"
    )
