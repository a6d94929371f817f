"""Follows a learner's code with sys.settrace, comparing only the containers named on each line."""

import re
import sys
import time
from collections.abc import Callable, Container
from contextlib import suppress
from functools import cache
from keyword import iskeyword
from types import FrameType, FunctionType, ModuleType
from typing import Any

from dedale.learner.answers import printable
from dedale.learner.watching.containers import containers_in
from dedale.learner.watching.entries import readings_of
from dedale.learner.watching.slots import Entry, Slot, note_of
from dedale.maze import Maze
from dedale.trace.trace import LINE

NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
STORES = re.compile(r"\]\s*(?:[-+*|&]?=(?!=)|,)|\.(?:update|setdefault)")
HEAP = re.compile(r"heap(?:push|pop|ify|replace|pushpop)\(\s*(\w+)")
MAX_SECONDS = 5
MAX_PRINTED_LINES = 5000
NEVER_CONTAINERS = {int, float, bool, str, tuple, type, FunctionType, ModuleType}
NOTHING = Entry({})

# What happened: the op, its container if any, its entry, and a line or a place.
Event = tuple[int, Slot | None, Entry, int]


class Tracer:
    def __init__(
        self, maze: Maze, path: str, source: list[str], give_up: Callable[[], object]
    ) -> None:
        self.maze, self.path, self.source, self.give_up = maze, path, source, give_up
        self.events: list[Event] = []
        self.calls, self.written, self.read, self.prints = (
            self.new_slot("", kind) for kind in ("calls", "written", "read", "prints")
        )
        self.slots: dict[object, Slot] = {}
        self.lines = 0
        self.budget = min(20_000 + 400 * len(maze.costs), 1_500_000)
        self.deadline = time.process_time() + MAX_SECONDS
        self.running: dict[FrameType, int] = {}  # the line that each frame is on
        self.unprinted = ""
        self.about = cache(self.about_line)

    def new_slot(self, name: str, kind: str | None = None) -> Slot:
        return Slot(
            name, lambda *event: self.events.append(event), (self.maze.rows, self.maze.cols), kind
        )

    def on_call(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        if not code.co_name.startswith("<"):  # a comprehension is part of its line, not a call
            values = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            shown = (note_of(v) if isinstance(v, int | tuple) else "…" for v in values)
            note = printable(f"{code.co_name}({', '.join(shown)})", 60)
            readings = {
                f"{code.co_name}: {way}": c for way, c in readings_of(tuple(values)).items()
            }
            self.calls.add(None, Entry(readings, note=note), len(self.calls.keys))
            self.compare(frame, code.co_varnames[: code.co_argcount])
            return self.on_event
        return None

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if (line := self.running.get(frame)) is not None:
            self.compare(frame, *self.about(line))
        if event == "line":
            self.running[frame] = frame.f_lineno - 1
            self.events.append((LINE, None, NOTHING, frame.f_lineno - 1))
            self.lines += 1
            if self.lines > self.budget or (
                self.lines % 64 == 0 and time.process_time() > self.deadline
            ):
                self.give_up()
        elif event == "return":
            self.running.pop(frame, None)
            self.calls.remove(len(self.calls.keys) - 1)
            if (caller := frame.f_back) and caller in self.running:
                self.compare(caller, *self.about(self.running[caller]))
        return self.on_event

    def about_line(self, line: int) -> tuple[tuple[str, ...], bool, set[str]]:
        """The names on a line, whether it may store into them, and which of them are heaps."""
        text = self.source[line] if line < len(self.source) else ""
        return (
            tuple(name for name in dict.fromkeys(NAME.findall(text)) if not iskeyword(name)),
            bool(STORES.search(text)),
            set(HEAP.findall(text)),
        )

    def compare(
        self,
        frame: FrameType,
        names: tuple[str, ...],
        stores: bool = False,
        heaps: Container[str] = (),
    ) -> None:
        local, outer = frame.f_locals, frame.f_globals
        for name in names:
            value = local[name] if name in local else outer.get(name)
            if value is None or type(value) in NEVER_CONTAINERS:
                continue
            with suppress(Exception):  # whatever the learner's objects do, their run goes on
                for label, identity, container in containers_in(name, value):
                    is_heap = name in heaps or type(value).__name__ == "PriorityQueue"
                    borrowed = name in frame.f_code.co_varnames[: frame.f_code.co_argcount]
                    if matrix := self.matrix_with(container):
                        matrix.update(matrix.identity, matrix.container, stores)
                        continue
                    for slot in self.slots_of(label, identity, borrowed):
                        slot.is_heap |= is_heap
                        slot.update(identity, container, stores)

    def matrix_with(self, row: Any) -> Slot | None:
        """The matrix that a list is a row of, as after `row = seen[i]`."""
        if type(row) is not list or len(row) != self.maze.cols:
            return None
        matrices = (
            s for s in self.slots.values() if s.kind == "matrix" and type(s.container) is list
        )
        return next((s for s in matrices if any(other is row for other in s.container)), None)

    def slots_of(self, name: str, identity: int, borrowed: bool) -> list[Slot]:
        """A name has one slot. A parameter uses its owner's."""
        holders = [slot for slot in self.slots.values() if slot.identity == identity]
        key = identity if name.partition(".")[0] == "self" else name
        if key not in self.slots and not (holders and borrowed):
            unnamed = [
                k for k, slot in self.slots.items() if slot in holders and isinstance(k, int)
            ]
            self.slots[key] = self.slots.pop(unnamed[0]) if unnamed else self.new_slot(name)
            self.slots[key].name = name
        own = self.slots.get(key)
        return holders if own is None or own in holders else [own, *holders]

    def touched(self, row: int, col: int, *value: object) -> None:
        cell = (row, col % self.maze.cols)
        if value:
            self.written.mark(cell, note_of(value[0]))
        else:
            self.read.add(cell, Entry({"itself": cell}), len(self.read.keys))

    def print(self, text: str) -> None:
        *lines, self.unprinted = (self.unprinted[:200] + text).split("\n")
        for line in lines[: MAX_PRINTED_LINES - len(self.prints.keys)]:
            self.prints.add(None, Entry({}, note=printable(line)), len(self.prints.keys))

    def follow(self, action: Callable[[], object]) -> object:
        before = sys.gettrace()
        sys.settrace(self.on_call)
        try:
            return action()
        finally:
            sys.settrace(before)
