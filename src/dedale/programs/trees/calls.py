"""Records the calls of the functions that may be recursive, as they begin and end."""

from dataclasses import dataclass, field
from inspect import CO_GENERATOR, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType, FrameType

from dedale.programs.trees.binary import Walk, walk_from
from dedale.programs.trees.tables import Table, names_in_sight, tables_among
from dedale.programs.trees.timeline import Timeline
from dedale.trace.trace import WIDTH
from dedale.trace.tree import (
    ANSWER,
    CLOSED,
    FATE,
    NO_POSITION,
    NODE_WIDTH,
    OPENED,
    VERTEX,
    Fate,
)
from dedale.worlds import NONE

MAX_FLAT_CALLS = 500  # a function that has not called itself by then is no longer recorded
MAX_LOOKS = 200  # for a function's tables, at its outermost calls
MAX_PRINTS, MAX_PRINT = 5000, 200


@dataclass(eq=False)
class Recursion:
    """A function that may call itself."""

    name: str
    code: CodeType
    is_proved: bool = False  # whether it was seen to
    calls: int = 0
    under_way: int = 0
    looks: int = 0
    tables: dict[str, Table] = field(default_factory=dict)
    walk: Walk | None = None
    met: set[int] = field(default_factory=set)  # the vertices of that walk
    is_walk_lost: bool = False  # whether the tree has changed, or another has been walked

    def __post_init__(self) -> None:
        code = self.code
        starred = bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        self.is_generator = bool(code.co_flags & CO_GENERATOR)

    @property
    def is_recorded(self) -> bool:
        return self.is_proved or self.calls < MAX_FLAT_CALLS


class CallRecorder:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.labels = timeline, timeline.labels
        self.nodes: list[int] = []
        self.functions: list[Recursion] = []  # of each node
        self.stack: list[int] = []
        self.tables: list[Table] = []  # of the functions that are under way
        self.prints: list[tuple[int, int, str]] = []
        self.latest_child: dict[int, int] = {}  # of each call that has seen a write
        self.restoring: set[int] = set()  # the calls that have undone what they wrote on entry
        self.unwound: list[int] = []  # the calls that an error has ended, since the last that began

    def begin(self, function: Recursion, frame: FrameType, line: int) -> int:
        local = frame.f_locals
        arguments = [local[name] for name in function.parameters]
        if self.tables:
            self.look()
        if not function.under_way and function.looks < MAX_LOOKS:
            self.look_around(function, frame, arguments)
        node = self.add(function, arguments, line)
        self.enter(node)
        return node

    def add(self, function: Recursion, arguments: list[object], line: int) -> int:
        node, parent = len(self.functions), self.stack[-1] if self.stack else NONE
        label, vertex = self.labels.of_node(function.name, arguments), NONE
        if function.walk:
            is_inner = parent != NONE and self.functions[parent] is function
            above = self.nodes[parent * NODE_WIDTH + VERTEX] if is_inner else NONE
            vertex = function.walk.vertex_in(arguments, above, function.met)
            function.met.add(vertex)
        self.nodes += parent, label, self.timeline.open(line), NO_POSITION, NONE, 0, vertex
        self.functions.append(function)
        function.calls += 1
        if function.under_way and (
            not function.is_proved or self.functions[parent] is not function
        ):
            self.prove(function)
        if self.tables:
            self.latest_child[parent] = node
            self.restoring.discard(parent)
        if self.unwound:
            self.unwound.clear()
        return node

    def prove(self, function: Recursion) -> None:
        """It has called itself, and so have the functions that it went through."""
        for node in reversed(self.stack):
            self.functions[node].is_proved = True
            if self.functions[node] is function:
                return

    def enter(self, node: int) -> None:
        self.stack.append(node)
        self.functions[node].under_way += 1

    def leave(self) -> int:
        """A generator leaves each time that it yields."""
        if self.tables:
            self.look()
        node = self.stack.pop()
        function = self.functions[node]
        function.under_way -= 1
        if not function.under_way:
            self.tables = [table for table in self.tables if table not in function.tables.values()]
            if function.walk and function.walk.has_changed():
                function.is_walk_lost = True
        return node

    def returns(self, answer: int, is_false: bool, line: int) -> None:
        node = self.leave()
        is_undone = is_false or (node in self.restoring and bool(self.stack))
        self.close(
            node, self.timeline.mark(line), answer, Fate.UNDONE if is_undone else Fate.FINISHED
        )
        if self.unwound:
            self.unwound.clear()

    def raises(self, error: str) -> None:
        """It has no row of its own, so that a run which fails ends where it failed."""
        node, position = self.leave(), len(self.timeline.rows) // WIDTH + 1
        self.close(node, position, self.labels.of_text(error), Fate.RAISED)
        self.unwound.append(node)

    def hit(self, function: Recursion, arguments: list[object], answer: object, line: int) -> None:
        """A cache has answered in the function's place."""
        node = self.add(function, arguments, line)
        position = self.nodes[node * NODE_WIDTH + OPENED]
        self.close(node, position, self.labels.of_answer(answer), Fate.CACHED)

    def close(self, node: int, position: int, answer: int, fate: Fate) -> None:
        at, nodes = node * NODE_WIDTH, self.nodes
        nodes[at + CLOSED], nodes[at + ANSWER], nodes[at + FATE] = position, answer, fate

    def print(self, text: str) -> None:
        if not self.stack or len(self.prints) >= MAX_PRINTS:
            return
        position, node = self.timeline.now(), self.stack[-1]
        if self.prints and self.prints[-1][:2] == (position, node):
            text = self.prints.pop()[2] + text
        self.prints.append((position, node, text[:MAX_PRINT]))

    def look_around(self, function: Recursion, frame: FrameType, arguments: list[object]) -> None:
        """At an outermost call, this finds what it may write to, and the tree that it may walk."""
        function.looks += 1
        named = names_in_sight(frame)
        for name, value in tables_among(named).items():
            table = function.tables.get(name)
            if table is None:
                table = function.tables[name] = Table(name, value, self.labels)
            table.value = value
            if not table.is_lost:
                table.look(self.timeline.now(), NONE, 0)
                self.tables.append(table)
        if function.looks == 1:
            function.walk = walk_from(arguments, list(named.values()))
        elif function.walk:
            function.met.clear()
            is_elsewhere = function.walk.vertex_in(arguments, NONE, set()) == NONE
            function.is_walk_lost |= is_elsewhere or function.walk.has_changed()
        if function.looks == MAX_LOOKS:
            function.is_walk_lost = True
            for table in function.tables.values():
                table.is_lost = True

    def look(self) -> bool:
        """This notes the writes of the running call, and says whether it has undone any."""
        writer, has_undone = self.stack[-1] if self.stack else NONE, False
        for table in self.tables:
            if table.is_lost:
                continue
            for written in table.look(self.timeline.now(), writer, len(self.functions)):
                has_undone = True
                if written.writer == writer and writer in self.latest_child:
                    self.note_undone(writer, written.next_call)
        return has_undone

    def note_undone(self, writer: int, next_call: int) -> None:
        """The write was made for one call, or else on entry, for all that the writer did."""
        at = next_call * NODE_WIDTH
        if self.latest_child[writer] == next_call and self.nodes[at + FATE] == Fate.FINISHED:
            self.nodes[at + FATE] = Fate.UNDONE
        if next_call == writer + 1:
            self.restoring.add(writer)
