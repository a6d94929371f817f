"""The optional lines after a grid, for what it cannot say: `start: 0,0` and `costs 3: 1151`."""

import re
from dataclasses import dataclass, replace

from dedale.language import DedaleError
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.moves import Cell
from dedale.worlds.maze.sketch import PAD, Lines, Sketch

END = re.compile(r"\s*(start|goal)\s*:\s*(?:(\d{1,9})\s*,\s*(\d{1,9})|none)\s*", re.IGNORECASE)
COSTS = re.compile(r"\s*costs\s+(\d{1,9})\s*:\s*([1-9]+)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Footer:
    ends: dict[str, Cell | None]
    costs: dict[int, tuple[int, str]]  # by line number: a row, and a digit for each of its cells

    def applied_to(self, sketch: Sketch) -> Sketch:
        cols = sketch.cols
        rows = rows_of(sketch.symbols, cols)
        for line, (row, digits) in self.costs.items():
            if row >= sketch.rows or len(digits) != cols:
                raise DedaleError("error.costs_line", line=line, last=sketch.rows - 1, cols=cols)
            cells = zip(rows[row], digits, strict=True)
            rows[row] = "".join(d if s in f" .{PAD}" and d != "1" else s for s, d in cells)
        return replace(sketch, symbols="".join(rows), ends=sketch.ends | self.ends)


def split_footer(lines: Lines) -> tuple[Lines, Footer]:
    rest, footer = {}, Footer({}, {})
    for number, line in lines.items():
        if end := END.fullmatch(line):
            footer.ends[end[1].lower()] = (int(end[2]), int(end[3])) if end[2] else None
        elif costs := COSTS.fullmatch(line):
            footer.costs[number] = (int(costs[1]), costs[2])
        else:
            rest[number] = line
    return rest, footer
