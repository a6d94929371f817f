"""The shapes of the marks that tell a cell's state without its colour."""

from typing import Literal, NamedTuple

FINE = 4  # a mark is measured in dots, this many to a pixel
Edges = tuple[float, float, float, float]


class Mark(NamedTuple):
    shape: Literal["box", "disc", "cross"]
    edges: Edges  # its first and last dots: left, top, right and bottom
    thickness: int = 0  # of its line; 0 if it is filled
    radius: float = 0  # of a box's corners


def mark_of(name: str, side: int) -> Mark:
    """The mark is drawn for a tile of that side, in pixels."""
    full = side * FINE

    def square(inset: float) -> Edges:
        near, far = full * inset, full * (1 - inset) - 1
        return near, near, far, far

    thick = round(full * 0.06)
    x, y, reach = full * 0.77, full * 0.23, full * 0.075
    marks = {
        "square": Mark("box", square(0.24), radius=full * 0.1),
        "frame": Mark("box", square(0.06), round(full * 0.03), radius=full * 0.16),
        "ring": Mark("disc", square(0.31), thick),
        "dot": Mark("disc", square(0.37)),
        "cross": Mark("cross", square(0.37), thick),
        "block": Mark("box", square(0.39)),
        "corner block": Mark("box", (x - reach, y - reach, x + reach, y + reach)),
        "corner dot": Mark("disc", (x - reach, y - reach, x + reach, y + reach)),
        "corner cross": Mark("cross", (full * 0.69, full * 0.15, full * 0.85, full * 0.31), thick),
    }
    return marks[name]


def aside(name: str) -> str:
    """The mark moves aside when the middle of its cell is taken."""
    if name in ("dot", "block", "cross"):
        return f"corner {name}"
    return "frame" if name == "ring" else "none"
