"""Follows one container from line to line, by comparing it with what it held before."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress, count, islice
from operator import is_not, ne
from typing import Any

from dedale.learner.answers import BRIEF, printable
from dedale.learner.watching.entries import Readings, as_cell, numbers_of, readings_of
from dedale.maze import Cell
from dedale.trace.trace import ADD, REMOVE, SET


@dataclass(frozen=True)
class Entry:
    """What is kept of an entry. Which reading is its cell is decided once the run is over."""

    readings: Readings
    numbers: tuple[float, ...] = ()
    note: str = ""


Change = Callable[[int, "Slot", Entry, int], None]


def note_of(value: object) -> str:
    return printable(repr(value) if type(value) is int else BRIEF.repr(value), 24)


class Slot:
    """`keys` are the learner's own objects, to compare with; `entries` what is shown of each."""

    def __init__(
        self, name: str, change: Change, size: tuple[int, int], kind: str | None = None
    ) -> None:
        self.name, self.change, self.size, self.kind = name, change, size, kind
        self.identity = 0
        self.container: Any = None
        self.keys: list[Any] = []
        self.entries: list[Entry] = []
        self.before: Any = None  # a copy of a set, a dictionary or a matrix
        self.blank: list[list[Any]] = []  # a matrix as it was first seen
        self.marked: set[Cell] = set()
        self.is_heap = False
        self.peak = self.removals = self.taken = 0  # taken: removals from one and the same object
        self.rebound = self.refilled = False

    def add(self, key: Any, entry: Entry, place: int) -> None:
        self.keys.insert(place, key)
        self.entries.insert(place, entry)
        self.refilled |= self.removals > 0
        self.peak = max(self.peak, len(self.keys))
        self.change(ADD, self, entry, place)

    def remove(self, place: int) -> None:
        del self.keys[place]
        self.removals += 1
        self.taken += not self.rebound
        self.change(REMOVE, self, self.entries.pop(place), place)

    def replace(self, place: int, entry: Entry) -> None:
        self.entries[place] = entry
        self.change(SET, self, entry, place)

    def mark(self, cell: Cell, note: str | None) -> None:
        """For a matrix or the grid: sets a cell's value, or with None takes it back."""
        entry = Entry({"itself": cell}, note=note or "")
        if note is not None and cell in self.marked:
            self.replace(self.keys.index(cell), entry)
        elif note is not None:
            self.marked.add(cell)
            self.add(cell, entry, len(self.keys))
        elif cell in self.marked:
            self.marked.remove(cell)
            self.remove(self.keys.index(cell))

    def update(self, identity: int, container: Any, stores: bool) -> None:
        """`stores` says that the line may have replaced a value without changing a length."""
        self.rebound, self.identity, self.container = identity != self.identity, identity, container
        if type(container).__name__ == "ndarray":
            container = container.tolist()
        if isinstance(container, set | dict):
            if (
                self.rebound
                or len(container) != len(self.keys)
                or (stores and container != self.before)
            ):
                self.update_keyed(container)
        elif self.kind == "list" and container == self.keys:
            return
        elif self.kind == "matrix" or (self.kind is None and self.is_matrix(container)):
            self.update_matrix(container)
        else:
            self.update_sequence(list(container))

    def is_matrix(self, rows: Any) -> bool:
        """On a maze two cells wide, a list of [row, column] has a matrix's shape too."""
        if not (isinstance(rows, list) and rows and isinstance(rows[0], list)):
            return False
        first = rows[0]
        if len(first) != self.size[1] or not first or as_cell(first[0]):
            return False
        return not as_cell(first) or len(rows) == self.size[0] > 1

    def update_matrix(self, rows: Any) -> None:
        self.kind = "matrix"
        if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
            return
        if len(rows) != len(self.blank):
            for cell in self.keys[::-1]:
                self.mark(cell, None)
            self.blank, self.before = ([row[:] for row in rows] for _ in "ab")
        for number, (row, old) in enumerate(zip(rows, self.before, strict=True)):
            if row != old:
                for col, (now, was, blank) in enumerate(
                    zip(row, old, self.blank[number], strict=False)
                ):
                    if now != was:
                        self.mark((number, col), None if now == blank else note_of(now))
                self.blank[number] += row[len(self.blank[number]) :]
                self.before[number] = row[:]

    def update_keyed(self, container: set[Any] | dict[Any, Any]) -> None:
        """Shown in the order in which its cells were added."""
        is_dict = isinstance(container, dict)
        if self.kind != ("dict" if is_dict else "set"):
            self.kind, self.before = "dict" if is_dict else "set", {} if is_dict else set()
            while self.keys:
                self.remove(len(self.keys) - 1)
        if isinstance(container, dict):
            gone, new = self.dict_changes(container)
        else:
            gone, new = self.set_changes(container)
        changed = set(gone).intersection(new)
        for key in gone:
            if key not in changed:
                self.remove(self.keys.index(key))
        for key in new:
            note = note_of(container[key]) if isinstance(container, dict) else ""
            entry = Entry(readings_of(key), note=note)
            if key in changed:
                self.replace(self.keys.index(key), entry)
            else:
                self.add(key, entry, len(self.keys))

    def dict_changes(self, now: dict[Any, Any]) -> tuple[list[Any], list[Any]]:
        """The keys that went and those that came. One whose value changed is in both."""
        before = self.before
        new = [] if self.rebound else list(islice(now, len(before), None))
        before.update((key, now[key]) for key in new)
        if now == before:  # the usual case: keys were only added at its end
            return [], new
        self.before = dict(now)
        gone = [k for k in before if (k not in now or now[k] != before[k]) and k in self.keys]
        return gone, [k for k in now if k not in before or k in new or now[k] != before[k]]

    def set_changes(self, now: set[Any]) -> tuple[list[Any], list[Any]]:
        before = self.before
        new = sorted(now - before, key=repr)
        gone = sorted(before - now, key=repr) if len(before) + len(new) > len(now) else []
        before.update(new)
        before.difference_update(gone)
        return gone, new

    def update_sequence(self, now: list[Any]) -> None:
        if self.is_heap:
            with suppress(Exception):  # entries that cannot be compared fail in the learner's code
                now.sort()
        old = self.keys
        if now == old:
            return
        self.kind = "heap" if self.is_heap else "list"
        shared = min(len(now), len(old))
        by_value = self.rebound or self.is_heap  # sorting may swap two equal entries
        head = same_run(now, old, shared, by_value)
        tail = same_run(now[::-1], old[::-1], shared - head, by_value) if head < shared else 0
        for place in reversed(range(head, len(old) - tail)):
            self.remove(place)
        for place in range(head, len(now) - tail):
            self.add(
                now[place], Entry(readings_of(now[place]), tuple(numbers_of(now[place]))), place
            )


def same_run(now: list[Any], old: list[Any], most: int, by_value: bool) -> int:
    """How many entries the two lists begin with in common."""
    if now[:most] == old[:most]:  # the usual case, and by far the quickest to tell
        return most
    differences = map(ne if by_value else is_not, now, old)
    return min(most, next(compress(count(), differences), most))
