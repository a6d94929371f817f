"""Records one run of a loop over a frontier. An entry's parent is the one that was taken last."""

from array import array
from collections import deque
from collections.abc import Sequence
from types import FrameType
from typing import Any, NamedTuple

from dedale.programs.recording.objects import CONTAINERS, attributes_of
from dedale.programs.recording.writes import value_of
from dedale.programs.trees.binary import Walk, triple_of, walk_from
from dedale.programs.trees.contents import Contents, entries_in
from dedale.programs.trees.labels import square_of
from dedale.programs.trees.outline import Loop
from dedale.programs.trees.timeline import Timeline
from dedale.trace.tree import (
    CLOSED,
    FATE,
    NO_POSITION,
    NODE_WIDTH,
    STATES,
    VERTEX,
    Fate,
    Tree,
)
from dedale.worlds import NONE

MAX_ROOTS, MAX_FIELDS = 200, 6
SEQUENCES = (list, tuple, str)


class Waiting(NamedTuple):
    node: int
    value: Any  # while it is kept, no other value can take its identity


class LoopRun:
    """Where the loop turns out to be no search, or in doubt, the run is given up."""

    def __init__(self, loop: Loop, timeline: Timeline, file_start: int) -> None:
        self.loop, self.timeline, self.file_start = loop, timeline, file_start
        self.contents, self.nodes = Contents(), list[int]()
        self.waiting: dict[int, deque[Waiting]] = {}  # by identity, the oldest first
        self.current = Waiting(NONE, None)
        self.line, self.taking_line = loop.lines.start, NONE
        self.paths: set[int] = set()  # the fields of an entry that only hold the way to it
        self.walk: Walk | None = None
        self.met: set[int] = set()
        self.has_branched = self.has_turned = self.is_over = self.is_given_up = False
        self.entries: object = None
        self.seeds = 0

    def begin(self, frame: FrameType, others: list["LoopRun"]) -> None:
        """Another run may be watching the same container, under another name."""
        entries = entries_in(value_of(self.loop.container, frame.f_locals, frame.f_globals))
        self.is_given_up = any(other.entries is entries for other in others)
        if not self.is_given_up:
            self.look(frame)
        self.seeds = len(self.nodes) // NODE_WIDTH

    def on_line(self, frame: FrameType, line: int) -> None:
        """The line before has run, and this one is about to."""
        loop = self.loop
        if self.line in loop.changing:
            self.look(frame)
        if self.line in loop.peeking:
            self.peek(loop.peeking[self.line])
        self.line = line
        self.has_turned |= line == loop.lines.start
        self.is_over = line not in loop.lines

    def look(self, frame: FrameType) -> None:
        holder = value_of(self.loop.container, frame.f_locals, frame.f_globals)
        entries = self.entries = entries_in(holder, may_be_two=self.loop.name != "self")
        if entries is None or (not self.nodes and len(entries) > MAX_ROOTS):
            self.is_given_up = True
            return
        left, joined = self.contents.changes(entries)
        if left and joined and (len(left) > 1 or type(holder) not in CONTAINERS):
            self.is_given_up = True  # it may be a whole ring, or a slot that is written over
            return
        for identity in left:
            self.remove(identity, is_alone=len(left) == 1)
        if joined and self.current.node == NONE:
            count = len(self.nodes) // NODE_WIDTH + len(joined)
            self.is_given_up = self.seeds > 0 or count > MAX_ROOTS
        for entry in () if self.is_given_up else joined:
            self.add(entry, frame)

    def add(self, entry: object, frame: FrameType) -> None:
        node, parent, fields = len(self.nodes) // NODE_WIDTH, self.current.node, fields_of(entry)
        if parent != NONE:
            self.has_branched = True
            if len(fields) > 1 and node < MAX_ROOTS:
                self.paths |= paths_in(fields, fields_of(self.current.value))
        elif node == 0:
            named = [*frame.f_locals.values(), *frame.f_globals.values()]
            self.walk = walk_from([entry, *fields], named)
        vertex = NONE
        if self.walk:
            above = NONE if parent == NONE else self.nodes[parent * NODE_WIDTH + VERTEX]
            vertex = self.walk.vertex_in([entry, *fields], above, self.met)
            self.met.add(vertex)
        if self.paths:
            fields = [None if place in self.paths else part for place, part in enumerate(fields)]
        label = self.timeline.labels.of_node("", fields)
        opened = self.timeline.open(self.file_start + self.line - 1)
        self.nodes += parent, label, opened, NO_POSITION, NONE, 0, vertex
        self.waiting.setdefault(id(entry), deque()).append(Waiting(node, entry))

    def remove(self, identity: int, is_alone: bool) -> None:
        """Another line may drop an entry, to put a better one in its place."""
        twins = self.waiting[identity]
        entry = twins.pop() if self.contents.is_stack else twins.popleft()
        if not twins:
            del self.waiting[identity]
        if self.nodes[entry.node * NODE_WIDTH + CLOSED] != NO_POSITION:
            return  # it was taken when it was looked at
        if self.taking_line == NONE and is_alone:
            self.taking_line = self.line
        if is_alone and (self.line == self.taking_line or self.line not in self.loop.discarding):
            self.take(entry)
        else:
            self.close(entry.node, Fate.DROPPED)

    def peek(self, index: int) -> None:
        """After `best = frontier[0]`, an entry is visited first and removed later."""
        if twins := self.waiting.get(id(self.contents.ends[index])):
            self.taking_line = self.line
            self.take(twins[index])

    def take(self, entry: Waiting) -> None:
        self.current, self.has_turned = entry, False
        if self.nodes[entry.node * NODE_WIDTH + CLOSED] == NO_POSITION:
            self.close(entry.node, Fate.FINISHED)

    def close(self, node: int, fate: Fate) -> None:
        self.nodes[node * NODE_WIDTH + CLOSED] = self.timeline.mark(self.file_start + self.line - 1)
        self.nodes[node * NODE_WIDTH + FATE] = fate

    def tree(self, is_cut: bool) -> Tree:
        has_stopped = self.is_over and (bool(self.waiting) or not self.has_turned)
        is_walked = self.walk and len(self.met - {NONE}) > 1 and not self.walk.has_changed()
        return Tree(
            STATES,
            self.loop.name,
            array("i", self.nodes),
            self.timeline.labels.texts,
            hidden=sorted(self.paths),
            walked=self.walk.shape if self.walk and is_walked else None,
            found=self.current.node if has_stopped else NONE,
            is_complete=self.is_over or not is_cut,
        )


def fields_of(entry: Any) -> list[object]:
    """An entry often bundles a state with a cost, a path or a parent. The parent is left out."""
    if attributes := attributes_of(entry):
        fields = [part for part in attributes.values() if is_data(part)]
        return fields[:MAX_FIELDS] or [entry]
    if not isinstance(entry, tuple | list) or square_of(entry) or triple_of(entry):
        return [entry]
    is_bundle = isinstance(entry, tuple) or any(type(part) in SEQUENCES for part in entry)
    return list(entry) if is_bundle and 1 < len(entry) <= MAX_FIELDS else [entry]


def is_data(value: object) -> bool:
    return value is not None and not attributes_of(value) and not callable(value)


def paths_in(fields: Sequence[Any], parents: Sequence[Any]) -> set[int]:
    """A path is its parent's with one more item, and stands beside the state that it leads to."""
    paths = set()
    for place, (part, before) in enumerate(zip(fields, parents, strict=False)):
        if type(part) in SEQUENCES and type(before) is type(part) and len(part) == len(before) + 1:
            has_state = any(type(other) not in (int, float) for other in fields[:place])
            if has_state or any(part[-1] is other for other in fields):
                paths.add(place)
    return paths
