"""A class's marks: one row a pupil, whether they come from rules or from an exercise."""

from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.marking.checks.verdict import KINDS, Rules, Verdict
from dedale.marking.classroom.files import LeftOut, ProgramFile
from dedale.marking.exercises.handout import Exercise
from dedale.marking.verdicts import RIGHT, Marking

Asked = Rules | Exercise
Result = Verdict | Marking


@dataclass(frozen=True)
class PupilRow:
    pupil: str
    result: Result
    # What was judged, the main file first, with its own result. It is empty if nothing was.
    answers: list[tuple[ProgramFile, Result]] = field(default_factory=list)
    file: ProgramFile | LeftOut | None = None  # the one to read first
    left_out: list[LeftOut] = field(default_factory=list)  # its programs that answer nothing
    modules: dict[str, str] = field(default_factory=dict)  # that `file` imports, with their text

    @property
    def kinds(self) -> list[str]:
        """There is one for each column of verdicts."""
        if isinstance(self.result, Marking):
            return [function.kind for function in self.result.functions]
        return [self.result.kind]


@dataclass(frozen=True)
class Marks:
    asked: Asked
    rows: list[PupilRow]
    left_out: list[LeftOut] = field(default_factory=list)

    @property
    def all_passed(self) -> bool:
        """A pupil with nothing to judge does not count, as a stray file may have given the row."""
        return all(passes(result) for row in self.rows for _, result in row.answers)

    def tally(self) -> Sentence:
        kinds = [row.result.kind for row in self.rows]
        key = "classroom.tally" if isinstance(self.asked, Exercise) else "check.tally"
        return Sentence(key, {kind: kinds.count(kind) for kind in KINDS})


def passes(result: Result) -> bool:
    return result.passed if isinstance(result, Verdict) else result.kind == RIGHT
