"""A trace: named containers with roles, and a row of whole numbers for each thing that happened."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dedale.language import Sentence
from dedale.trace.growth import Growth
from dedale.trace.observed import Observed
from dedale.trace.tree import Tree
from dedale.worlds import NONE, World

# page/replay/trace.js has the same lists.
OPS = ("add", "remove", "set", "line", "end", "mark", "leap")
ADD, REMOVE, SET, LINE, END, MARK, LEAP = range(len(OPS))


class Row(NamedTuple):
    """An entry joins a container at a place, leaves that place, or replaces the one there.

    Its value is a distance among the visited, a rank among the finished, the node that an arc
    comes from among the parents and the back arcs, and elsewhere its place in the trace's `texts`
    or `numbers`. Among events it is 1 for the node that the event is about. On a LINE row, `place`
    is 1 if the line is a test that holds, and `node` and `value` are the two nodes it is about.

    A MARK stands for an event of the tree, and so does a LEAP where lines have no rows: `place` is
    the event's line, and `value` its number.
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
    finished (stepped back from, where nothing failed), launch (visited from one start among
    several), parents, children (the same, from the goal), back_arcs (those looked along to a node
    on the trail) and path. What a search declares is a number, an event, or abandoned (calls that
    an event ended, or below which one did). For a learner's run, observed.py has more."""

    role: str
    legend: str = "program.named"  # the key of its words, which may use its name
    colour: str = "free"
    peak: int = 0
    kind: str = "list"
    name: str = ""
    title: str = ""  # the key of the words above its entries, if a panel lists them
    section: str = ""  # of the catalogue, that tells a frontier's steps
    outdates: bool = False  # whether a node's new entry makes its older ones worthless
    is_call_stack: bool = False  # whether its entries are calls, which at the goal are the path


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
    opening: Sentence  # what is said before the first step
    outcome: list[Sentence]
    status: str  # "found" or "retreating"
    other_frontiers: list[int] = field(default_factory=list)  # that take turns with it
    counts_repeats: bool = False  # whether a node counts as visited at each of its visits
    with_lines: Callable[[], "Trace"] | None = None  # records it again, if its lines have no rows
    rules: str = "searches"  # its table in rules.toml
    events_are_lines: bool = False  # whether an event is a line that changes something
    has_start: bool = True  # False if the world's start is no more than one of several
    values: list[str] = field(default_factory=list)  # that the cells bear as it begins
    cost: float | None = None  # of its path, if that is known
    path_follows_parents: bool = True
    faulty_step: list[int] = field(default_factory=list)  # one or two nodes of a wrong path
    files: dict[str, int] = field(default_factory=lambda: {"": 0})  # where each begins in `source`
    blamed: list[int] = field(default_factory=list)  # the lines to light at the end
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
    tree: Tree | None = None
    lined: tuple[int, int] | None = None  # the positions that have lines, if not all of them do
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

    def has_lines_at(self, position: int) -> bool:
        return not self.lined or self.lined[0] <= position < self.lined[1]

    @cached_property
    def growth(self) -> Growth | None:
        return Growth(self.tree) if self.tree else None

    @cached_property
    def roles(self) -> dict[str, int]:
        """Each role leads to the first container that has it."""
        numbered = reversed(list(enumerate(self.containers)))
        return {container.role: number for number, container in numbered}

    def role_of(self, row: Row) -> str:
        return OPS[row.op] if row.container == NONE else self.containers[row.container].role

    def numbers_of(self, row: Row) -> dict[str, float]:
        """The g, h and f of an entry of the frontier; nothing outside a priority queue."""
        return dict(zip("ghf", self.numbers[3 * row.value : 3 * row.value + 3], strict=False))

    def text_of(self, row: Row) -> str:
        has_text = self.texts and self.role_of(row) != "back_arcs"
        return self.texts[row.value] if has_text else self.world.name(row.node)
