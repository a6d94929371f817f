"""Finds the graphs that a run built by calls, such as `g.add_edge("A", "B")`.

With no search to tell which reading of a container holds, the calls tell: the two ends of every
arc stood side by side among the arguments of a call that changed that container.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from dedale.guessing.boards.held import Held, namings
from dedale.programs.following.boards import Board, GraphBoard
from dedale.programs.following.history import History
from dedale.programs.recording.log import NEVER, Scope
from dedale.programs.recording.shadows import Shadow

MAX_CONTAINERS = 20  # that are read
Pair = tuple[Any, Any]


class Built(NamedTuple):
    proven: list[GraphBoard]  # the largest first
    possible: list[GraphBoard]  # every reading, for the learner to choose from


def built_graphs(history: History, boards_in: Callable[[Held], list[Board]]) -> Built:
    by_container: dict[int, list[Shadow]] = defaultdict(list)  # it has a shadow while it has a name
    for shadow in history.log.shadows:
        by_container[id(shadow.container)].append(shadow)
    filled = [(shadows[-1], pairs_given(shadows, history)) for shadows in by_container.values()]
    filled.sort(key=lambda container: len(container[1]), reverse=True)
    built = Built([], [])
    for shadow, pairs in filled[:MAX_CONTAINERS]:
        read = boards_in(held_at_end(shadow, history)) if pairs else []
        boards = [board for board in read if isinstance(board, GraphBoard)]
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


def held_at_end(shadow: Shadow, history: History) -> Held:
    trust, names = (
        partial(history.unchanged_since, NEVER),
        namings(shadow.changes[-1].time, history),
    )
    return Held(shadow.name, shadow.contents_at(NEVER), trust, namings=names)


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
