"""The roles in a search: its frontier, its board, and the part of an entry that is a node."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dedale.programs.following.boards import Board, GridBoard
from dedale.programs.following.candidates import FLAGS, TAKE, UPDATE, Candidate
from dedale.programs.following.fit import Fit, NodeEvent, fit_of, steps_of
from dedale.programs.following.history import History
from dedale.programs.following.parts import Pair, Way, part_of, ways_in_all
from dedale.programs.recording.shadows import JOIN

SAMPLE = 120  # events, after the first visit, on which roles are compared
MAX_TIED = 3


@dataclass(eq=False)
class Roles:
    candidate: Candidate
    board: Board
    way: Way
    since: int  # the time at which the board was read

    @cached_property
    def steps(self) -> list[NodeEvent]:
        return steps_of(self.candidate.events, self.board, self.way)

    @cached_property
    def fit(self) -> Fit:
        return fit_of(self.candidate, self.steps, self.board)


class Sample:
    """The beginning of a candidate, which is enough to tell most boards apart."""

    def __init__(self, candidate: Candidate, history: History) -> None:
        start, events = candidate.start, candidate.events
        self.since = history.next_line(start) if candidate.is_recursion else start
        first = next(place for place, event in enumerate(events) if event.time >= start)
        kept = events[: first + SAMPLE]
        lacks_evidence = candidate.shape == FLAGS and all(event.op != UPDATE for event in kept)
        self.candidate = candidate if lacks_evidence else replace(candidate, events=kept)
        entries = [event.value for event in self.candidate.events if event.op in (JOIN, TAKE)]
        self.entries = [*entries[:3], *entries[-3:]]
        self.ways = ways_in_all([*entries[:2], *entries[-2:]])

    def best_on(self, board: Board, strict: bool) -> list[Roles]:
        """Unless `strict`, this gives even roles that fit badly."""
        ways = [way for way in self.ways if self.finds_nodes(way, board)]
        tried = [with_best_moves(Roles(self.candidate, board, way, self.since)) for way in ways]
        tried = [roles for roles in tried if roles.fit.passes or not strict]
        best = max(map(merit, tried), default=None)
        return [roles for roles in tried if merit(roles) == best][:MAX_TIED]

    def finds_nodes(self, way: Way, board: Board) -> bool:
        return any(board.node(part_of(entry, way)) is not None for entry in self.entries)


def merit(roles: Roles) -> tuple[Any, ...]:
    """A parent is next to the node too, but fewer nodes are parents. In a tie, the first part of
    an entry is its priority."""
    fit, way = roles.fit, roles.way
    is_heap = any(shadow.is_heap for shadow in roles.candidate.shadows)
    is_priority = is_heap and way[:1] in ((0,), (Pair(0, 1),))
    return not holds_counter(roles), len(fit.reached | fit.expanded), -fit.misses, not is_priority


def with_best_moves(roles: Roles) -> Roles:
    """Diagonal moves are allowed only where they explain more."""
    if not isinstance(roles.board, GridBoard) or not roles.fit.misses:
        return roles
    diagonal = replace(roles, board=replace(roles.board, diagonal=True))
    return diagonal if diagonal.fit.misses < roles.fit.misses else roles


def holds_counter(roles: Roles) -> bool:
    """(cost, row) can pass for a cell that moves diagonally, but its cost rises at every move."""
    if not isinstance(roles.board, GridBoard) or not roles.board.diagonal:
        return False
    return any(all(near[axis] > cell[axis] for cell, near in roles.fit.moves) for axis in (0, 1))
