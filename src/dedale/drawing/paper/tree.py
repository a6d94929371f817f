"""Draws a tree for paper, in millimetres. Each node is a small figure, and all are of one size."""

from collections.abc import Sequence

from dedale.drawing.paper.figure import BLACK, Figure
from dedale.drawing.svg.markup import element, number
from dedale.drawing.svg.shapes import stroked
from dedale.drawing.tree.folding import Item
from dedale.drawing.tree.layout import Placed, lay_out
from dedale.worlds import NONE

UNIT = 0.25  # the millimetres in a pixel of the layout
MARGIN, ABOVE = 0.3, 2


def draw_tree(
    parents: Sequence[int], nodes: Sequence[Figure | None], sideways: bool = False
) -> Figure:
    """The root comes first. A node that is None is not drawn, but keeps its place."""
    root = nodes[0]
    assert root
    size = complex(root.width, root.height)
    corners, whole = corners_of(parents, size, sideways)
    way_in = size.imag * 0.5j if sideways else size.real / 2  # from a node's corner
    way_out = size - way_in
    edges: list[list[complex]] = []
    parts: list[str] = []
    for node, corner, parent in zip(nodes, corners, parents, strict=True):
        if node is None:
            continue
        if parent != NONE:
            start, end = corners[parent] + way_out, corner + way_in
            is_fan = parents.count(parent) > 2  # whose straight edges would graze the nodes
            edges.append(elbow(start, end, sideways) if is_fan else [start, end])
        shift = f"translate({number(corner.real)} {number(corner.imag)})"
        parts.append(element("g", node.content, transform=shift, data_parent=parent))
    view = (-MARGIN, -ABOVE, whole.real + 2 * MARGIN, whole.imag + ABOVE + MARGIN)
    return Figure("\n".join([stroked(edges, 0.3, BLACK), *parts]), view, 1)


def elbow(start: complex, end: complex, sideways: bool) -> list[complex]:
    half = (end - start) / 2
    stem = half.real if sideways else half.imag * 1j
    return [start, start + stem, end - stem, end]


def fits(parents: Sequence[int], size: complex, sideways: bool, room: complex) -> bool:
    """It tells this without drawing. The size is that of a node."""
    _, whole = corners_of(parents, size, sideways)
    return whole.real + 2 * MARGIN <= room.real and whole.imag + ABOVE + MARGIN <= room.imag


def corners_of(
    parents: Sequence[int], size: complex, sideways: bool
) -> tuple[list[complex], complex]:
    """It gives each node's top left corner, and the size of the whole."""

    def turned(spot: complex) -> complex:
        return complex(spot.imag, spot.real) if sideways else spot

    box = turned(size) / UNIT
    boxes = [
        Placed(Item(node, 0, []), None, box.real, box.imag, []) for node in range(len(parents))
    ]
    for child, parent in zip(boxes[1:], parents[1:], strict=True):
        boxes[parent].children.append(child)
    whole = complex(*lay_out(boxes[:1]))
    corners = [complex(placed.x - box.real / 2, placed.y) for placed in boxes]
    return [turned(corner) * UNIT for corner in corners], turned(whole) * UNIT
