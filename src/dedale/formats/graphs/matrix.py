"""Turns a square of numbers into a draft, and asks if what stands for no edge is in doubt."""

from collections.abc import Sequence

from dedale.formats.errors import Ambiguity
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import Number, number_in
from dedale.language import Sentence
from dedale.worlds.graph.limits import check_size
from dedale.worlds.graph.matrices import Square, Value, arcs_in, marks_in

Entry = Number | None  # None is a blank

BLANKS = {"", "-", "--", ".", "x", "_", "/", "none", "null", "nan", "\N{EN DASH}", "\N{EM DASH}"}


def is_entry(value: object) -> bool:
    if isinstance(value, str):
        return value.lower() in BLANKS or number_in(value) is not None
    return isinstance(value, Number | None)


def entry_of(value: Entry | str) -> Entry:
    return value if isinstance(value, int) else number_in(str(value))  # NaN is a blank


def draft_of(names: Sequence[object], square: Square, line: int) -> Draft:
    """The matrix begins on that line of the file."""
    no_edge, doubtful = marks_in(square)
    check_size(0, sum(value not in no_edge for row in square for value in row if value))
    arcs = arcs_in(square, no_edge)
    if doubtful is not None:
        row, column, _ = next(arc for arc in arcs if arc[2] == doubtful)
        ends = {"one": str(names[row]), "other": str(names[column])}
        raise Ambiguity("error.weight_or_no_edge", line=line, value=str(doubtful), **ends)
    draft = Draft(
        "matrix",
        names,
        ((names[vertex], names[near], weight) for vertex, near, weight in arcs),
        # A matrix that fills only one side of its diagonal may be half of a symmetric one.
        one_way_is_meant=len({vertex < near for vertex, near, _ in arcs if vertex != near}) == 2,
    )
    if no_edge:
        draft.remarks.append(Sentence("read.no_edge", {"marks": sorted({*map(written, no_edge)})}))
    if any(weight == 0 for *_, weight in arcs):
        draft.remarks.append(Sentence("read.zero_weights"))
    return draft


def written(mark: Value) -> str:
    return f"{float(mark):.12g}" if mark < 10**300 else "∞"
