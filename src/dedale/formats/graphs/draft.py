"""What a reader finds in a file, before its direction is settled."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dedale.language import Sentence
from dedale.worlds.graph.building import Arc

MAX_LINES_NAMED = 4


@dataclass(frozen=True)
class NamedEnd:
    """This is a start or a goal, and where the file gives it."""

    vertex: object
    variable: str
    line: int


@dataclass
class Draft:
    kind: str
    vertices: Sequence[object]  # those that are listed; the arcs may name others
    arcs: Iterable[Arc]  # gone through once
    directed: bool | None = None  # if the file says so
    one_way_is_meant: bool = False  # an arc with no way back shows that the graph is directed
    lists_edges: bool = False  # unless directed, `A B` and `B A` are two edges, not two ends of one
    # The vertices that the file lists as such, if `vertices` holds others too.
    declared: Collection[object] | None = None
    lines: Mapping[str, int] = field(default_factory=dict)  # where a text first names a vertex
    remarks: list[Sentence] = field(default_factory=list)
    ends: dict[str, NamedEnd] = field(default_factory=dict)
    estimates: Mapping[Any, Any] | None = None
    positions: Mapping[Any, Any] | None = None


def lines_left_out(numbers: Sequence[int]) -> list[Sentence]:
    if len(numbers) > MAX_LINES_NAMED:
        return [Sentence("read.many_lines_out", {"count": len(numbers), "line": numbers[0]})]
    return [Sentence("read.lines_out", {"lines": list(numbers)})] if numbers else []
