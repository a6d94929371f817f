"""Chooses the nodes that a picture holds."""

from typing import NamedTuple

from dedale.trace.growth import Growth, Step
from dedale.worlds import NONE

MAX_SIBLINGS = 5
FIRST_CALLS, MAX_FIRST_CALLS, MIN_LAST_CALLS = 3, 8, 2


class Item(NamedTuple):
    """This is a node; or with NONE, what stands for nodes that are left out."""

    node: int
    folded: int  # how many nodes; NONE while they are still growing
    children: list["Item"]


def whole_tree(growth: Growth, parent: int = NONE) -> list[Item]:
    return [Item(node, 0, whole_tree(growth, node)) for node in growth.children(parent)]


def folded_tree(growth: Growth, step: Step, levels: int) -> list[Item]:
    """This is the path down to the focus, with each node's children folded. Its middle is left out
    if it has more `levels` than there is room for."""
    tree, position, focus = growth.tree, step.position, growth.focus(step)
    roots = growth.children(NONE, position)
    path = roots if focus == NONE and len(roots) == 1 else growth.path(focus)
    culprits_depth = 0 if tree.culprit == NONE else growth.depths[tree.culprit]
    has_failed = step.is_finished and focus != NONE and tree.found == NONE
    head = min(max(FIRST_CALLS, culprits_depth), MAX_FIRST_CALLS) if has_failed else 1
    skipped, on_path = len(path) - head - max(MIN_LAST_CALLS, levels - head - 1), set(path)

    def item_of(node: int) -> Item:
        if node in on_path and growth.depths[node] == head + 1 and skipped > 1:
            return Item(NONE, skipped, [item_of(path[head + skipped])])
        if node in on_path:
            return Item(node, 0, items_under(node))
        if not growth.children(node, position):
            return Item(node, 0, [])
        return Item(node, growth.descendants[node] if growth.grown[node] <= position else NONE, [])

    def items_under(parent: int) -> list[Item]:
        """Those around the path are kept, or else the latest."""
        children = growth.children(parent, position)
        if len(children) <= MAX_SIBLINGS + 1:
            return [*map(item_of, children)]
        ends = (max(MAX_SIBLINGS, n) for n, child in enumerate(children, 1) if child in on_path)
        end = next(ends, len(children))
        counts = end - MAX_SIBLINGS, len(children) - end
        before, after = ([Item(NONE, count, [])] if count else [] for count in counts)
        return [*before, *map(item_of, children[end - MAX_SIBLINGS : end]), *after]

    return items_under(NONE)
