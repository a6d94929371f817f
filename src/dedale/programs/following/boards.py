"""A grid or a graph of the learner's, and how their values name its nodes."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from dedale.programs.following.parts import as_cell, is_whole
from dedale.programs.recording.shadows import Shadow
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Cell, Maze

# A cell as (row, column), which may lie off the grid; or the number of a vertex.
Node = Any
SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
CORNERS = ((1, 1), (1, -1), (-1, -1), (-1, 1))


@dataclass(eq=False)
class GridBoard:
    name: str
    table: list[list[Any]]  # its rows, which may be of unequal lengths
    xy: bool = False  # whether their cells are (column, row)
    diagonal: bool = False
    source: Shadow | None = None
    original: object = None  # the learner's own value
    places: dict[int, Cell] = field(default_factory=dict)  # by their ids, of cells that are objects
    lists_cells: bool = False  # rather than rows
    maze: Maze | None = None  # if it is ours, and so its walls are known
    goal: Node | None = None  # likewise
    numbered: dict[int, Cell] = field(default_factory=dict)  # if they were given it so, as a graph
    is_theirs: bool = True  # False if they were given our maze as a graph, and have no table

    @property
    def key(self) -> str:
        return self.name + " cells" * self.lists_cells + " xy" * self.xy

    @property
    def moves(self) -> tuple[Cell, ...]:
        return SIDES + CORNERS if self.diagonal else SIDES

    def node(self, part: Any) -> Node | None:
        cell = as_cell(part)
        if cell is None:
            return self.numbered.get(part) if type(part) is int else self.places.get(id(part))
        return (cell[1], cell[0]) if self.xy else cell

    def adjacent(self, one: Node, other: Node) -> bool:
        return (other[0] - one[0], other[1] - one[1]) in self.moves

    def neighbours(self, cell: Node) -> list[Node]:
        cells = [(cell[0] + down, cell[1] + right) for down, right in self.moves]
        return [near for near in cells if self.holds(near)]

    def holds(self, cell: Node) -> bool:
        row, col = cell
        return bool(0 <= row < len(self.table) and 0 <= col < len(self.table[row]))

    def text(self, cell: Node) -> str:
        return str((cell[1], cell[0]) if self.xy else cell)


@dataclass(eq=False)
class GraphBoard:
    name: str
    names: list[str]
    arcs: list[dict[int, Any]]  # from each vertex: its neighbours, and their weights or None
    numbers: dict[Hashable, int]  # of the vertices, by their labels
    objects: dict[int, int] = field(default_factory=dict)  # by their ids, of those that are objects
    form: str = ""  # tells apart the readings of one value
    graph: Graph | None = None  # if it is ours
    goal: Node | None = None

    @property
    def key(self) -> str:
        return f"{self.name} {self.form}".strip()

    def node(self, part: Any) -> Node | None:
        label = label_of(part)
        return self.objects.get(id(part)) if label is None else self.numbers.get(label)

    def adjacent(self, one: Node, other: Node) -> bool:
        return other in self.arcs[one]

    def neighbours(self, vertex: Node) -> list[Node]:
        return list(self.arcs[vertex])

    def holds(self, vertex: Node) -> bool:
        return True

    def text(self, vertex: Node) -> str:
        return self.names[vertex]


Board = GridBoard | GraphBoard


def label_of(value: Any) -> Hashable | None:
    """What may name a vertex: a text, a whole number, or a tuple of these."""
    if isinstance(value, str):
        return str(value)
    if is_whole(value):
        return int(value)
    is_short = isinstance(value, tuple | list) and 1 < len(value) <= 4
    if is_short and all(isinstance(item, str) or is_whole(item) for item in value):
        return tuple(map(label_of, value))
    return None
