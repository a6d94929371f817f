"""Chooses which of a run's trees is shown, and fits it to the rows of the trace."""

from array import array
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from dedale.language import Sentence
from dedale.programs.trees.forests import last_path, with_culprit
from dedale.programs.watching.ending import Ending
from dedale.trace.observed import Option
from dedale.trace.trace import WIDTH
from dedale.trace.tree import (
    CALLS,
    CLOSED,
    NO_POSITION,
    NODE_WIDTH,
    OPENED,
    WRITE_WIDTH,
    Tree,
    call_text,
)
from dedale.worlds import NONE

FIRST_CALLS = 5  # that a sentence names


def choose_tree(
    trees: list[Tree], key: str | None, has_failed: bool
) -> tuple[Tree | None, list[Option]]:
    """Unless one is asked for, it is the one in which the run failed, or else the largest."""
    by_key = {str(number): tree for number, tree in enumerate(trees, 1)}

    def interest(key: str) -> tuple[bool, int]:
        tree = by_key[key]
        return has_failed and tree.kind == CALLS and NO_POSITION in tree.column(CLOSED), len(tree)

    chosen = key if key in by_key else max(by_key, key=interest, default="")
    options = [Option(key, label_of(key, tree), key == chosen) for key, tree in by_key.items()]
    return by_key.get(chosen or ""), options


def label_of(number: str, tree: Tree) -> Sentence:
    values = {"number": number, "name": tree.name, "count": len(tree)}
    return Sentence("tree.choice_calls" if tree.kind == CALLS else "tree.choice_states", values)


def too_deep(tree: Tree, ending: Ending) -> Tree:
    """The recursion went past Python's limit. The ending gets a sentence on how it went there."""
    tree, path = with_culprit(tree), last_path(tree)
    if tree.culprit != NONE:
        call = call_text(tree.texts[tree.node(tree.culprit).label])
        ending.sentences.append(Sentence("tree.repeats", {"call": call}))
    else:
        calls = (call_text(tree.texts[tree.node(node).label]) for node in path[:FIRST_CALLS])
        values = {"calls": ", ".join(calls), "count": len(path)}
        ending.sentences.append(Sentence("tree.descends", values))
    return tree


def among_painted(tree: Tree, painted_times: list[int], observed: int, length: int) -> Tree:
    """Painted rows were put between the `observed` ones, at those times. What lay past the last
    of those now comes with the end."""
    times = sorted(painted_times)

    def moved(position: int) -> int:
        if position in (0, NO_POSITION):
            return position
        return length if position > observed else position + bisect_right(times, position * WIDTH)

    if not times and not any(observed < at < NO_POSITION for at in tree.column(CLOSED)):
        return tree
    nodes = with_column(
        with_column(tree.nodes, OPENED, NODE_WIDTH, moved), CLOSED, NODE_WIDTH, moved
    )
    table = tree.table and replace(
        tree.table, writes=with_column(tree.table.writes, 0, WRITE_WIDTH, moved)
    )
    prints = [(moved(position), node, text) for position, node, text in tree.prints]
    return replace(tree, nodes=nodes, table=table, prints=prints)


def with_column(
    numbers: "array[int]", place: int, width: int, change: Callable[[int], int]
) -> "array[int]":
    changed = array("i", numbers)
    changed[place::width] = array("i", map(change, numbers[place::width]))
    return changed
