"""Sorts the recorded calls into trees, one for each outermost function that did call itself."""

from array import array
from dataclasses import replace

from dedale.programs.recording.texts import printable
from dedale.programs.trees.calls import CallRecorder, Recursion
from dedale.trace.tree import (
    CALLS,
    CLOSED,
    LABEL,
    NO_POSITION,
    NODE_WIDTH,
    PARENT,
    VERTEX,
    Tree,
)
from dedale.worlds import NONE

MAX_PRINTED = 60  # letters
MIN_REPEATS = 10


def forests_of(recorder: CallRecorder, has_error: bool, is_cut: bool) -> list[Tree]:
    """An error that ends the run leaves its calls open, but for the one that met it."""
    nodes, functions = recorder.nodes, recorder.functions
    for node in recorder.unwound[0 if is_cut else 1 :] if has_error else ():
        nodes[node * NODE_WIDTH + CLOSED] = NO_POSITION
    parents = nodes[PARENT::NODE_WIDTH]
    outermost = {functions[node] for node, parent in enumerate(parents) if parent == NONE}
    if len(outermost) == 1 and all(function.is_proved for function in set(functions)):
        return [tree_of(recorder, functions[0], nodes, None, is_cut)]

    forests: dict[Recursion, list[int]] = {}
    roots: list[Recursion | None] = []  # the outermost function above each call
    numbers: list[int] = []  # of each call in its tree; of a helper, that of the call above it
    for node, (function, parent) in enumerate(zip(functions, parents, strict=True)):
        root, above = (None, NONE) if parent == NONE else (roots[parent], numbers[parent])
        if function.is_proved:
            root = root or function
            forest = forests.setdefault(root, [])
            forest += [above, *nodes[node * NODE_WIDTH + 1 : (node + 1) * NODE_WIDTH]]
            if function is not root:
                forest[VERTEX - NODE_WIDTH] = NONE
            above = len(forest) // NODE_WIDTH - 1
        roots.append(root)
        numbers.append(above)
    return [
        tree_of(recorder, function, forest, numbers_within(function, roots, numbers), is_cut)
        for function, forest in forests.items()
    ]


def numbers_within(
    function: Recursion, roots: list[Recursion | None], numbers: list[int]
) -> list[int]:
    return [
        number if root is function else NONE for root, number in zip(roots, numbers, strict=True)
    ]


def tree_of(
    recorder: CallRecorder,
    function: Recursion,
    nodes: list[int],
    numbers: list[int] | None,
    is_cut: bool,
) -> Tree:
    tables = [table for table in function.tables.values() if table.choices and not table.is_lost]
    table = max(tables, key=lambda table: table.merit(), default=None)
    prints = [
        (position, numbers[node] if numbers else node, printable(text.strip(), MAX_PRINTED))
        for position, node, text in recorder.prints
    ]
    is_walked = function.walk and not function.is_walk_lost and len(function.met - {NONE}) > 1
    return Tree(
        CALLS,
        function.name,
        array("i", nodes),
        recorder.labels.texts,
        {other.name: list(other.parameters) for other in dict.fromkeys(recorder.functions)},
        prints=[printed for printed in prints if printed[1] != NONE and printed[2]],
        table=table.written(numbers) if table else None,
        walked=function.walk.shape if function.walk and is_walked else None,
        is_complete=not is_cut or NO_POSITION not in nodes,
    )


def last_path(tree: Tree) -> list[int]:
    """These are the calls from a root down to the last one."""
    path = [len(tree) - 1]
    while (parent := tree.node(path[-1]).parent) != NONE:
        path.append(parent)
    return path[::-1]


def with_culprit(tree: Tree) -> Tree:
    """In a recursion that went too deep, this finds the first call that comes back over and over.

    A call with no arguments, or with a board that changes, may be getting somewhere all the same.
    """
    labels = [(node, tree.nodes[node * NODE_WIDTH + LABEL]) for node in last_path(tree)]
    late = [label for _, label in labels[len(labels) // 2 :]]
    seen: set[int] = set()
    for node, label in labels if not tree.table else ():
        if label in seen and late.count(label) >= MIN_REPEATS:
            has_arguments = any(tree.parameters.values())
            return replace(tree, culprit=node if has_arguments else NONE)
        seen.add(label)
    return tree
