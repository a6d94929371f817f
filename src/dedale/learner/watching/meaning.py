"""Decides, once a run is over, which containers held cells, and which one was the frontier."""

from array import array
from collections import Counter
from functools import partial
from itertools import cycle

from dedale.learner.program import Conventions
from dedale.learner.watching.entries import best_way
from dedale.learner.watching.slots import Entry, Slot
from dedale.learner.watching.tracer import Event, Tracer
from dedale.maze import Cell
from dedale.trace.trace import ADD, END, LINE, Container
from dedale.world import NONE

COLOURS = ("visited", "violet", "orange", "teal", "pink")
MAX_CONTAINERS = 12
BY_ROWS = ("written", "read", "matrix")  # whatever the learner's cells are
# What every program has, whatever its variables: a role, and the key of its words.
OBSERVED = {
    "calls": "film.calls",
    "written": "program.grid",
    "read": "legend.read",
    "prints": "program.prints",
}
CALLS = 0


class Meaning:
    def __init__(self, tracer: Tracer, conventions: Conventions) -> None:
        self.events, self.maze, self.conventions = tracer.events, tracer.maze, conventions
        self.ways = self.ways_to_cells()
        own = sorted((s for s in self.ways if s.kind not in OBSERVED), key=lambda s: -s.peak)
        self.slots = [
            tracer.calls,
            tracer.written,
            tracer.read,
            tracer.prints,
            *own[:MAX_CONTAINERS],
        ]
        self.frontier = frontier_among(self.slots, recursive=tracer.calls in self.ways)
        self.path = len(self.slots)  # its container comes last
        self.painted = [
            number
            for number, slot in enumerate(self.slots)
            if slot in self.ways and slot.kind != "read"
        ]
        # The largest first; the frontier and the call stack last.
        self.painted.sort(key=lambda n: (n == CALLS, n == self.frontier, -self.slots[n].peak))

    def ways_to_cells(self) -> dict[Slot, str]:
        """For each container that holds cells, how to find them in its entries."""
        added: dict[Slot, list[Entry]] = {}
        for op, slot, entry, _ in self.events:
            if slot and op == ADD:
                added.setdefault(slot, []).append(entry)
        ways = {}
        for slot, entries in added.items():
            entries = recursive_calls(self.events, slot) if slot.kind == "calls" else entries
            is_floor = partial(self.is_floor, slot)
            if way := best_way((entry.readings for entry in entries), is_floor):
                cells = [entry.readings[way] for entry in entries if way in entry.readings]
                constant = slot.peak == len(entries) and not slot.removals
                directions = constant and min(map(min, cells)) == -1 and max(map(max, cells)) <= 1
                if slot.kind in BY_ROWS or (not directions and any(map(is_floor, cells))):
                    ways[slot] = way
        return ways

    def index_of(self, slot: Slot, cell: Cell) -> int:
        row, col = self.conventions.turned(cell) if slot.kind not in BY_ROWS else cell
        inside = 0 <= row < self.maze.rows and 0 <= col < self.maze.cols
        return self.maze.index((row, col)) if inside else NONE

    def is_floor(self, slot: Slot, cell: Cell) -> bool:
        index = self.index_of(slot, cell)
        return index != NONE and (self.maze.costs[index] > 0 or slot.kind in BY_ROWS)

    def rows(self, path: list[int], last_line: int | None) -> "tuple[array[int], list[str]]":
        """The trace's rows, and its texts."""
        numbers = {slot: number for number, slot in enumerate(self.slots)}
        rows, line = array("i"), NONE
        texts: dict[str, int] = {}
        for op, slot, entry, place in self.events:
            if op == LINE:
                line = place
                rows.fromlist([LINE, line, NONE, 0, NONE, NONE])
            elif slot in numbers:
                node, text = self.shown(slot, entry)
                value = texts.setdefault(text, len(texts))
                rows.fromlist([op, line, numbers[slot], place, node, value])
        line = line if last_line is None else last_line
        rows.fromlist([END, line, NONE, NONE, NONE, NONE])
        for place, node in enumerate(reversed(path)):
            rows.fromlist([ADD, line, self.path, place, node, NONE])
        return rows, list(texts)

    def shown(self, slot: Slot, entry: Entry) -> tuple[int, str]:
        """An entry's node; and its text, which is its cell, a tab, then a value or a priority."""
        cell = entry.readings.get(self.ways.get(slot, ""))
        node = NONE if cell is None else self.index_of(slot, cell)
        if slot.kind in ("calls", "prints"):
            return node, entry.note
        priority = f"{entry.numbers[0]:g}" if slot.kind == "heap" and entry.numbers else ""
        return node, "\t".join(filter(None, (str(cell or "?"), entry.note or priority)))

    def containers(self) -> list[Container]:
        colours = dict(zip(self.painted, cycle(COLOURS)))
        containers = []
        for number, slot in enumerate(self.slots):
            kind, colour = slot.kind or "list", colours.get(number, "free")
            role, legend = (
                (kind, OBSERVED[kind]) if kind in OBSERVED else ("variable", "program.named")
            )
            containers.append(Container(role, legend, colour, slot.peak, kind, slot.name))
        return [*containers, Container("path", "legend.path", "solution")]

    def layers(self) -> list[int]:
        """Small containers show over large ones, but the largest over any nearly as large."""
        peaks = {number: self.slots[number].peak for number in self.painted}
        largest = max((peak for number, peak in peaks.items() if number != CALLS), default=0)
        others = sorted(peaks, key=lambda n: peaks[n] if peaks[n] < 0.8 * largest else largest)
        return [self.path, self.frontier, *others]


def recursive_calls(events: list[Event], calls: Slot) -> list[Entry]:
    """The calls of the functions that call themselves: a helper's arguments are no trail."""
    stack: list[str] = []
    under_way: Counter[str] = Counter()
    recursive, entries = set(), []
    for op, slot, entry, _ in events:
        if slot is calls and op == ADD:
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
