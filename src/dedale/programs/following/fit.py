"""How well a candidate behaves as a search, on one board, with one way of reading its entries."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dedale.programs.following.boards import Board, Node
from dedale.programs.following.candidates import FLAGS, TAKE, TRAIL, UPDATE, Candidate, Event
from dedale.programs.following.parts import Way, part_of
from dedale.programs.recording.log import Scope
from dedale.programs.recording.shadows import JOIN, LEAVE

MAX_MISSES = 0.2  # of the steps, a few may be a learner's slips


class NodeEvent(NamedTuple):
    event: Event
    node: Node | None


@dataclass
class Fit:
    hits: int = 0  # additions next to the node being visited
    misses: int = 0
    stays: int = 0  # additions of the very node that is being visited
    restarts: int = 0  # additions elsewhere, when nothing was waiting
    seeds: set[Node] = field(default_factory=set)  # added with no visit to lead to them
    reached: set[Node] = field(default_factory=set)  # by a hit
    expanded: set[Node] = field(default_factory=set)  # that led to a hit
    under_way: set[Node] = field(default_factory=set)  # whose visits the end may have cut short
    moves: set[tuple[Node, Node]] = field(default_factory=set)

    @property
    def passes(self) -> bool:
        tried = self.hits + self.misses
        return self.hits > 0 and self.misses <= MAX_MISSES * tried and self.restarts <= self.hits

    @property
    def finished(self) -> set[Node]:
        return self.expanded - self.under_way

    def count(self, board: Board, visiting: list[Node], node: Node | None, idle: bool) -> None:
        if node is None:
            self.misses += 1
            return
        for current in visiting:
            if board.adjacent(current, node) and current != node:
                self.hits += 1
                self.reached.add(node)
                self.expanded.add(current)
                self.moves.add((current, node))
                return
        self.stays += node in visiting
        if (not visiting or idle) and node not in visiting:
            self.seeds.add(node)
        if visiting and node not in visiting:
            self.restarts += idle
            self.misses += not idle


def steps_of(events: list[Event], board: Board, way: Way) -> list[NodeEvent]:
    """None is no node: in a queue it parts the rings, and in a call it is a missing child."""
    parts = [(event, part_of(event.value, way)) for event in events if event.value is not None]
    is_call = len(way) == 1 and bool(events) and isinstance(events[0].entry, Scope)
    return [NodeEvent(e, board.node(part)) for e, part in parts if part is not None or not is_call]


def fit_of(candidate: Candidate, steps: list[NodeEvent], board: Board) -> Fit:
    if candidate.shape == TRAIL:
        return trail_fit(steps, board)
    fit = frontier_fit(steps, board, UPDATE if candidate.shape == FLAGS else JOIN)
    return fit if candidate.shape != FLAGS or takes_the_least(steps) else Fit()


def frontier_fit(steps: list[NodeEvent], board: Board, evidence: str) -> Fit:
    fit, latest = Fit(), -1
    waiting: Counter[Node] = Counter()
    count = 0
    visiting: list[Node] = []  # several, when a whole ring is taken at once
    for event, node in steps:
        if event.op == evidence:
            fit.count(board, visiting, node, idle=not count and evidence == JOIN)
        elif event.op == TAKE:
            visiting = visiting if event.time == latest else []
            visiting += [node] * (node is not None)
            fit.misses += node is None or (evidence == JOIN and waiting[node] <= 0)
            latest = event.time
        growth = (event.op == JOIN) - (event.op in (TAKE, LEAVE))
        waiting[node] += growth
        count += growth
    fit.under_way.update(visiting)
    return fit


def trail_fit(steps: list[NodeEvent], board: Board) -> Fit:
    fit = Fit()
    trail: list[Node | None] = []
    unwound: list[Node | None] = []  # since the latest push
    for event, node in steps:
        if event.op == JOIN:
            fit.count(board, [top for top in trail[-1:] if top is not None], node, idle=False)
            fit.restarts += not trail and fit.hits > 0
            trail.append(node)
            unwound.clear()
        elif not trail or trail.pop() != node:  # it is no stack
            return Fit()
        else:
            unwound.append(node)
    fit.under_way.update(trail, unwound)
    return fit


def takes_the_least(steps: list[NodeEvent]) -> bool:
    """Whether each flag went to the node with the least number, when there was a choice. If not,
    the flags are only marks."""
    pending: dict[Node, float] = {}
    flagged: set[Node] = set()
    had_choice = False
    for event, node in steps:
        if event.op == UPDATE and node not in flagged:
            pending[node] = event.entry
        elif event.op == TAKE and node not in flagged:
            had_choice |= len(pending) > 1
            least = min(pending.values(), default=math.inf)
            if flagged and pending.get(node, math.inf) > least:
                return False
            flagged.add(node)
            pending.pop(node, None)
    return had_choice and len({event.entry for event, _ in steps if event.op == UPDATE}) > 1
