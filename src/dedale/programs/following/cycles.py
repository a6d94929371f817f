"""Finds the arcs along which a trail was seen to look at one of its own vertices."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from dedale.programs.following.boards import Node
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.recording.shadows import JOIN
from dedale.trace.trace import WIDTH

Look = tuple[int, Node]  # when, and at which vertex


def looks_of(search: FollowedSearch) -> list[Look]:
    """A vertex is looked at when it is pushed, if only in vain, or when the loop over the
    neighbours comes to it."""
    pushes = [(event.time, node) for event, node in search.roles.steps if event.op == JOIN]
    acts = search.traversal.acts
    moves = [(act.step.event.time, act.step.node) for act in acts if act.parent is not None]
    loops = [turns for turns in loop_values(search) if moves and leads_to(turns, moves)]
    return pushes + [turn for turns in loops for turn in turns]


def loop_values(search: FollowedSearch) -> Iterator[list[Look]]:
    """Each list holds the values that one loop gave to one of its variables, during the search."""
    history, board = search.history, search.roles.board
    by_loop: dict[tuple[int, str], list[Look]] = defaultdict(list)
    for time, variable in history.log.bindings:
        if search.start <= time <= min(search.end, len(history.log.rows)):
            line = history.log.rows[time - WIDTH + 1]
            if line in history.statements and history.statements[line].is_loop:
                by_loop[line, variable.name].append((time, board.node(variable.value)))
    yield from by_loop.values()


def leads_to(turns: list[Look], moves: list[Look]) -> bool:
    """Whether each move went to the vertex that this loop had just come to."""
    times = [time for time, _ in turns]
    places = ((bisect_right(times, time) - 1, node) for time, node in moves)
    return all(place >= 0 and turns[place][1] == node for place, node in places)
