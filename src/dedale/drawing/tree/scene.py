"""Draws a tree as it stands at one step."""

from functools import lru_cache

from dedale.drawing.tree.cards import RADIUS, card_of, card_shapes
from dedale.drawing.tree.folding import Item, folded_tree, whole_tree
from dedale.drawing.tree.layout import GAP_DOWN, Placed, lay_out
from dedale.drawing.tree.shapes import (
    LINE_HEIGHT,
    Area,
    BoxShape,
    Scene,
    TextShape,
    TreeShape,
    edge,
    halo,
    width_of,
)
from dedale.trace.growth import Growth, Step
from dedale.worlds import NONE

PILL = LINE_HEIGHT + 2
MAX_WHOLE, MAX_WHOLE_DEPTH = 400, 100
MIN_SHARE = 0.55  # of a whole tree's width and height, that the room must hold
LaidOut = tuple[list[Placed], float, float]


def fold_text(item: Item) -> str:
    return "+…" if item.folded == NONE else f"+{item.folded}"


def placed_for(growth: Growth, item: Item) -> Placed:
    card = None if item.node == NONE else card_of(growth, item.node)
    children = [placed_for(growth, child) for child in item.children]
    pill = width_of(fold_text(item)) + PILL if item.folded else 0
    if card is None:
        return Placed(item, card, pill, PILL, children)
    return Placed(item, card, max(card.width, pill), card.height, children)


def laid_out(growth: Growth, items: list[Item]) -> LaidOut:
    roots = [placed_for(growth, item) for item in items]
    return roots, *lay_out(roots)


@lru_cache(maxsize=1)
def whole_layout(growth: Growth) -> LaidOut | None:
    """It is laid out once, so that its nodes appear in place."""
    is_small = growth.size <= MAX_WHOLE and max(growth.depths) <= MAX_WHOLE_DEPTH
    return laid_out(growth, whole_tree(growth)) if is_small else None


def tree_scene(growth: Growth, step: Step, room: tuple[float, float]) -> Scene:
    """A tree that is too large for the room is folded."""
    whole = whole_layout(growth)
    if whole and min(room[0] / whole[1], room[1] / whole[2]) >= MIN_SHARE:
        roots, width, height = whole
    else:
        levels = int(room[1] // (card_of(growth, growth.size - 1).height + GAP_DOWN))
        roots, width, height = laid_out(growth, folded_tree(growth, step, levels))
        height += PILL
    look_of, focus = growth.looks(step), growth.focus(step)
    paths_look = "found" if look_of(focus) == "found" else "path"
    edges: list[TreeShape] = []
    shapes: list[TreeShape] = []

    def draw(placed: Placed, above: Area | None) -> None:
        node, card, x, y = placed.item.node, placed.card, placed.x, placed.y
        if card and growth.opened[node] > step.position:
            return
        area = Area(x - placed.width / 2, y, placed.width, placed.height)
        folds_look = paths_look if placed.children else "finished"
        look = look_of(node) if card else folds_look
        if above:
            edges.append(edge((above.middle[0], above.y + above.height), (x, y), look))
        if card:
            shapes.extend(card_shapes(card, area, look, step.position))
            if node == growth.tree.culprit:
                shapes.append(halo(area, RADIUS, "deadEnd"))
            elif node == focus and not step.is_finished:
                shapes.append(halo(area, RADIUS))
        if placed.item.folded:
            shapes.extend(
                pill_shapes(fold_text(placed.item), x, y + area.height - 3 if card else y)
            )
        for child in placed.children:
            draw(child, area)

    for root in roots:
        draw(root, None)
    return Scene(width, height, edges + shapes)


def pill_shapes(words: str, x: float, top: float) -> list[TreeShape]:
    across = width_of(words) + PILL - 4
    pill = Area(x - across / 2, top, across, PILL)
    return [
        BoxShape(pill, PILL / 2, "track", "panel"),
        TextShape(*pill.middle, words, "text", "track"),
    ]
