"""Reads the tree of one of our own searches from its trace."""

from array import array
from dataclasses import replace

from dedale.trace.trace import ADD, REMOVE, WIDTH, Trace
from dedale.trace.tree import (
    CALLS,
    CELL,
    CLOSED,
    FATE,
    FIELD,
    NO_POSITION,
    NODE_WIDTH,
    PARENT,
    ROW,
    STATES,
    Fate,
    Tree,
)
from dedale.worlds import NONE, World
from dedale.worlds.puzzles.states import States

# An entry counts as dropped until it joins a container with one of these roles.
FATES_OF_ENTRIES = {"visited": Fate.FINISHED}
FATES_OF_CALLS = {"finished": Fate.FINISHED, "dead_ends": Fate.UNDONE, "abandoned": Fate.CUT_OFF}


def with_tree(trace: Trace) -> Trace:
    """A node is an entry of a frontier, which in a recursion is a call."""
    is_recursion = trace.containers[trace.frontier].is_call_stack
    texts = {"False": 0}  # it is all that a call returns while the search goes on
    answer = 0 if is_recursion else NONE
    nodes: list[int] = []
    frontiers: dict[int, list[int]] = {n: [] for n in (trace.frontier, *trace.other_frontiers)}
    in_world: list[int] = []  # the world's node, for each of the tree's
    current = NONE  # the entry that was taken last, or the call under way
    roles = FATES_OF_CALLS if is_recursion else FATES_OF_ENTRIES
    fates = {trace.roles[role]: fate for role, fate in roles.items() if role in trace.roles}
    for index in range(len(trace)):
        op, _, container, place, node, _ = trace.rows[index * WIDTH : (index + 1) * WIDTH]
        if container in frontiers and op == ADD:
            before = NONE if current == NONE else in_world[current]
            label = texts.setdefault(FIELD + label_of(trace.world, node, before), len(texts))
            frontiers[container].insert(place, len(in_world))
            nodes += current, label, index + 1, NO_POSITION, answer, Fate.DROPPED, NONE
            current = len(in_world) if is_recursion else current
            in_world.append(node)
        elif container in frontiers and op == REMOVE:
            taken = frontiers[container].pop(place)
            nodes[taken * NODE_WIDTH + CLOSED] = index + 1
            current = nodes[taken * NODE_WIDTH + PARENT] if is_recursion else taken
        elif op == ADD and container in fates:
            nodes[taken * NODE_WIDTH + FATE] = fates[container]
    found = current if trace.path else NONE
    meeting = NONE
    if trace.other_frontiers and trace.path:
        meeting = next(
            n for n, node in enumerate(in_world) if node == in_world[found] and n != found
        )
    kind = CALLS if is_recursion else STATES
    tree = Tree(kind, "", array("i", nodes), list(texts), found=found, meeting=meeting)
    if isinstance(trace.world, States):
        tree = replace(tree, picture=trace.world.puzzle.picture())
    with_lines = trace.with_lines
    return replace(trace, tree=tree, with_lines=with_lines and (lambda: with_tree(with_lines())))


def label_of(world: World, node: int, before: int) -> str:
    if not isinstance(world, States):
        return world.name(node)
    return state_label(world.puzzle.written(world.state(node, before)))


def state_label(name: str) -> str:
    """A state that is written in rows is drawn as a square."""
    return ROW.join(map(CELL.join, name.split("/"))) if "/" in name else name
