"""Reads and writes our own text form: a grid or a drawing, then a footer."""

import re

from dedale.language import DedaleError
from dedale.worlds.maze.flat import rows_of
from dedale.worlds.maze.footer import split_footer
from dedale.worlds.maze.moves import Cell
from dedale.worlds.maze.sketch import Sketch, check_row_lengths, numbered_lines, packed_sketch
from dedale.worlds.maze.thin_wall_text import is_drawing, read_drawing, write_drawing

TO_COSTS = bytes.maketrans(b"#. \0SE23456789", bytes([0, 1, 1, 1, 1, 1, *range(2, 10)]))
TO_SYMBOLS = bytes.maketrans(bytes(range(10)), b"#.23456789")
NOT_OURS = re.compile(r"[^#. \0SEse2-9]")
ROOMS = {"#": "##", "S": "S ", "E": "E "}
MARKS = {"start": "S", "goal": "E"}


def read_text(text: str) -> tuple[int, int, bytes, Cell | None, Cell | None, bytes | None]:
    """It gives the fields of a Maze, in their order."""
    lines, footer = split_footer(numbered_lines(text))
    sketch = footer.applied_to(read_drawing(lines) if is_drawing(lines) else packed_sketch(lines))
    if unknown := NOT_OURS.search(sketch.symbols):
        at = unknown.start()
        raise DedaleError(
            "error.not_our_symbol", place=sketch.place(at), symbol=sketch.spelling(at)
        )
    check_row_lengths(sketch, not_floor="#SE")
    symbols, ends = sketch.symbols.upper(), dict(sketch.ends)
    for name, mark in MARKS.items():
        if mark in symbols and name not in ends:
            ends[name] = divmod(
                only_mark(sketch, symbols, mark, f"error.second_{name}"), sketch.cols
            )
    costs = symbols.encode().translate(TO_COSTS)
    return sketch.rows, sketch.cols, costs, ends.get("start"), ends.get("goal"), sketch.thin_walls


def only_mark(sketch: Sketch, symbols: str, mark: str, error: str) -> int:
    """It gives the cell that bears a mark, of which there must not be two."""
    first = symbols.find(mark)
    if (second := symbols.find(mark, first + 1)) >= 0:
        raise DedaleError(error, mark=mark, place=sketch.place(second), first=sketch.place(first))
    return first


def write_text(
    cols: int, costs: bytes, start: Cell | None, goal: Cell | None, thin_walls: bytes | None
) -> str:
    symbols = bytearray(costs.translate(TO_SYMBOLS))
    footer = []
    for name, cell in (("start", start), ("goal", goal)):
        if cell is None:  # saying so keeps a reader from taking a gap in the border for it
            footer.append(f"{name}: none")
            continue
        row, col = cell
        if symbols[row * cols + col] == ord("."):
            symbols[row * cols + col] = ord(MARKS[name])
        else:
            footer.append(f"{name}: {row},{col}")
    rows = rows_of(symbols.decode(), cols)
    if thin_walls is not None:
        digits = enumerate(re.sub(r"\D", "1", row) for row in rows)
        footer += [f"costs {number}: {row}" for number, row in digits if row.strip("1")]
        rows = write_drawing([[ROOMS.get(s, "  ") for s in row] for row in rows], thin_walls)
    return "\n".join([*rows, *footer, ""])
