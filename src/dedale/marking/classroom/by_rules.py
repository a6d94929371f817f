"""Grades a class by rules, such as "find a shortest path", which say nothing of how to call it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dedale.language import Sentence
from dedale.marking.checks.verdict import Rules, Verdict
from dedale.marking.classroom.definitions import defined_functions
from dedale.marking.classroom.files import ProgramFile
from dedale.marking.classroom.gathering import Work
from dedale.marking.classroom.grading import Grader, disagreement
from dedale.marking.classroom.marks import PupilRow
from dedale.marking.classroom.pupils import Pupil
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.jobs import Course
from dedale.programs.program import Program
from dedale.programs.running.notebooks import with_a_cell_restored

Check = Callable[[Program, Rules], Course[Verdict]]


class GraderByRules(Grader):
    asked: Rules

    def __init__(self, work: Work, rules: Rules, conventions: dict[str, Any], check: Check) -> None:
        """`conventions` holds whatever the teacher said of how to call the programs."""
        super().__init__(work)
        self.asked, self.conventions, self.check = rules, conventions, check

    def questions(self, file: ProgramFile) -> set[str]:
        return set() if file in self.imports.importers else {self.asked.task}

    def unjudged(self, why: Sentence) -> Verdict:
        return Verdict(UNJUDGED, why)

    def judged(self, pupil: Pupil, files: list[ProgramFile]) -> Course[PupilRow | None]:
        """Only running a file shows whether it is an answer, or no more than a module."""
        answers = []
        for file in files:
            verdict = yield from self.verdict_of(pupil, file)
            if was_tried(verdict) or file not in self.imports.importers:
                answers.append((file, verdict))
        if not answers:
            return None
        answers.sort(key=lambda answer: (answer[1].kind == UNJUDGED, not was_tried(answer[1])))
        main, verdict = answers[0]
        tried = [(file, verdict) for file, verdict in answers if was_tried(verdict)]
        if len({verdict.passed for _, verdict in tried}) > 1:
            verdict = self.unjudged(disagreement([(file, own.kind) for file, own in tried]))
        elif len(answers) > 1:
            others = [file.path.name for file, _ in answers[1:]]
            remark = Sentence("classroom.judged_on", {"name": main.path.name, "others": others})
            verdict = replace(verdict, remarks=[*verdict.remarks, remark])
        return PupilRow(pupil.name, verdict, [*answers], main)

    def verdict_of(self, pupil: Pupil, file: ProgramFile) -> Course[Verdict]:
        if why := self.obstacle(pupil, file):
            return self.unjudged(why)
        verdict = yield from self.verdict_on(file, file.source)
        if was_tried(verdict):
            return verdict
        # The answer may be in a notebook's cell that cannot be read, whose error is the reason.
        for source in with_a_cell_restored(file.source):
            if defined_functions(source) - defined_functions(file.source):
                return (yield from self.verdict_on(file, source))
        return verdict

    def verdict_on(self, file: ProgramFile, source: str) -> Course[Verdict]:
        program = replace(self.program_of(file, source), **self.conventions)
        return self.check(program, self.asked)


def was_tried(verdict: Verdict) -> bool:
    return verdict.kind != UNJUDGED or bool(verdict.conventions)
