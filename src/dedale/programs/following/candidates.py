"""Lists whatever in a run might be the course of a search. fit.py then tries each on a board."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from dedale.programs.following.history import History
from dedale.programs.recording.log import NEVER, Scope, Take
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import JOIN, LEAVE, STORE, UNKNOWN, Change, Shadow
from dedale.programs.recording.texts import describe
from dedale.trace.trace import WIDTH

# A frontier is added to and taken from; a trail is the current path; flags settle a node for
# good, as in a Dijkstra that scans its table of distances.
FRONTIER, TRAIL, FLAGS = "frontier", "trail", "flags"
# Beyond JOIN and LEAVE: an entry is taken to be visited; it may have been, as the run ended; a
# number is written for a node.
TAKE, LAST_TAKE, UPDATE = "take", "last take", "update"


class Event(NamedTuple):
    time: int
    op: str
    value: Any
    entry: Any = None  # the same as it joins and as it leaves, if that is known
    text: str = ""


@dataclass(eq=False)
class Candidate:
    shape: str
    name: str
    events: list[Event]
    shadows: tuple[Shadow, ...] = ()
    is_recursion: bool = False

    @property
    def key(self) -> str:
        return f"{self.name} {self.shape}"

    @property
    def lists_waiting(self) -> bool:
        return any(event.op == JOIN for event in self.events)

    @property
    def visiting(self) -> str:
        """The op of the events that may be visits."""
        return JOIN if self.shape == TRAIL else TAKE

    @cached_property
    def start(self) -> int:
        return next((event.time for event in self.events if event.op == self.visiting), NEVER)

    @property
    def end(self) -> int:
        return self.events[-1].time


def plain_candidates(history: History) -> Iterator[Candidate]:
    """Every recursion, and every container that things join and leave."""
    yield from recursions(history)
    for shadow in history.log.shadows:
        if any(change.op == LEAVE for change in shadow.changes):
            yield from emptied(shadow, history)
        elif has_top(shadow) and looks_at_top(shadow, history.takes_from(shadow)):
            # A backtracker that never had to step back still looked at the top of its trail.
            yield Candidate(TRAIL, shadow.name, events_of(shadow), (shadow,))


def has_top(shadow: Shadow) -> bool:
    return not isinstance(shadow.container, set | dict)


def looks_at_top(shadow: Shadow, peeks: list[Take]) -> bool:
    joins = [change for change in shadow.changes if change.op == JOIN] if peeks else []
    if not joins or joins[-1].time <= peeks[0].time:
        return False
    times = [join.time for join in joins]
    return all(
        is_same(peek.value, joins[bisect_right(times, peek.time) - 1].value) for peek in peeks
    )


def event_of(change: Change, op: str) -> Event:
    value = change.value if change.entry.key is UNKNOWN else change.entry.key
    return Event(change.time, op, value, change.entry, change.text.replace("\t", ": "))


def events_of(shadow: Shadow) -> list[Event]:
    return [event_of(change, change.op) for change in shadow.changes if change.op != STORE]


def emptied(shadow: Shadow, history: History) -> Iterator[Candidate]:
    """Not every removal is a visit: another line may remove an entry to better its priority."""
    changes = [change for change in shadow.changes if change.op != STORE]
    lines = list(dict.fromkeys(change.line for change in changes if change.op == LEAVE))
    lines = [line for line in lines if line not in shadow.clearings]
    for taking in [{line} for line in lines] + [set(lines)] * (len(lines) > 1):
        events = [
            event_of(c, TAKE if c.op == LEAVE and c.line in taking else c.op) for c in changes
        ]
        events = when_picked(events, picks_of(shadow, min(taking), history))
        yield Candidate(FRONTIER, shadow.name, events, (shadow,))
    if has_top(shadow):
        yield Candidate(TRAIL, shadow.name, events_of(shadow), (shadow,))


def picks_of(shadow: Shadow, line: int, history: History) -> list[tuple[int, Any]]:
    """The values of `best`, for `waiting.remove(best)`; else those of `x = waiting[0]`."""
    named = history.values_of(shadow.subjects.get(line, ""), shadow)
    return named or [(take.time, take.value) for take in history.takes_from(shadow)]


def when_picked(events: list[Event], picks: list[tuple[int, Any]]) -> list[Event]:
    """A node may be visited first and removed afterwards; and the goal, never removed."""
    times, moved, previous = [time for time, _ in picks], [], -1
    for event in events:
        if event.op == TAKE:
            place = bisect_right(times, event.time) - 1
            if place < 0 or times[place] <= previous or not is_same(picks[place][1], event.value):
                return events
            previous, event = event.time, event._replace(time=times[place])
        moved.append(event)
    taken = {identity_of(event.value) for event in events if event.op == TAKE}
    last = [(t, value) for t, value in picks if t > previous and value is not None]
    last = [(t, value) for t, value in last if identity_of(value) not in taken]  # a path may follow
    moved += [Event(time, LAST_TAKE, value) for time, value in last[-1:]]
    return sorted(moved, key=lambda event: event.time)


def is_same(one: Any, other: Any) -> bool:
    return one is other or identity_of(one) == identity_of(other)


def identity_of(value: Any) -> object:
    """The same for [r, c] as for (r, c), and never asked of the learner's own __eq__."""
    if attributes_of(value):
        return id(value)
    return describe(tuple(value) if isinstance(value, tuple | list) else value, [])


def recursions(history: History) -> Iterator[Candidate]:
    roots: dict[Scope, Scope] = {}
    calls: dict[Scope, list[Scope]] = defaultdict(list)
    for call in history.log.calls:
        roots[call] = roots[call.outer_call] if call.outer_call else call
        calls[roots[call]].append(call)
    recursive = {id(root.code) for root in calls if len(calls[root]) > 1}
    for root in (root for root in calls if id(root.code) in recursive):
        given = {call: call.arguments for call in calls[root]} | {root: history.arguments_of(root)}
        events = [Event(c.start + WIDTH, JOIN, given[c], c, c.text) for c in calls[root]]
        events += [Event(c.end, LEAVE, given[c], c, c.text) for c in calls[root] if c.end < NEVER]
        events.sort(key=lambda event: event.time)
        yield Candidate(TRAIL, root.code.co_name, events, is_recursion=True)
