"""Tells which variables and entries are nodes of the board, so that they take their colours.

A pair such as (0, 1) may be a cell or a direction, and 3 a vertex or a distance. So a name is
taken for a node's only if its values keep to the node being visited, or next to it. Small
numbers often do so by chance, and so must also follow the search step for step.
"""

from bisect import bisect_right
from collections import defaultdict
from typing import Any

from dedale.programs.following.boards import Node
from dedale.programs.following.candidates import TRAIL
from dedale.programs.following.parts import is_whole, part_of
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.following.shown import ShownBoard
from dedale.programs.following.traversal import VISIT
from dedale.programs.recording.log import Log
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import JOIN, STORE, UNKNOWN, Shadow

SAMPLE = 40
MAX_SCANNED = 20 * SAMPLE  # in looking for that sample
MIN_SAMPLE_OF_NUMBERS = 3
MAX_STRAYS = 0.15
Shown = list[tuple[int, Any]]  # the times of some rows, and their values


class Neighbourhood:
    """Where a search was at each time."""

    def __init__(self, search: FollowedSearch) -> None:
        self.board = search.roles.board
        self.start = min(half.start for half in search.halves)
        self.end = max(half.end for half in search.halves)
        is_trail, acts = search.roles.candidate.shape == TRAIL, search.acts
        self.steps = [act.step for act in acts if act.op != JOIN or is_trail]
        self.times = [step.event.time for step in self.steps]
        added = [act for act in acts if act.op == JOIN or is_trail]
        self.additions = [act.step for act in added if act.parent is not None]
        self.visits = {act.step.node for act in acts if act.op == VISIT}

    def is_near(self, time: int, node: Node | None) -> bool:
        if node is None:
            return False
        place = bisect_right(self.times, time)
        around = self.steps[max(0, place - 1) : place + 1]
        current = [step.node for step in around if step.node is not None]
        return any(node == near or self.board.adjacent(near, node) for near in current)

    def follows(self, sample: Shown, until: int) -> bool:
        """Whether each number is the node being visited, or each the next one; or whether they
        include every node that was added meanwhile."""
        if len(sample) < MIN_SAMPLE_OF_NUMBERS:
            return False
        nodes = [self.board.node(value) for _, value in sample]
        places = [bisect_right(self.times, time) for time, _ in sample]
        current = [None, *(step.node for step in self.steps), None]
        if any(nodes == [current[place + ahead] for place in places] for ahead in (0, 1)):
            return True
        added = {step.node for step in self.additions if sample[0][0] <= step.event.time <= until}
        return bool(added) and added <= set(nodes)

    def are_nodes(self, shown: Shown) -> bool:
        start, end, node_of = self.start, self.end, self.board.node
        during = [(time, value) for time, value in shown[:MAX_SCANNED] if start <= time <= end]
        sample = during[:SAMPLE]
        if not sample:
            values = [value for _, value in shown[:SAMPLE]]
            return not is_whole(values[0]) and all(
                node_of(value) in self.visits for value in values
            )
        until = end if len(shown) <= SAMPLE else sample[-1][0]
        if is_whole(sample[0][1]) and not self.follows(sample, until):
            return False
        strays = sum(not self.is_near(time, node_of(value)) for time, value in sample)
        return strays <= MAX_STRAYS * len(sample)


def name_nodes(search: FollowedSearch, shown: ShownBoard, log: Log) -> None:
    roles, neighbourhood = search.roles, Neighbourhood(search)
    frontier = [shadow for half in search.halves for shadow in half.roles.candidate.shadows]
    listed = [shadow for shadow in log.shadows if shadow not in frontier and not is_table(shadow)]
    others = shown_by_name(log, listed)
    named = [rows for rows in others if rows and neighbourhood.are_nodes(rows)]
    for shadow in frontier:
        named.append([(time, part_of(value, roles.way)) for time, value in shown_in(shadow)])
    numbers: dict[int, int] = {}  # by the id of each value, most of which come several times
    for rows in named:
        for time, value in rows:
            if id(value) not in numbers:
                numbers[id(value)] = shown.number(roles.board.node(value))
            if time <= len(log.rows):
                log.set_node(time, numbers[id(value)])


def is_table(shadow: Shadow) -> bool:
    """A list whose entries are replaced says something of each node, such as its distance."""
    stored = (change.entry for change in shadow.changes if change.op == STORE)
    return any(entry.key is UNKNOWN and not attributes_of(entry.value) for entry in stored)


def shown_by_name(log: Log, shadows: list[Shadow]) -> list[Shown]:
    """For each name in each function: its values, and the entries of those containers."""
    by_name: dict[tuple[int, str], Shown] = defaultdict(list)
    for time, variable in log.bindings:
        if not variable.shadow:
            by_name[id(variable.scope.code), variable.name].append((time, variable.value))
    for shadow in shadows:
        code, name = shadow.origin
        by_name[id(code), name] += shown_in(shadow)
    return list(by_name.values())


def shown_in(shadow: Shadow) -> Shown:
    """A dictionary's keys, or the values of any other container."""
    return [
        (time, entry.value if entry.key is UNKNOWN else entry.key) for time, entry in shadow.shown
    ]
