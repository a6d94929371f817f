"""Moving AI's `.map`: `.`, `G` and `S` for floor, `@`, `O`, `T` and `W` for walls."""

import re

from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.limits import check_size
from dedale.worlds.maze.sketch import Sketch, at_line

HEADER = re.compile(
    r"^\W*type +\w+\s+((?:(?:height|width) +\d{1,18}\s+){2})map\b", re.I | re.MULTILINE
)
# Swamp is walked on at no extra cost. Water cannot be entered from land.
MEANINGS = str.maketrans("GgSs@OoTtWw", "....#######")


def recognises(source: Source) -> re.Match[str] | None:
    return HEADER.search(source.text[:2000])


def read(source: Source) -> Sketch:
    header = recognises(source)
    if not header:
        raise DedaleError("error.not_that_kind", kind="movingai")
    size = {name: int(value) for name, value in re.findall(r"(\w+) +(\d+)", header[1].lower())}
    rows, cols = size.get("height", 0), size.get("width", 0)
    check_size(rows, cols)
    after = header.string.count("\n", 0, header.end()) + 1
    written = [(n, line.strip()) for n, line in source.lines.items() if n > after and line.strip()]
    for row, (number, line) in enumerate(written[: rows + 1]):
        odd = re.search(r"[^.GgSs@OoTtWw]", line)
        if odd and row < rows:
            raise DedaleError(
                "error.map_symbol", place=at_line(number, odd.start() + 1), symbol=ascii(odd[0])
            )
        if not odd and (len(line) != cols or row == rows):
            raise DedaleError("error.map_size", line=number, rows=rows, cols=cols)
    if len(written) < rows:
        raise DedaleError("error.map_size", line=max(source.lines), rows=rows, cols=cols)
    terrain = "".join(line for _, line in written[:rows])
    return Sketch(
        rows,
        cols,
        terrain.translate(MEANINGS),
        lambda row, col: at_line(written[row][0], col + 1),
        remarks=(Sentence("read.water"),) if "W" in terrain.upper() else (),
    )
