"""The frontiers that are a class of the learner's own."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from dedale.programs.following.candidates import (
    FRONTIER,
    TAKE,
    TRAIL,
    Candidate,
    Event,
)
from dedale.programs.following.history import History
from dedale.programs.recording.log import NEVER, Scope
from dedale.programs.recording.objects import attributes_of, container_of
from dedale.programs.recording.shadows import JOIN, LEAVE, Change
from dedale.programs.recording.texts import describe


def seen_from_outside(history: History) -> Iterator[Candidate]:
    """A File or a Pile, however it is made. Among its methods that change something, one that
    returns a value removes it, and one that takes a value adds it, unless its containers show
    otherwise."""
    by_owner: dict[int, list[Scope]] = defaultdict(list)
    for call in history.log.calls:
        owner = call.arguments[0] if call.arguments else None
        is_inside = call.caller and call.caller.arguments[:1] and call.caller.arguments[0] is owner
        changes = call.writes_at_start < call.writes_at_end < NEVER
        if changes and not is_inside and attributes_of(owner) and call.code.co_name != "__init__":
            by_owner[id(owner)].append(call)
    for calls in by_owner.values():
        takes = [call for call in calls if len(call.arguments) == 1 and call.result is not None]
        if takes and (events := events_of(calls, takes, history)):
            name = history.name_of(calls[0].arguments[0])
            yield Candidate(FRONTIER, name, events)
            yield Candidate(
                TRAIL, name, [e._replace(op=LEAVE) if e.op == TAKE else e for e in events]
            )


def events_of(calls: list[Scope], takes: list[Scope], history: History) -> list[Event]:
    """There are none if a call deletes an entry that cannot be told from outside."""
    changes = changes_in(calls[0].arguments[0], history)
    is_seen = all(growth(during(call, changes)) < 0 for call in takes)  # unlike a chain of links
    events = [Event(c.start, TAKE, c.result, text=describe(c.result, [])) for c in takes]
    for call in calls:
        if given := call.arguments[1:]:
            value = entry_among(given, takes[0].result)
            ops = effects(during(call, changes)) if is_seen else [JOIN]
            if LEAVE in ops and type(value) is not type(takes[0].result):
                return []
            events += [Event(call.end, op, value, text=describe(value, [])) for op in ops]
    return sorted(events, key=lambda event: event.time)


def changes_in(owner: object, history: History) -> list[Change]:
    own = {id(container_of(value)) for value in attributes_of(owner).values()}
    shadows = [shadow for shadow in history.log.shadows if id(shadow.container) in own]
    return sorted((change for shadow in shadows for change in shadow.changes), key=time_of)


def time_of(change: Change) -> int:
    return change.time


def during(call: Scope, changes: list[Change]) -> list[Change]:
    first, last = (bisect_right(changes, time, key=time_of) for time in (call.start, call.end))
    return changes[first:last]


def growth(changes: list[Change]) -> int:
    return sum((change.op == JOIN) - (change.op == LEAVE) for change in changes)


def effects(changes: list[Change]) -> list[str]:
    """A call that changes the containers, and leaves their size as it was, replaces an entry."""
    if growth(changes):
        return [JOIN if growth(changes) > 0 else LEAVE]
    return [LEAVE, JOIN] if changes else []


def entry_among(arguments: tuple[Any, ...], taken: Any) -> Any:
    """After `put(item, priority)`, what comes out is the item alone, or the two together."""
    alike = [value for value in arguments if type(value) is type(taken)]
    return alike[0] if alike else arguments[0] if len(arguments) == 1 else arguments
