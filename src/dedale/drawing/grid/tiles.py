"""Draws one cell, as the page's board/tiles.js does."""

from functools import lru_cache

from dedale.drawing.fonts import text_width
from dedale.drawing.frame import Appearance
from dedale.drawing.marks import aside, mark_of
from dedale.drawing.pen import Box, Pen
from dedale.language import format_value

MIN_SIDE_WITH_NUMBER = 15
MIN_SIDE_WITH_SUM = 30
MIN_SIDE_WITH_VALUE, MIN_VALUE_SIZE = 20, 11


class Tiles:
    def __init__(self, pen: Pen, size: int, language: str, flat: bool = False) -> None:
        """`flat` is for rooms among thin walls, which lie close together."""
        self.pen, self.size, self.language, self.flat = pen, size, language, flat
        self.gap = max(1, round(size * 0.05))
        self.of = lru_cache(maxsize=2048)(self._numbered)
        self.blank = lru_cache(maxsize=None)(self._draw)

    @property
    def max_numbers(self) -> int:
        """A cell has room for no number, for one, or for a sum and its two terms."""
        if self.size < MIN_SIDE_WITH_NUMBER:
            return 0
        return 1 if self.size < MIN_SIDE_WITH_SUM else 3

    def fill(self, look: Appearance) -> int:
        palette = self.pen.palette
        if look.colour != "mud":
            return palette[look.colour]
        return palette.blend(palette["free"], palette["mud"], 0.3 + 0.7 * (look.cost - 2) / 7)

    def _numbered(self, look: Appearance) -> Pen:
        size = self.size
        if look.value:
            return self._with_value(look)
        if not self.max_numbers or not (look.numbers or look.colour == "mud"):
            return self.blank(look._replace(numbers=()))
        mark = "frame" if look.colour == "waiting" else "none"
        tile = self.blank(Appearance(look.colour, mark, cost=look.cost)).copy()
        texts = [format_value(round(number, 1), self.language) for number in look.numbers]
        whole = all(number == int(number) for number in look.numbers)
        large = texts[0] if texts else ""
        terms = ("+" if whole else "|").join(texts[1 : self.max_numbers])
        small = terms if texts else f"×{look.cost}"
        lines = [
            (large, 0.36, 0.39 if small else 0.5, True),
            (small, 0.25, 0.7 if large else 0.5, False),
        ]
        for text, share, height, bold in lines:
            points = max(8, round(size * share))
            while points > 4 and text_width(text, points, bold) > size * 0.76:
                points -= 1
            colours = self.pen.palette["ink"], self.fill(look)
            tile.text((size / 2, size * height), text, points, *colours, bold=bold, align=0.5)
        return tile

    def _with_value(self, look: Appearance) -> Pen:
        """The value takes the middle, so the mark goes round it or into a corner."""
        size, palette, text = self.size, self.pen.palette, look.value
        tile = self.blank(look._replace(mark=aside(look.mark), value="")).copy()
        points = max(13, round(size * 0.36))
        while points > MIN_VALUE_SIZE and text_width(text, points, True) > size * 0.8:
            points -= 1
        while len(text) > 1 and text_width(text, points, True) > size * 0.8:
            text = text[:-2] + "…"
        is_wall = look.colour == "wall"
        colours = palette["mark" if is_wall else "ink"], self.fill(look)
        tile.text((size / 2, size / 2), text, points, *colours, bold=True, align=0.5)
        return tile

    def _draw(self, look: Appearance) -> Pen:
        palette, size, gap = self.pen.palette, self.size, self.gap
        fill, panel = self.fill(look), palette["panel"]
        tile = self.pen.new_tile(size, palette["joint"] if self.flat else panel)
        gaps = 2 * gap if size >= 20 else gap
        side = size - 1 if self.flat else size - gaps
        roundness = 0 if self.flat else 0.19
        if size >= 20 and not self.flat:
            shifted = gap + max(1, round(gap * 0.6))
            tile.box(Box(shifted, shifted, side, side), side * 0.19, palette["shadow"], panel)
        corner, under = (size - side) // 2, panel
        if look.cost > 1 and look.colour != "mud":  # a rim of mud stays in sight
            tile.box(Box(corner, corner, side, side), side * roundness, palette["mud"], under)
            rim = max(1, round(size * 0.09))
            corner, side, under = corner + rim, side - 2 * rim, palette["mud"]
        tile.box(Box(corner, corner, side, side), side * roundness, fill, under)
        colour = {"square": "wallInner", "dot": "mark", "cross": "mark"}.get(look.mark, "ink")
        if look.mark != "none":
            mark = mark_of(look.mark, size if size >= 20 else size - gap)
            tile.mark(mark, palette[colour], fill)
        return tile
