"""Finds the graphs that a run built by calls, such as `g.add_edge("A", "B")`.

With no search to tell which reading of a container holds, the calls tell: the two ends of every
arc stood side by side among the arguments of a call that changed that container.
"""

from collections import defaultdict
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from dedale.learner.inference.boards import GraphBoard
from dedale.learner.inference.graphs import graphs_in
from dedale.learner.inference.history import History
from dedale.learner.inference.readings import MAX_GRAPH_ENTRIES, lists_of_names
from dedale.programs.recording.log import NEVER, Scope
from dedale.programs.recording.shadows import Shadow

MAX_CONTAINERS = 20  # that are read
Pair = tuple[Any, Any]


class Built(NamedTuple):
    proven: list[GraphBoard]  # the largest first
    possible: list[GraphBoard]  # every reading, for the learner to choose from


def built_graphs(history: History) -> Built:
    by_container: dict[int, list[Shadow]] = defaultdict(list)  # it has a shadow while it has a name
    for shadow in history.log.shadows:
        by_container[id(shadow.container)].append(shadow)
    filled = [(shadows[-1], pairs_given(shadows, history)) for shadows in by_container.values()]
    filled.sort(key=lambda container: len(container[1]), reverse=True)
    built = Built([], [])
    for shadow, pairs in filled[:MAX_CONTAINERS]:
        boards = readings_of(shadow, history) if pairs else []
        built.possible.extend(boards)
        if proven := [board for board in boards if is_proven(board, pairs)]:
            built.proven.append(max(proven, key=has_names))
    built.proven.sort(key=extent_of, reverse=True)
    return built


def pairs_given(shadows: list[Shadow], history: History) -> list[Pair]:
    """The arguments that stood side by side, in the calls that changed a container."""
    calls: set[Scope] = set()
    for shadow in shadows:
        for change in shadow.changes:
            # A recursion that fills `memo[i][j]`, or places queens, is building no graph.
            if not any(scope.outer_call for scope in history.scopes_at(change.time)):
                calls.update(history.scopes_at(change.time))
    return [pair for call in calls for pair in pairwise(call.arguments)]


def readings_of(shadow: Shadow, history: History) -> list[GraphBoard]:
    items = shadow.contents_at(NEVER)
    if not 0 < len(items) <= MAX_GRAPH_ENTRIES:
        return []
    time = shadow.changes[-1].time
    names = lists_of_names(history.tables_at(time), time)
    return [*graphs_in(shadow.name, items, names, partial(history.unchanged_since, NEVER))]


def is_proven(board: GraphBoard, pairs: list[Pair]) -> bool:
    return is_made_of(pairs, board) and not may_be_grid(board)


def may_be_grid(board: GraphBoard) -> bool:
    """Calls such as `put_wall(row, col)` fill a square table too, but never both ways at once."""
    arcs = {(vertex, near) for vertex, row in enumerate(board.arcs) for near in row}
    is_one_way = any((near, vertex) not in arcs for vertex, near in arcs)
    return board.form.startswith("matrix") and is_one_way and not has_names(board)


def is_made_of(pairs: list[Pair], board: GraphBoard) -> bool:
    joined = {frozenset(map(board.node, pair)) for pair in pairs}
    ends = (frozenset((vertex, near)) for vertex, arcs in enumerate(board.arcs) for near in arcs)
    return joined.issuperset(ends)


def has_names(board: GraphBoard) -> bool:
    """A class may take names, and hand their indexes on to another of its methods."""
    return any(isinstance(label, str) for label in board.numbers)


def extent_of(board: GraphBoard) -> tuple[int, bool, int]:
    """Its arcs, whether they have weights, and its vertices."""
    weights = [weight for arcs in board.arcs for weight in arcs.values()]
    return len(weights), None not in weights, len(board.names)
