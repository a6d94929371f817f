"""Sees what joins a frontier and what leaves it, whatever holds its entries."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from dedale.programs.recording.objects import CONTAINERS, attributes_of, container_of

MAX_COMPARED = 24  # entries; a longer frontier is only compared whole until its habits are known
MIN_SEEN = 24  # removals, for them to be known
MAX_LINKS = 5000
SEQUENCES = (list, deque)


def entries_in(value: object, may_be_two: bool = True, depth: int = 2) -> Collection[object] | None:
    """A class of the learner's keeps them in one container, in two stacks, or in linked cells."""
    if type(value) in CONTAINERS:
        return value  # type: ignore[return-value]
    container = container_of(value)
    for kind in CONTAINERS:
        if isinstance(container, kind):
            return container if type(container) is kind else [*kind.__iter__(container)]  # type: ignore[arg-type]
    attributes = list(attributes_of(value).values()) if depth else []
    if cells := [part for part in attributes if link_of(part)]:
        return max((list(values_from(cell)) for cell in cells), key=len)
    parts = [
        part for inner in attributes if (part := entries_in(inner, False, depth - 1)) is not None
    ]
    parts = [part for part in parts if type(part) in SEQUENCES] or parts
    if not parts and any(part is None for part in attributes):
        return []  # it may be a chain with no cell yet
    holders = [part for part in attributes if type(part) not in (int, float, bool, str)]
    if may_be_two and len(parts) == len(holders) == 2:
        return (*parts[0], *parts[1])  # whose order says nothing
    return parts[0] if len(parts) == 1 else None


def link_of(cell: object) -> str:
    """A cell has a value, and then the next cell."""
    names = list(attributes_of(cell))
    is_linked = len(names) == 2 and type(attributes_of(cell)[names[1]]) in (type(cell), type(None))
    return names[1] if is_linked else ""


def values_from(cell: object) -> Iterator[object]:
    for _ in range(MAX_LINKS):
        if not link_of(cell):
            return
        value, cell = attributes_of(cell).values()
        yield value


class Contents:
    """Entries are compared by identity, so a reordering changes nothing."""

    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()  # by id
        self.size = self.seen = 0
        self.ends: tuple[object, object] = (None, None)
        # These habits hold until a change is seen that breaks them.
        self.takes_first = self.takes_last = self.does_one_thing = True
        self.appends = self.prepends = self.keeps_front = self.keeps_back = True
        self.order: list[int] = []  # the ids, if the latest change was found by comparing

    @property
    def is_stack(self) -> bool:
        """Where one value waits twice, this tells which of the two is taken."""
        if self.keeps_front == self.keeps_back:
            return False
        return self.appends if self.keeps_front else self.prepends

    def changes(self, entries: Any) -> tuple[Sequence[int], Sequence[object]]:
        """This gives the id of each entry that has left, and the entries that have joined."""
        size = len(entries)
        ends = (entries[0], entries[-1]) if size and type(entries) in SEQUENCES else (None, None)
        if size == self.size and ends[0] is self.ends[0] and ends[1] is self.ends[1]:
            return (), ()
        is_known = size > MAX_COMPARED and self.seen >= MIN_SEEN and self.does_one_thing
        quick = self.by_habit(entries, size) if is_known and type(entries) in SEQUENCES else None
        if quick:
            self.order = []
        left, joined = quick or self.compared(entries)
        for identity in left:
            self.counts[identity] -= 1
            if not self.counts[identity]:
                del self.counts[identity]
        for entry in joined:
            self.counts[id(entry)] += 1
        self.size, self.ends = size, ends
        return left, joined

    def by_habit(self, entries: Any, size: int) -> tuple[list[int], list[object]] | None:
        if size == self.size - 1 and (self.takes_first or self.takes_last):
            return [id(self.ends[0 if self.takes_first else 1])], []
        if size > self.size and self.appends and entries[self.size - 1] is self.ends[1]:
            return [], [entries[place] for place in range(self.size, size)]
        place = size if size == self.size + 1 else 0
        while place:  # a heap has raised it from the last place towards the first
            if id(entries[place - 1]) not in self.counts:
                return [], [entries[place - 1]]
            place //= 2
        return None

    def compared(self, entries: Any) -> tuple[list[int], list[object]]:
        listed = list(entries)
        now = Counter(map(id, listed))
        changed = {identity for identity, _ in now.items() ^ self.counts.items()}
        left = [i for i in changed for _ in range(self.counts[i] - now[i])]
        joined = []
        for entry in reversed(listed):
            if id(entry) in changed and now[id(entry)] > self.counts[id(entry)]:
                now[id(entry)] -= 1
                joined.append(entry)
        joined.reverse()
        if type(entries) in SEQUENCES:
            self.learn(left, joined, listed)
        return left, joined

    def learn(self, left: list[int], joined: list[object], listed: list[object]) -> None:
        before, order = self.order, list(map(id, listed))
        self.order = order
        self.does_one_thing &= not (left and joined)
        if len(left) == 1:
            self.seen += self.size > 2
            self.takes_first &= left[0] == id(self.ends[0])
            self.takes_last &= left[0] == id(self.ends[1])
        if len(before) != self.size or (left and joined):
            return
        if len(left) == 1:
            self.keeps_front &= order == before[:-1]
            self.keeps_back &= order == before[1:]
        elif joined:
            self.appends &= order[: len(before)] == before
            self.prepends &= order[len(joined) :] == before
