"""Places boxes in a tidy tree: each subtree lies as close to the last as their outlines allow, and
a parent is centred over its children."""

from dataclasses import dataclass

from dedale.drawing.tree.cards import Card
from dedale.drawing.tree.folding import Item

GAP_ACROSS, GAP_DOWN = 10, 22
Outline = list[tuple[float, float]]  # a subtree's edges at each depth, from its root's middle


@dataclass
class Placed:
    item: Item
    card: Card | None
    width: float
    height: float
    children: list["Placed"]
    x: float = 0  # of its middle
    y: float = 0  # of its top


def lay_out(roots: list[Placed]) -> tuple[float, float]:
    """This moves them, and returns the size of the whole."""
    edges = [0, *(edge for level in side_by_side(roots) for edge in level)]
    for root in roots:
        root.x -= min(edges)
    top, level = 0.0, roots
    while level:
        for box in level:
            box.y = top
            for child in box.children:
                child.x += box.x
        top += max(box.height for box in level) + GAP_DOWN
        level = [child for box in level for child in box.children]
    return max(edges) - min(edges), max(0, top - GAP_DOWN)


def side_by_side(boxes: list[Placed]) -> Outline:
    """Each gets its x, from the middle of them all."""
    outline: Outline = []
    for box in boxes:
        own = [(-box.width / 2, box.width / 2), *side_by_side(box.children)]
        shared = zip(outline, own, strict=False)
        box.x = max([0, *(taken - left + GAP_ACROSS for (_, taken), (left, _) in shared)])
        for depth, (left, right) in enumerate(own):
            first = outline[depth][0] if depth < len(outline) else box.x + left
            outline[depth : depth + 1] = [(first, box.x + right)]
    middle = boxes[-1].x / 2 if boxes else 0
    for box in boxes:
        box.x -= middle
    return [(left - middle, right - middle) for left, right in outline]
