"""Grades a class against an exercise. Each function is marked in the file that defines it."""

from dataclasses import replace
from typing import NamedTuple

from dedale.language import Sentence
from dedale.marking.classroom.definitions import defined_functions
from dedale.marking.classroom.files import ProgramFile
from dedale.marking.classroom.gathering import Work
from dedale.marking.classroom.grading import Grader, disagreement
from dedale.marking.classroom.marks import PupilRow
from dedale.marking.classroom.pupils import Pupil
from dedale.marking.exercises import jobs
from dedale.marking.exercises.handout import Exercise, MarkedFunction
from dedale.marking.verdicts import UNJUDGED, FunctionVerdict, Marking
from dedale.programs.jobs import Course
from dedale.programs.running.notebooks import with_a_cell_restored


class AnsweringFile(NamedTuple):
    file: ProgramFile
    source: str  # the file's own, or that with a notebook's unreadable cell put back
    names: set[str]  # of the marked functions that it is to answer for


class GraderByExercise(Grader):
    asked: Exercise

    def __init__(self, work: Work, exercise: Exercise) -> None:
        super().__init__(work)
        self.asked = exercise
        self.functions = exercise.handout.functions

    def questions(self, file: ProgramFile) -> set[str]:
        return {name for answer in self.answers_in(file) for name in answer.names}

    def unjudged(self, why: Sentence) -> Marking:
        return Marking([no_verdict(function, why) for function in self.functions])

    def judged(self, pupil: Pupil, files: list[ProgramFile]) -> Course[PupilRow | None]:
        answers = self.answers_among(files)
        if not answers:
            return None
        marked = []
        for answer in answers:
            marked.append((answer, (yield from self.marking_of(pupil, answer))))
        main, marking = marked[0]
        verdicts = [verdict_on(function, marked) for function in self.functions]
        marking = replace(marking, functions=verdicts)
        return PupilRow(
            pupil.name, marking, [(answer.file, marking) for answer in answers], main.file
        )

    def answers_among(self, files: list[ProgramFile]) -> list[AnsweringFile]:
        """The fullest comes first. If no file seems to answer, each is tried but the modules."""
        starter = self.asked.handout.starter.split()
        worked_on = [file for file in files if file.source.split() != starter] or files
        answers = [answer for file in worked_on for answer in self.answers_in(file)]
        if answers:
            return sorted(answers, key=lambda answer: -len(answer.names))
        programs = [file for file in worked_on if file not in self.imports.importers]
        return [AnsweringFile(file, file.source, set()) for file in programs]

    def answers_in(self, file: ProgramFile) -> list[AnsweringFile]:
        """A function that is only in an unreadable cell is marked with it, to get its error."""
        answers: list[AnsweringFile] = []
        wanted = {function.name for function in self.functions}
        for source in (file.source, *with_a_cell_restored(file.source)):
            if names := self.marked_in(source) & wanted:
                answers.append(AnsweringFile(file, source, names))
                wanted -= names
        return answers

    def marked_in(self, source: str) -> set[str]:
        defined = defined_functions(source)
        return {
            function.name
            for function in self.functions
            if function.name in defined or function.alias in defined
        }

    def marking_of(self, pupil: Pupil, answer: AnsweringFile) -> Course[Marking]:
        if why := self.obstacle(pupil, answer.file):
            return self.unjudged(why)
        return (yield from jobs.marking(self.program_of(answer.file, answer.source), self.asked))


def verdict_on(
    function: MarkedFunction, marked: list[tuple[AnsweringFile, Marking]]
) -> FunctionVerdict:
    """It gives the verdict of the files that define the function, if they agree."""
    verdicts = [(answer, named(function.name, marking)) for answer, marking in marked]
    defining = [pair for pair in verdicts if function.name in pair[0].names]
    found = [pair for pair in verdicts if pair[1].own_name]  # as by an import, or a lambda
    unread = [pair for pair in verdicts if pair[1].kind == UNJUDGED and not pair[0].names]
    counting = defining or found or unread or verdicts[:1]
    if len({verdict.kind for _, verdict in counting}) > 1:
        kinds = [(answer.file, verdict.kind) for answer, verdict in counting]
        return no_verdict(function, disagreement(kinds))
    answer, verdict = counting[0]
    if answer.file is marked[0][0].file:
        return verdict
    where = Sentence("classroom.in_file", {"name": answer.file.path.name})
    return replace(verdict, remarks=[*verdict.remarks, where])


def named(name: str, marking: Marking) -> FunctionVerdict:
    return next(verdict for verdict in marking.functions if verdict.name == name)


def no_verdict(function: MarkedFunction, why: Sentence) -> FunctionVerdict:
    return FunctionVerdict(function.name, function.points, UNJUDGED, why)
