"""The shadows of sequences, of sets and dictionaries, and of NumPy's arrays."""

from collections import deque
from typing import Any

from dedale.programs.recording.objects import is_array
from dedale.programs.recording.shadows import JOIN, UNKNOWN, Entry, Shadow, common, same
from dedale.programs.recording.statements import ITEM, LOOKUP
from dedale.trace.trace import ADD, REMOVE, SET


def shadow_class(container: object) -> type[Shadow]:
    if is_array(container):
        return ArrayShadow
    return KeyedShadow if isinstance(container, set | dict) else SequenceShadow


class SequenceShadow(Shadow):
    def follow(self, how: str, argument: Any) -> None:
        count, growth = len(self.entries), len(self.container) - len(self.entries)
        is_full = isinstance(self.container, deque) and self.container.maxlen == count
        is_index = type(argument) is int and -count <= argument < count
        if growth == 1 and how in ("append", "appendleft"):
            place = count if how == "append" else 0
            self.add(place, self.item(place))
        elif growth == -1 and how == "popleft":
            self.remove(0)
        elif growth == -1 and how == "pop" and is_index:
            self.remove(argument % count)
        elif growth == 0 and how == ITEM and is_index:
            self.store(self.entries[argument], self.item(argument))
        elif growth or how not in ("append", "appendleft", "pop", "popleft", LOOKUP) or is_full:
            self.compare()

    def item(self, place: int) -> Any:
        kind: Any = list if isinstance(self.container, list) else deque
        return kind.__getitem__(self.container, place)

    def compare(self) -> None:
        old, new = [entry.value for entry in self.entries], list(self.container)
        first = common(iter(old), iter(new))
        alike = common(reversed(old[first:]), reversed(new[first:]))
        gone, come = old[first : len(old) - alike], new[first : len(new) - alike]
        if len(gone) == len(come) == 1 and not self.is_heap:
            self.store(self.entries[first], come[0])
        elif gone and come:
            self.rearrange(new)
        else:
            for entry in self.entries[first : first + len(gone)]:  # they leave at the same time
                self.leave(entry)
            del self.entries[first : first + len(gone)]
            for _ in gone:
                self.log.write(REMOVE, self.number, first)
            for place, value in enumerate(come, first):
                self.add(place, value)

    def rearrange(self, values: list[Any]) -> None:
        """After a sort, or in a heap: the entries that are still there have only moved."""
        before = self.entries
        spare: dict[int, list[Entry]] = {}
        for entry in reversed(before):
            spare.setdefault(id(entry.value), []).append(entry)
        self.entries = []
        newcomers = []
        for value in values:
            if spare.get(id(value)):
                self.entries.append(spare[id(value)].pop())
            else:
                newcomers.append(Entry(self, UNKNOWN, value))
                self.entries.append(newcomers[-1])
        staying = set(self.entries)
        for entry in before:
            if entry not in staying:
                self.leave(entry)
        for place in reversed(range(len(values), len(before))):
            self.log.write(REMOVE, self.number, place)
        for place, entry in enumerate(self.entries):
            if place >= len(before) or before[place] is not entry:
                self.show(SET if place < len(before) else ADD, place, entry)
        for entry in newcomers:
            self.note(JOIN, entry, UNKNOWN)


class KeyedShadow(Shadow):
    """A set is listed in the order in which it was filled, as a dictionary is."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.by_key: dict[Any, Entry] = {}

    def follow(self, how: str, argument: Any) -> None:
        growth = len(self.container) - len(self.entries)
        adds = how in (ITEM, LOOKUP, "add", "setdefault")
        removes = how in (ITEM, "remove", "discard", "pop")
        if growth == 1 and adds and isinstance(self.container, dict):
            self.add_key(next(reversed(self.container)))
        elif growth == 1 and adds and self.is_in(argument, self.container, but_not=self.by_key):
            self.add_key(argument)
        elif growth == -1 and removes and self.is_in(argument, self.by_key, but_not=self.container):
            self.remove(self.place_of(self.by_key.pop(argument)))
        elif growth == 0 and how == ITEM and self.is_in(argument, self.by_key, but_not=()):
            self.store(self.by_key[argument], dict.__getitem__(self.container, argument))
        elif growth or how == ITEM or not (adds or removes):
            self.compare()

    @staticmethod
    def is_in(key: Any, keys: Any, but_not: Any) -> bool:
        return key is not UNKNOWN and key in keys and key not in but_not

    def add_key(self, key: Any) -> None:
        if isinstance(self.container, dict):
            value = dict.__getitem__(self.container, key)
            self.by_key[key] = self.add(len(self.entries), value, key)
        else:
            self.by_key[key] = self.add(len(self.entries), key)

    def compare(self) -> None:
        gone = [key for key in self.by_key if key not in self.container]
        if isinstance(self.container, dict):
            gone += self.moved_keys()
        for key in gone:  # they leave at the same time
            self.leave(self.by_key[key])
        for key in gone:
            place = self.place_of(self.by_key.pop(key))
            del self.entries[place]
            self.log.write(REMOVE, self.number, place)
        if isinstance(self.container, dict):
            self.compare_values(list(self.container.values())[: len(self.entries)])
        for key in [key for key in self.container if key not in self.by_key]:
            self.add_key(key)

    def moved_keys(self) -> list[Any]:
        """From the first that is out of its place. They are taken to leave, and to join again."""
        kept = [key for key in self.by_key if key in self.container]
        for place, (old, new) in enumerate(zip(kept, self.container, strict=False)):
            if old != new:
                return kept[place:]
        return []

    def compare_values(self, values: list[Any]) -> None:
        if not same(values, [entry.value for entry in self.entries]):
            for entry, value in zip(self.entries, values, strict=True):
                if entry.value is not value:
                    self.store(entry, value)


class ArrayShadow(Shadow):
    """An array makes its values anew when it is asked for them, so they are compared by value."""

    copy: Any = None

    def compare(self) -> None:
        array, before = self.container, self.copy
        self.copy = array.copy()
        if before is None or before.shape != array.shape:
            while self.entries:
                self.remove(len(self.entries) - 1)
            for place, value in enumerate(array.tolist()):
                self.add(place, value)
            return
        differs = (array != before) & ((array == array) | (before == before))  # NaN is no change
        for place, *inner in zip(*(axis.tolist() for axis in differs.nonzero()), strict=True):
            (value,) = array[place : place + 1].tolist()
            self.store(self.entries[place], value, *inner[:1])
