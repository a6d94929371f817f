"""Reads the tree of one of our own searches from its trace."""

from array import array
from dataclasses import replace

from dedale.trace.trace import ADD, REMOVE, Trace
from dedale.trace.tree import (
    CALLS,
    CLOSED,
    FATE,
    FIELD,
    NO_POSITION,
    NODE_WIDTH,
    STATES,
    Fate,
    Tree,
)
from dedale.worlds import NONE


def with_tree(trace: Trace) -> Trace:
    """A node is an entry of the frontier, which in backtracking is a call."""
    is_recursion = trace.containers[trace.frontier].is_call_stack
    texts = {"False": 0}  # it is all that a call returns while the search goes on
    answer = 0 if is_recursion else NONE
    nodes: list[int] = []
    waiting: list[int] = []  # as the frontier has them
    taken = NONE
    for index in range(len(trace)):
        row = trace.row(index)
        if row.container == trace.frontier and row.op == ADD:
            parent = waiting[-1] if is_recursion and waiting else taken
            label = texts.setdefault(FIELD + trace.world.name(row.node), len(texts))
            waiting.insert(row.place, len(nodes) // NODE_WIDTH)
            nodes += parent, label, index + 1, NO_POSITION, answer, Fate.FINISHED, NONE
        elif row.container == trace.frontier and row.op == REMOVE:
            taken = waiting.pop(row.place)
            nodes[taken * NODE_WIDTH + CLOSED] = index + 1
            nodes[taken * NODE_WIDTH + FATE] = fate_of(trace, is_recursion)
        elif row.container == trace.roles["visited"] and not is_recursion:
            nodes[taken * NODE_WIDTH + FATE] = Fate.FINISHED
    found = (waiting[-1] if is_recursion else taken) if trace.path else NONE
    tree = Tree(CALLS if is_recursion else STATES, "", array("i", nodes), list(texts), found=found)
    return replace(trace, tree=tree)


def fate_of(trace: Trace, is_recursion: bool) -> Fate:
    """An entry counts as dropped until it is visited."""
    if not is_recursion:
        return Fate.DROPPED
    return Fate.FINISHED if trace.world.goal == NONE else Fate.UNDONE
