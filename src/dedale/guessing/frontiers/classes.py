"""The frontiers that are a class of the learner's own."""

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
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import JOIN, LEAVE
from dedale.programs.recording.texts import describe


def seen_from_outside(history: History) -> Iterator[Candidate]:
    """A File or a Pile, however it is made. Among its methods that change something, one that
    returns a value removes it, and one that takes a value adds it."""
    by_owner: dict[int, list[Scope]] = defaultdict(list)
    for call in history.log.calls:
        owner = call.arguments[0] if call.arguments else None
        is_inside = call.caller and call.caller.arguments[:1] and call.caller.arguments[0] is owner
        changes = call.writes_at_start < call.writes_at_end < NEVER
        if changes and not is_inside and attributes_of(owner) and call.code.co_name != "__init__":
            by_owner[id(owner)].append(call)
    for calls in by_owner.values():
        takes = [call for call in calls if len(call.arguments) == 1 and call.result is not None]
        events = [Event(c.start, TAKE, c.result, text=describe(c.result, [])) for c in takes]
        for call in calls:
            if given := call.arguments[1:]:
                value = entry_among(given, takes[0].result) if takes else given
                events.append(Event(call.end, JOIN, value, text=describe(value, [])))
        if takes:
            events.sort(key=lambda event: event.time)
            name = history.name_of(calls[0].arguments[0])
            yield Candidate(FRONTIER, name, events)
            yield Candidate(
                TRAIL, name, [e._replace(op=LEAVE) if e.op == TAKE else e for e in events]
            )


def entry_among(arguments: tuple[Any, ...], taken: Any) -> Any:
    """After `put(item, priority)`, what comes out is the item alone, or the two together."""
    alike = [one for one in arguments if type(one) is type(taken)]
    return alike[0] if alike else arguments[0] if len(arguments) == 1 else arguments
