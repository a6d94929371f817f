"""Gives each pupil of a class a row. How a pupil's programs are judged is left to a subclass."""

import os
from abc import ABC, abstractmethod
from dataclasses import replace

from dedale.language import Sentence, joined
from dedale.marking.classroom.files import LeftOut, ProgramFile
from dedale.marking.classroom.gathering import Work
from dedale.marking.classroom.imports import Imports
from dedale.marking.classroom.marks import Asked, Marks, PupilRow, Result
from dedale.marking.classroom.name_order import french_order
from dedale.marking.classroom.pupils import Pupil, counted
from dedale.programs.jobs import Course
from dedale.programs.program import Program

MAX_NAMED = 3  # of the files that a pupil handed in for nothing


class Grader(ABC):
    asked: Asked

    def __init__(self, work: Work) -> None:
        self.work = work
        self.imports = Imports(work.programs)

    @abstractmethod
    def questions(self, file: ProgramFile) -> set[str]:
        """It tells what the file seems to answer. A pupil answers each question once."""

    @abstractmethod
    def unjudged(self, why: Sentence) -> Result:
        """It gives the result of work that could not be judged at all."""

    @abstractmethod
    def judged(self, pupil: Pupil, files: list[ProgramFile]) -> Course[PupilRow | None]:
        """It gives the pupil's row, or None if those files are only other programs' modules."""

    def row_of(self, pupil: Pupil) -> Course[PupilRow]:
        row = yield from self.judged(pupil, counted(pupil.programs, self.questions))
        used = [file.name for file, _ in row.answers] if row else []
        unused = [self.left_out(file) for file in pupil.programs if file.name not in used]
        if row:
            return replace(row, left_out=unused, modules=self.own_modules(pupil, row.answers[0][0]))
        files = sorted([*unused, *pupil.left_out], key=lambda file: not file.may_be_work)
        first = pupil.programs[0] if pupil.programs else files[0]
        return PupilRow(pupil.name, self.unjudged(nothing_in(files)), [], first, unused)

    def marks_of(self, rows: list[PupilRow]) -> Marks:
        unused = [file for row in rows for file in row.left_out]
        left_out = [*self.work.exercise_files, *self.work.left_out, *unused]
        return Marks(self.asked, sorted(rows, key=lambda row: french_order(row.pupil)), left_out)

    def left_out(self, file: ProgramFile) -> LeftOut:
        if importer := self.imports.importers.get(file):
            return LeftOut(file.name, Sentence("left_out.helper", {"name": importer.path.name}))
        return LeftOut(file.name, Sentence("left_out.not_the_answer"))

    def obstacle(self, pupil: Pupil, file: ProgramFile) -> Sentence | None:
        """It tells why the file is not to be run, if there is a reason."""
        rivals = self.imports.rival_modules(file) if pupil.shares_folder else []
        if rivals:
            names = sorted((rival.path.name for rival in rivals), key=len)
            return Sentence("classroom.whose_module", {"names": names})
        return file.unreadable

    def own_modules(self, pupil: Pupil, file: ProgramFile) -> dict[str, str]:
        return {} if self.obstacle(pupil, file) else self.imports.modules_of(file)

    def program_of(self, file: ProgramFile, source: str) -> Program:
        """In its copy of its folder, an empty file takes the place of the teacher's solution."""
        folder = file.path.parent
        within = [path for path in self.work.withheld if path.is_relative_to(folder)]
        emptied = tuple((path.relative_to(folder).as_posix(), "") for path in within)
        return Program(str(file.path), source, modules=emptied)


def nothing_in(files: list[LeftOut]) -> Sentence:
    reasons = [
        Sentence("classroom.file_and_why", {"name": os.path.basename(file.name), "why": file.why})
        for file in files[:MAX_NAMED]
    ]
    return Sentence("classroom.nothing", {"files": joined(reasons)})


def disagreement(results: list[tuple[ProgramFile, str]]) -> Sentence:
    """Each file comes with the kind of its verdict."""
    common = os.path.commonpath([os.path.dirname(file.name) for file, _ in results])
    files = []
    for file, kind in results:
        name = file.name.removeprefix(common + os.sep) if common else file.path.name
        values: dict[str, object] = {"name": name, "why": Sentence(f"check.{kind}")}
        files.append(Sentence("classroom.file_and_why", values))
    return Sentence("classroom.disagree", {"files": files})
