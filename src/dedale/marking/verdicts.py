"""What marking concludes: a verdict for each function, and the points."""

from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.marking.exercises.handout import Case
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

RIGHT, WRONG, UNJUDGED = "right", "wrong", "unjudged"


@dataclass(frozen=True)
class FailingCase:
    case: Case  # with its call written out
    answer: str | None = None  # None if the call gave none, as when it crashed
    board: Maze | Graph | None = None
    place: int | None = None  # among the function's cases, unless shrinking made it up


@dataclass(frozen=True)
class FunctionVerdict:
    name: str  # as the exercise declares it
    worth: float
    kind: str
    reason: Sentence
    own_name: str = ""  # as the pupil's file names it; empty if it was not found there
    line: int = 0  # that the reason or the cause names, in the file itself
    message: str = ""  # Python's own, for an error
    failing: FailingCase | None = None
    cause: Sentence | None = None
    remarks: list[Sentence] = field(default_factory=list)
    has_many_answers: bool = False  # whether the expected answer is only one of the right ones
    calls: list[str] = field(default_factory=list)  # the functions that its failing case called

    @property
    def title(self) -> str:
        return self.own_name or self.name


@dataclass(frozen=True)
class Marking:
    functions: list[FunctionVerdict]
    remarks: list[Sentence] = field(default_factory=list)  # on the whole file
    output: str = ""  # what its top level printed

    @property
    def kind(self) -> str:
        kinds = {function.kind for function in self.functions}
        if WRONG in kinds:
            return WRONG
        return UNJUDGED if UNJUDGED in kinds else RIGHT

    @property
    def points(self) -> float:
        return sum(function.worth for function in self.functions if function.kind == RIGHT)

    @property
    def out_of(self) -> float:
        return sum(function.worth for function in self.functions)
