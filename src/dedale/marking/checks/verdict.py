"""What a check asks of a file, and what it concludes."""

from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.marking.calls.convention import Convention
from dedale.marking.problems import Promises
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG
from dedale.programs.faults import Fault
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

PARTIAL = "partial"
KINDS = (RIGHT, PARTIAL, WRONG, UNJUDGED)


@dataclass(frozen=True)
class Rules:
    task: str = "path"
    shortest: bool = False
    promises: Promises = field(default_factory=Promises)


@dataclass(frozen=True)
class Counterexample:
    board: Maze | Graph
    is_smallest: bool = False  # no smaller one breaks it
    answer: str | None = None  # as the program gave it
    message: str = ""  # Python's own, for an error
    fault: Fault | None = None


@dataclass(frozen=True)
class Verdict:
    kind: str
    reason: Sentence
    conventions: list[Convention] = field(default_factory=list)  # of each function that was judged
    counterexample: Counterexample | None = None
    cause: Sentence | None = None
    shortest: bool | None = None  # None if it gives no lengths, or failed before that was known
    remarks: list[Sentence] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.kind in (RIGHT, PARTIAL)
