"""The candidates of a Dijkstra whose frontier is only its table of distances.

A node is visited when it is flagged: added to those that are done, removed from those that
remain, or marked in a table or on itself. The numbers written meanwhile are the evidence.
"""

from collections import defaultdict
from collections.abc import Iterator, Sized
from dataclasses import replace

from dedale.programs.following.candidates import (
    FLAGS,
    TAKE,
    UPDATE,
    Candidate,
    Event,
    event_of,
    picks_of,
    when_picked,
)
from dedale.programs.following.history import History
from dedale.programs.following.parts import fields_of, is_number, part_of
from dedale.programs.recording.shadows import JOIN, LEAVE, STORE, UNKNOWN, Change, Shadow
from dedale.programs.recording.texts import describe

MAX_TABLES = 3  # that are tried as the distances, for one series of flags
Writes = dict[tuple[Shadow, int], list[Change]]  # to each container, by each line


def flag_candidates(history: History, taken: list[tuple[int, int]]) -> Iterator[Candidate]:
    """Outside the times that are `taken` by other searches."""
    writes = writes_by_line(history, taken)
    tables = {line: updates for line, updates in number_tables(writes, history) if updates}
    for line, flagging in series_of_flags(writes, history) if tables else ():
        start, end = flagging.start, flagging.end
        during = (
            [update for update in updates if start <= update.time <= end]
            for other, updates in tables.items()
            if other != line and updates[0].time <= end and start <= updates[-1].time
        )
        for updates in [changes for changes in during if changes][:MAX_TABLES]:
            events = sorted([*flagging.events, *updates], key=lambda event: event.time)
            yield replace(flagging, events=events)


def writes_by_line(history: History, taken: list[tuple[int, int]]) -> Writes:
    writes: Writes = defaultdict(list)
    for shadow in history.log.shadows:
        if not shadow.subjects or not shadow.changes:
            continue
        first, last = shadow.changes[0].time, shadow.changes[-1].time
        for change in () if any(a <= first and last <= b for a, b in taken) else shadow.changes:
            if change.line in shadow.subjects:
                writes[shadow, change.line].append(change)
    return writes


def series_of_flags(writes: Writes, history: History) -> Iterator[tuple[object, Candidate]]:
    """Where a flag is a removal, the entries that were there to be removed are its frontier."""
    for (shadow, line), changes in writes.items():
        if len({change.time for change in changes}) > 2 and len(set(map(mark_of, changes))) == 1:
            events = when_picked([*map(flag_of, changes)], picks_of(shadow, line, history))
            if changes[0].op == LEAVE:
                events += [event_of(change, JOIN) for change in shadow.changes if change.op == JOIN]
            events.sort(key=lambda event: event.time)
            yield (shadow, line), Candidate(FLAGS, shadow.name, events, (shadow,))
    for (line, name), stores in history.attribute_stores.items():
        if len(stores) > 2 and all(value is stores[0][2] for *_, value in stores):
            events = [Event(time, TAKE, owner) for time, owner, _ in stores]
            yield (line, name), Candidate(FLAGS, f".{name}", events)


def mark_of(change: Change) -> str:
    """A flag is always the same value, or else the same op."""
    return describe(stored_by(change), []) if change.op == STORE else change.op


def is_inner(change: Change) -> bool:
    """Whether it is `table[a][b] = …`."""
    return (
        change.op == STORE and isinstance(change.key, tuple) and change.key is not change.entry.key
    )


def stored_by(change: Change) -> object:
    return part_of(change.value, change.key[1:]) if is_inner(change) else change.value


def key_of(change: Change) -> object:
    """In `table[vertex][0] = …` the vertex is the first key; in a grid, both."""
    is_short = isinstance(change.value, Sized) and len(change.value) <= 3
    is_record = is_inner(change) and (type(change.key[1]) is str or is_short)
    return change.key[0] if is_record else change.key


def flag_of(change: Change) -> Event:
    if change.op == STORE:
        return Event(change.time, TAKE, key_of(change))
    return event_of(change, TAKE)._replace(entry=change.entry if change.op == LEAVE else None)


def number_tables(writes: Writes, history: History) -> Iterator[tuple[object, list[Event]]]:
    """An update's `entry` is its number."""
    for line, changes in writes.items():
        keyed = [change for change in changes if change.key is not UNKNOWN and change.op != LEAVE]
        updates = [Event(c.time, UPDATE, key_of(c), number_in(stored_by(c))) for c in keyed]
        yield line, [update for update in updates if update.entry is not None]
    for site, stores in history.attribute_stores.items():
        yield site, [Event(time, UPDATE, owner, v) for time, owner, v in stores if is_number(v)]


def number_in(value: object) -> object:
    """Itself; or the first, as in (distance, parent)."""
    return next(filter(is_number, (value, *fields_of(value).values())), None)
