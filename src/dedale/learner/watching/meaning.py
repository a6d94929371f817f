"""Decides, once a run is over, which containers held cells, and which one was the frontier."""

from array import array
from collections import Counter
from functools import partial
from itertools import cycle
from typing import Any

from dedale.learner.program import Conventions
from dedale.learner.watching.entries import best_way
from dedale.learner.watching.slots import Entry, Slot
from dedale.learner.watching.trace import CALLS, GRID, OPS, Act
from dedale.learner.watching.tracer import Event, Tracer
from dedale.maze import Cell
from dedale.trace.trace import NONE

COLOURS = ("visited", "violet", "orange", "teal", "pink")
MOST_CONTAINERS = 12
BY_ROWS = ("grid", "matrix")  # whatever the learner's cells are


class Meaning:
    def __init__(self, tracer: Tracer, conventions: Conventions) -> None:
        self.events, self.maze, self.conventions = tracer.events, tracer.maze, conventions
        self.ways = self.ways_to_cells()
        own = sorted(
            (s for s in self.ways if s.kind not in ("calls", "grid")), key=lambda s: -s.peak
        )
        self.slots = [tracer.calls, tracer.written, *own[:MOST_CONTAINERS]]
        self.frontier = frontier_among(self.slots, recursive=tracer.calls in self.ways)

    def ways_to_cells(self) -> dict[Slot, str]:
        """For each container that holds cells, how to find them in its entries."""
        added: dict[Slot, list[Entry]] = {}
        for act, slot, entry, _ in self.events:
            if slot and act == Act.ADD:
                added.setdefault(slot, []).append(entry)
        ways = {}
        for slot, entries in added.items():
            entries = recursive_calls(self.events, slot) if slot.kind == "calls" else entries
            is_floor = partial(self.is_floor, slot)
            if way := best_way((entry.readings for entry in entries), is_floor):
                cells = [entry.readings[way] for entry in entries if way in entry.readings]
                constant = slot.peak == len(entries) and not slot.removals
                directions = constant and min(map(min, cells)) == -1 and max(map(max, cells)) <= 1
                if not directions and any(map(is_floor, cells)):
                    ways[slot] = way
        return ways

    def index_of(self, slot: Slot | None, cell: Cell) -> int:
        row, col = self.conventions.turned(cell) if slot and slot.kind not in BY_ROWS else cell
        inside = 0 <= row < self.maze.rows and 0 <= col < self.maze.cols
        return self.maze.index((row, col)) if inside else NONE

    def is_floor(self, slot: Slot, cell: Cell) -> bool:
        index = self.index_of(slot, cell)
        return index != NONE and (self.maze.costs[index] > 0 or slot.kind in BY_ROWS)

    def rows(self) -> "tuple[array[int], list[str]]":
        """The trace's rows, and its texts."""
        numbers = {None: 0} | {slot: number for number, slot in enumerate(self.slots)}
        rows, texts = array("i"), {"": 0}
        for act, slot, entry, other in self.events:
            if slot in numbers:
                cell, text = self.shown(slot, entry)
                rows.extend(
                    (act + OPS * numbers[slot], texts.setdefault(text, len(texts)), cell, other)
                )
        rows.extend((Act.END, 0, NONE, NONE))
        return rows, list(texts)

    def shown(self, slot: Slot | None, entry: Entry) -> tuple[int, str]:
        """An entry's cell; and its text, which is that cell, a tab, then a value or a priority."""
        cell = entry.readings.get(self.ways.get(slot, "") if slot else "itself")
        index = NONE if cell is None else self.index_of(slot, cell)
        if slot is None or slot.kind == "calls":
            return index, entry.note
        priority = f"{entry.numbers[0]:g}" if slot.kind == "heap" and entry.numbers else ""
        return index, "\t".join(filter(None, (str(cell or "?"), entry.note or priority)))

    def by_size(self) -> list[int]:
        """The largest container first; the frontier and the call stack last."""
        numbers = range(len(self.slots))
        return sorted(numbers, key=lambda n: (n == CALLS, n == self.frontier, -self.slots[n].peak))

    def containers(self) -> list[dict[str, Any]]:
        colours = cycle(COLOURS)
        colour_of = {n: next(colours) if self.slots[n].peak else "free" for n in self.by_size()}
        return [
            {"name": slot.name, "kind": slot.kind, "peak": slot.peak, "colour": colour_of[number]}
            for number, slot in enumerate(self.slots)
        ]

    def layers(self) -> list[int]:
        """Small containers show over large ones, but the largest over any nearly as large."""
        peaks = [slot.peak for slot in self.slots]
        largest = max(peaks[GRID:])
        return sorted(
            self.by_size(), key=lambda n: peaks[n] if peaks[n] < 0.8 * largest else largest
        )


def recursive_calls(events: list[Event], calls: Slot) -> list[Entry]:
    """The calls of the functions that call themselves: a helper's arguments are no trail."""
    stack: list[str] = []
    under_way: Counter[str] = Counter()
    recursive, entries = set(), []
    for act, slot, entry, _ in events:
        if slot is calls and act == Act.ADD:
            stack.append(name := entry.note.partition("(")[0])
            under_way[name] += 1
            recursive |= {name} if under_way[name] > 1 else set()
            entries.append((name, entry))
        elif slot is calls:
            under_way[stack.pop()] -= 1
    return [entry for name, entry in entries if name in recursive]


def frontier_among(slots: list[Slot], recursive: bool) -> int:
    """The call stack of a recursion; else the container most taken from, and added to again."""
    waiting = [n for n, slot in enumerate(slots) if slot.kind in ("list", "heap", "set", "dict")]
    if recursive or not waiting:
        return CALLS
    lists = [n for n in waiting if slots[n].kind != "dict"] or waiting
    return max(
        lists,
        key=lambda n: (slots[n].refilled, slots[n].taken, slots[n].kind != "set", slots[n].peak),
    )
