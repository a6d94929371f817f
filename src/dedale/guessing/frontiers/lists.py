"""The frontiers that are lists from which nothing is removed, or a new container for each ring."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from dedale.programs.following.candidates import (
    FRONTIER,
    TAKE,
    Candidate,
    Event,
    event_of,
    events_of,
    is_same,
)
from dedale.programs.following.history import History
from dedale.programs.recording.log import Scope, Take
from dedale.programs.recording.shadows import JOIN, LEAVE, Shadow


def iterated(history: History) -> Iterator[Candidate]:
    """A list that is read in order as it grows, by a `for` or an index; or a list for each ring."""
    by_site: dict[tuple[Scope, int], list[Take]] = defaultdict(list)
    for take in history.log.takes:
        by_site[take.scope, take.statement.line].append(take)
    for (scope, _), site in by_site.items():
        shadows, loop = tuple(dict.fromkeys(take.shadow for take in site)), site[0].statement
        if not any(shadow.changes and shadow.changes[-1].time > site[0].time for shadow in shadows):
            continue
        joins = [change for shadow in shadows for change in shadow.changes if change.op == JOIN]
        body = range(scope.file_start + loop.line - 1, scope.file_start + loop.last_line)
        if loop.is_loop:
            is_queue = all(join.line in body for join in joins if join.time > site[0].time)
        else:
            pairs = zip(site, joins, strict=False)
            is_queue = len(shadows) == 1 and all(is_same(a.value, b.value) for a, b in pairs)
        if is_queue and len(site) <= len(joins):
            events = [event_of(join, JOIN) for join in joins]
            events += [Event(take.time, TAKE, take.value) for take in site]
            events.sort(key=lambda event: event.time)
            yield Candidate(FRONTIER, shadows[0].name, events, shadows)


def rings(history: History) -> Iterator[Candidate]:
    """A container for each ring, which is filled while the one before it is emptied."""
    by_site: dict[tuple[Scope, int], list[Shadow]] = defaultdict(list)
    for shadow in history.log.shadows:
        if leave := next((change for change in shadow.changes if change.op == LEAVE), None):
            by_site[next(history.scopes_at(leave.time)), leave.line].append(shadow)
    for shadows in by_site.values():
        in_turn = all(after.start < before.changes[-1].time for before, after in pairwise(shadows))
        if len(shadows) > 1 and in_turn:
            events = [event for shadow in shadows for event in events_of(shadow)]
            events = [event._replace(op=TAKE) if event.op == LEAVE else event for event in events]
            events.sort(key=lambda event: event.time)
            yield Candidate(FRONTIER, shadows[0].name, events, tuple(shadows))
