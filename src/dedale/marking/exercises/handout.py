"""An exercise as its pupils get it: its words, its starter and its cases, with no solution.

Values and calls are written out as Python text, which is only ever evaluated in a pupil's process.
"""

from dataclasses import dataclass, field

from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

RETURNED, CHANGED, PRINTED = "returned", "changed", "printed"  # where an answer is
GRID, GRAPH = "grid", "graph"


@dataclass(frozen=True)
class Case:
    """A case is a call on plain arguments; or, with none, one of the file's asserts or doctests."""

    arguments: str | None
    call: str = ""  # as it can be pasted, where that is more than the name and the arguments
    expected: str = ""  # empty where there is no solution, and for an assert that must only hold
    steps: int = 0  # the solution's
    channel: str = RETURNED


@dataclass(frozen=True)
class Boards:
    """A function takes these mazes or graphs, of which this is promised."""

    kind: str
    has_goal: bool = True
    weighted: bool = False
    promises: list[str] = field(default_factory=list)
    numbered: bool = False  # whether a graph is a list, by the numbers of its vertices


@dataclass(frozen=True)
class MarkedFunction:
    name: str  # or `Class.method`
    parameters: str = ""
    points: float = 1
    alias: str = ""  # its name in another language
    calls: str = ""  # a function that it must call, which may be itself
    compare: str = "equal"  # the name of a comparison, or the code of the teacher's own
    build: str = ""  # its code
    given: str = ""  # its definition, if pupils are given it whole
    boards: Boards | None = None
    # Where a property is judged: the solution's kind of answer, and what it gives for no path.
    answer_kind: str = ""
    no_path: str = ""
    least_calls: int = 0  # of the function that it must call
    cases: list[Case] = field(default_factory=list)


@dataclass(frozen=True)
class Handout:
    id: str  # it does not change with the wording
    title: str
    statement: str
    hints: list[str]
    starter: str
    functions: list[MarkedFunction]
    support: str = ""  # the definitions that `build` and `compare` need
    board: Maze | Graph | None = None
    has_only_examples: bool = False


@dataclass(frozen=True)
class Exercise:
    """Work is marked against this. From the teacher's own file, it has more cases than a link."""

    handout: Handout
    # By function: code that defines the solution's versions of the other marked functions.
    stand_ins: dict[str, str] = field(default_factory=dict)
