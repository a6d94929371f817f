"""The facts that go with the rows of a run: its calls, variables, containers and prints."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, NamedTuple

from dedale.programs.faults import Fault
from dedale.programs.recording.rows import Rows
from dedale.programs.recording.shadows import UNKNOWN, Shadow
from dedale.programs.recording.statements import Statement
from dedale.programs.recording.texts import printable
from dedale.programs.running.surroundings import Stop
from dedale.trace.trace import ADD, WIDTH
from dedale.worlds import NONE

# The containers of a learner's trace. See trace/observed.py.
FRONTIER, VISITED, DEAD_ENDS, PARENTS, PATH, BACK_ARCS = range(6)
CALLS, ENDED, VARIABLES, PRINTS, WRITTEN, READ, FIRST_CONTENTS = range(6, 13)
NEVER = 2**62
MAX_PRINTED = 5_000_000  # letters
MAX_PRINTED_LINES = 5000
MAX_PRINTED_LINE = 200


@dataclass(eq=False, slots=True)
class Scope:
    """One call of a function, or a module."""

    code: CodeType
    label: str  # its depth among the calls, or its file's name
    caller: "Scope | None"
    called_from: Statement | None
    start: int
    writes_at_start: int  # how many the run had made
    writes_at_end: int = NEVER
    end: int = NEVER
    arguments: tuple[Any, ...] = ()
    result: Any = None
    text: str = ""  # of the call; a module has none
    outer_call: "Scope | None" = None  # of the same function, in a recursion
    statement: Statement | None = None  # the one that is running, or that ran last
    line: int = NONE
    file_start: int = 0  # where its file's lines begin in the trace's source
    variables: "dict[str, Variable]" = field(default_factory=dict)
    shown: "list[Variable]" = field(default_factory=list)  # with their attributes
    offset: int = 0  # the place of its first variable among all those on show


class Variable:
    """A name while it has one value; or an attribute of that value, such as `file.contenu`."""

    __slots__ = "bind", "end", "inner", "name", "parts", "scope", "shadow", "text", "value"

    def __init__(
        self, bind: Callable[[Scope, str, Any], None], scope: Scope, name: str, value: Any
    ) -> None:
        self.bind, self.scope, self.name, self.value = bind, scope, name, value
        self.end, self.text = NEVER, ""
        self.parts: list[Any] = []
        self.inner: list[Variable] = []
        self.shadow: Shadow | None = None

    def refresh(self, key: Any = UNKNOWN) -> None:
        self.bind(self.scope, self.name, self.value)


class Take(NamedTuple):
    """An entry was drawn from a container, and left in it: by a `for`, or by its index."""

    time: int
    scope: Scope
    statement: Statement
    shadow: Shadow
    value: Any


class Log(Rows):
    def __init__(self) -> None:
        super().__init__()
        self.lines = self.writes = 0
        self.calls: list[Scope] = []
        self.shadows: list[Shadow] = []
        self.bindings: list[tuple[int, Variable]] = []
        self.takes: list[Take] = []
        self.attribute_stores: list[tuple[int, int, object, str, Any]] = []  # and their lines
        self.attributes: dict[tuple[int, str], Any] = {}  # the latest value stored in each
        self.lookups: list[tuple[int, object, Any]] = []  # a sample of `table[a][b]`
        self.last_change: dict[int, tuple[int, object]] = {}  # of each container, by its id
        self.missed: list[str] = []  # the containers that changed unseen
        self.printed: list[str] = []
        self.printed_lines = self.printed_letters = 0
        self.unfinished_line = ""

    def print(self, text: str) -> None:
        self.printed_letters += len(text)
        if self.printed_letters > MAX_PRINTED:
            raise Stop(Fault.OUTPUT)
        self.printed.append(text)
        self.show_lines(text)

    def show_lines(self, text: str) -> None:
        *lines, self.unfinished_line = (self.unfinished_line[:MAX_PRINTED_LINE] + text).split("\n")
        for line in lines[: MAX_PRINTED_LINES - self.printed_lines]:
            self.write(
                ADD, PRINTS, self.printed_lines, printable(line.expandtabs(), MAX_PRINTED_LINE)
            )
            self.printed_lines += 1

    def end_line(self) -> None:
        if self.unfinished_line:
            self.show_lines("\n")

    def set_node(self, time: int, node: int) -> None:
        """Says which node the row that ended at that time is about."""
        self.rows[time - WIDTH + 4] = node
