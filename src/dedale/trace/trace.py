"""A trace: named containers with roles, and a row of whole numbers for each thing that happened."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dedale.language import Sentence
from dedale.trace.observed import Observed
from dedale.worlds import NONE, World

# page/replay/trace.js has the same lists.
OPS = ("add", "remove", "set", "line", "end")
ADD, REMOVE, SET, LINE, END = range(len(OPS))


class Row(NamedTuple):
    """An entry joins a container at a place, leaves that place, or replaces the one there.

    Its value is a distance among the visited, a node among the parents, and elsewhere its
    place in the trace's `texts` or `numbers`. On a LINE row, `place` is 1 if the line is a test
    that holds, and `node` and `value` are the two nodes that it is about.
    """

    op: int
    line: int  # of the source, from 0
    container: int
    place: int
    node: int
    value: int


WIDTH = len(Row._fields)


@dataclass(frozen=True)
class Container:
    """The roles are frontier, trail (a frontier that is the current path), visited, dead_ends,
    parents and path. For a learner's run, observed.py has more."""

    role: str
    legend: str = "program.named"  # the key of its words, which may use its name
    colour: str = "free"
    peak: int = 0
    kind: str = "list"
    name: str = ""


@dataclass(frozen=True)
class Bar:
    counter: str  # see Cursor.counters
    label: str
    colour: str
    full: int | None = None  # None for the frontier's peak


@dataclass(frozen=True)
class Trace:
    world: World
    search: str  # the catalogue's section that holds its words
    source: list[str]
    rows: "array[int]"
    containers: list[Container]
    frontier: int  # the container that sets the pace: a step is a node that leaves it
    layers: list[int]  # the containers that colour their nodes, from the one on top
    bars: list[Bar]
    path: list[int]
    outcome: list[Sentence]
    status: str  # "found" or "retreating"
    with_lines: Callable[[], "Trace"] | None = None  # records it again, if its lines have no rows
    convention: Sentence | None = None  # that decides the order of the visits
    remarks: list[Sentence] = field(default_factory=list)  # on the world
    title: str | None = None
    failed: bool = False  # on the line of its END row
    label: str | None = None  # the number that is written on nodes: distance, g, h or f
    texts: list[str] = field(default_factory=list)  # a node as it was written, a tab, a note
    numbers: "array[float]" = field(default_factory=lambda: array("d"))  # g, h and f in turn
    line_sentences: list[list[str]] = field(default_factory=list)  # see recorder/listing.py
    succeeding_lines: list[int] = field(default_factory=list)  # where a call returns True
    observed: Observed | None = None  # of a learner's run
    # By language, our own source with other names, line for line. A learner's has none.
    translations: dict[str, list[str]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.rows) // WIDTH

    def row(self, index: int) -> Row:
        return Row._make(self.rows[index * WIDTH : (index + 1) * WIDTH])

    def source_in(self, language: str) -> list[str]:
        return self.translations.get(language, self.source)

    @property
    def has_lines(self) -> bool:
        return self.with_lines is None

    @cached_property
    def roles(self) -> dict[str, int]:
        """The container that has each role."""
        return {container.role: number for number, container in enumerate(self.containers)}

    def role_of(self, row: Row) -> str:
        return OPS[row.op] if row.container == NONE else self.containers[row.container].role

    def colour_of(self, container: int) -> str:
        return "waiting" if container == self.frontier else self.containers[container].colour

    def numbers_of(self, row: Row) -> dict[str, float]:
        """The g, h and f of an entry of the frontier; nothing outside a priority queue."""
        return dict(zip("ghf", self.numbers[3 * row.value : 3 * row.value + 3], strict=False))

    def text_of(self, row: Row) -> str:
        return self.texts[row.value] if self.texts else self.world.name(row.node)
