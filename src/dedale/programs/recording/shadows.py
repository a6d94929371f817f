"""A shadow follows one container, entry by entry. Entries have identity: they are compared
with `is`, so that a reordering is no removal."""

from collections.abc import Iterator
from itertools import chain
from operator import indexOf, is_
from typing import Any, NamedTuple, Protocol

from dedale.programs.recording.objects import CONTAINERS, frozen
from dedale.programs.recording.rows import Rows
from dedale.programs.recording.texts import describe
from dedale.trace.trace import ADD, REMOVE, SET

JOIN, LEAVE, STORE = "join", "leave", "store"
UNKNOWN: Any = object()  # an argument that could not be worked out, or the key of a list's entry


class Dependent(Protocol):
    """What shows a text that was made from things that may change."""

    parts: list[Any]

    def refresh(self, key: Any = UNKNOWN) -> None: ...


class Dependents(dict[int, list[Dependent]]):
    """By the id of each such thing."""

    def add(self, dependent: Dependent, parts: list[Any]) -> None:
        known, dependent.parts = dependent.parts, parts
        for part in parts:
            if not known or id(part) not in map(id, known):
                self.setdefault(id(part), []).append(dependent)

    def on(self, part: object) -> list[Dependent]:
        """Those that still show it."""
        listed = self.get(id(part))
        if not listed:
            return []
        listed[:] = [
            shadow for shadow in dict.fromkeys(listed) if id(part) in map(id, shadow.parts)
        ]
        return listed[:]


class Entry:
    __slots__ = ("copy", "key", "parts", "place", "shadow", "text", "value")

    def __init__(self, shadow: "Shadow", key: Any, value: Any) -> None:
        self.shadow, self.key, self.value = shadow, key, value
        self.parts: list[Any] = []
        self.copy: Any = None  # of its value, at its latest change
        self.place = 0  # where it was last seen
        self.text = self.described()

    def described(self) -> str:
        parts: list[Any] = []
        text = describe(self.value, parts)
        if self.key is not UNKNOWN:
            text = f"{describe(self.key, parts)}\t{text}"
        if parts or self.parts:
            self.shadow.dependents.add(self, parts)
        return text

    def refresh(self, key: Any = UNKNOWN) -> None:
        """Something inside it has changed, at that key."""
        self.shadow.store(self, self.value, key)

    def is_stale(self) -> bool:
        is_container = isinstance(self.value, CONTAINERS)
        if is_container and not same(held_by(self.value), held_by(self.copy)):
            return True  # perhaps past the end of its text
        return self.described() != self.text


class Change(NamedTuple):
    time: int
    line: int
    op: str
    entry: Entry
    key: Any  # in a dictionary, or of a store; for a store into a row, the pair of keys
    value: Any  # as it then stood
    text: str


class Shadow:
    def __init__(
        self, container: Any, name: str, number: int, log: Rows, dependents: Dependents
    ) -> None:
        self.container, self.name, self.number = container, name, number
        self.log, self.dependents = log, dependents
        self.entries: list[Entry] = []
        self.changes: list[Change] = []
        self.shown: list[tuple[int, Entry]] = []  # the time of each row that shows an entry
        self.start = len(log.rows)
        self.holders = 0  # the variables that name it
        self.is_heap = False
        self.subjects: dict[int, str] = {}  # of each line that changes it: see Write
        self.clearings: set[int] = set()  # the lines that empty it at a stroke
        self.origin: tuple[object, str] = (None, name)  # the code that first named it, and how

    def follow(self, how: str, argument: Any) -> None:
        """Catches up with one write. Knowing which it was often spares comparing everything."""
        self.compare()

    def compare(self) -> None:
        raise NotImplementedError

    def add(self, place: int, value: Any, key: Any = UNKNOWN) -> Entry:
        entry = Entry(self, key, value)
        self.entries.insert(place, entry)
        self.show(ADD, place, entry)
        self.note(JOIN, entry, key)
        return entry

    def remove(self, place: int) -> None:
        entry = self.entries.pop(place)
        self.leave(entry)
        self.log.write(REMOVE, self.number, place)

    def leave(self, entry: Entry) -> None:
        self.note(LEAVE, entry, entry.key)
        entry.parts = []

    def store(self, entry: Entry, value: Any, inner_key: Any = UNKNOWN) -> None:
        """Nothing is noted of a write that changed nothing, or that an `if` on its line skipped."""
        if value is entry.value and not entry.is_stale():
            return
        place, before = self.place_of(entry), entry.text
        entry.value = value
        entry.text = entry.described()
        if entry.text != before:
            self.show(SET, place, entry)
        key = place if entry.key is UNKNOWN else entry.key
        self.note(STORE, entry, key if inner_key is UNKNOWN else (key, inner_key))

    def place_of(self, entry: Entry) -> int:
        if entry.place >= len(self.entries) or self.entries[entry.place] is not entry:
            entry.place = self.entries.index(entry)
        return entry.place

    def show(self, op: int, place: int, entry: Entry) -> None:
        entry.place = place
        self.log.write(op, self.number, place, entry.text)
        self.shown.append((len(self.log.rows), entry))

    def note(self, op: str, entry: Entry, key: Any) -> None:
        if op != LEAVE:
            entry.copy = frozen(entry.value)
        time, line = len(self.log.rows), self.log.line
        self.changes.append(Change(time, line, op, entry, key, entry.copy, entry.text))

    def contents_at(self, time: int) -> list[tuple[Any, Any]]:
        """The keys and the values that it held then."""
        held: dict[Entry, Any] = {}
        for change in self.changes:
            if change.time > time:
                break
            if change.op == LEAVE:
                del held[change.entry]
            else:
                held[change.entry] = change.value
        order = self.entries if held.keys() == set(self.entries) else held
        return [(entry.key, held[entry]) for entry in order]


def same(ones: list[Any], others: list[Any]) -> bool:
    return len(ones) == len(others) and all(map(is_, ones, others))


def held_by(container: Any) -> list[Any]:
    return [*container, *container.values()] if isinstance(container, dict) else list(container)


def common(ones: Iterator[Any], others: Iterator[Any]) -> int:
    """For how long two sequences hold the same things."""
    return indexOf(chain(map(is_, ones, others), [False]), False)
