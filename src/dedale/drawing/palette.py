"""The 256 colours of a film: the theme's, exactly, and the blends that smooth their edges."""

import math
from collections.abc import Mapping

TRANSPARENT = 255
SHADES = 9  # steps from one colour to another across an edge
SHADE_OF = bytes(round(coverage * SHADES / 255) for coverage in range(256))
ALIKE = 8  # two blends closer than this share an entry


class Palette:
    def __init__(self, codes: Mapping[str, str]) -> None:
        """A theme gives a code, such as #27d17c, for each name."""
        self.colours: list[tuple[int, ...]] = []
        self._named = {}
        self._ramps: dict[tuple[int, int], bytes] = {}
        for name, code in codes.items():
            self._named[name] = len(self.colours)
            self.colours.append(tuple(bytes.fromhex(code.removeprefix("#"))))

    def __getitem__(self, name: str) -> int:
        return self._named[name]

    def code(self, entry: int) -> str:
        return f"#{bytes(self.colours[entry]).hex()}"

    def blend(self, under: int, over: int, share: float) -> int:
        """The entry for a mix of two others: a new one while there is room, else the nearest."""
        pairs = zip(self.colours[under], self.colours[over], strict=True)
        colour = tuple(round(a + (b - a) * share) for a, b in pairs)
        distances = [math.dist(colour, other) for other in self.colours]
        if min(distances) > ALIKE and len(self.colours) < TRANSPARENT:
            self.colours.append(colour)
            return len(self.colours) - 1
        return distances.index(min(distances))

    def ramp(self, under: int, over: int) -> bytes:
        """It gives a pixel's entry in the palette, for each coverage from 0 to 255."""
        if (under, over) not in self._ramps:
            shades = [under, *(self.blend(under, over, n / SHADES) for n in range(1, SHADES)), over]
            self._ramps[under, over] = SHADE_OF.translate(bytes(shades).ljust(256))
        return self._ramps[under, over]

    def to_bytes(self) -> bytes:
        return b"".join(map(bytes, self.colours)).ljust(3 * 256, b"\0")
