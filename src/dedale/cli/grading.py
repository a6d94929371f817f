"""Grades the file, the folder or the archive that `dedale check` is given, on all the cores."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dedale.cli.progress import progress_bar
from dedale.cli.translation import tell
from dedale.cli.verdicts import print_left_out
from dedale.hosts import runner
from dedale.hosts.jobs.forgeries import readable_verdict
from dedale.language import DedaleError
from dedale.marking.checks.verdict import Rules
from dedale.marking.classroom.by_exercise import GraderByExercise
from dedale.marking.classroom.by_rules import GraderByRules
from dedale.marking.classroom.files import read_program
from dedale.marking.classroom.gathering import Work, gather, is_archive
from dedale.marking.classroom.grading import Grader
from dedale.marking.classroom.marks import Marks, PupilRow
from dedale.marking.classroom.pupils import Pupil, owner_of, pupils_in
from dedale.marking.problems import PATH, Promises


@dataclass(frozen=True)
class Request:
    path: str
    exercise: str | None  # a file or a name; without one, the other fields give the rules
    conventions: dict[str, Any]
    shortest: bool
    promised: dict[str, bool]

    @property
    def is_class(self) -> bool:
        return os.path.isdir(self.path) or is_archive(Path(self.path))

    @property
    def exercise_file(self) -> Path | None:
        is_file = self.exercise and os.path.isfile(self.exercise)
        return Path(str(self.exercise)).resolve() if is_file else None


def marks_for(request: Request, trust: bool) -> Marks:
    if not request.is_class:
        return marks_of(request, work_of_file(request), trust)
    with tempfile.TemporaryDirectory(prefix="dedale-", ignore_cleanup_errors=True) as scratch:
        return marks_of(request, work_of_class(request, Path(scratch)), trust)


def marks_of(request: Request, work: Work, trust: bool) -> Marks:
    with (
        ThreadPoolExecutor(runner.room_for_children()) as pool,
        runner.Children(trust) as children,  # on Ctrl+C, this kills those that run
    ):
        grader = grader_for(request, work, children)
        if request.is_class:
            pupils = pupils_in(work, grader.questions)
        else:
            pupils = [Pupil(owner_of(work.programs[0].path), work.programs)]
        return grader.marks_of(rows_of(pupils, grader, pool, children))


def work_of_class(request: Request, scratch: Path) -> Work:
    work = gather(Path(request.path), scratch)
    if path := request.exercise_file:
        work.set_exercise_aside(read_program(path.name, path).source, path)
    if not work.programs:
        print_left_out([*work.exercise_files, *work.left_out], err=True)
        raise DedaleError("error.no_programs", name=request.path)
    return work


def work_of_file(request: Request) -> Work:
    path = Path(os.path.abspath(request.path))
    work = Work(programs=[read_program(path.name, path)])
    folder, solution = path.parent.resolve(), request.exercise_file
    if solution and solution.is_relative_to(folder):
        work.withheld.append(path.parent / solution.relative_to(folder))
    return work


def grader_for(request: Request, work: Work, children: runner.Children) -> Grader:
    if request.exercise is not None:
        from dedale.cli.exercise import load_exercise

        return GraderByExercise(work, load_exercise(request.exercise, children))
    task = request.conventions["task"] or PATH
    rules = Rules(task, request.shortest, Promises(**request.promised))
    return GraderByRules(work, rules, request.conventions, readable_verdict)


def rows_of(
    pupils: list[Pupil], grader: Grader, pool: ThreadPoolExecutor, children: runner.Children
) -> list[PupilRow]:
    with progress_bar(tell("check.working")) as show_done:
        try:
            courses = map(grader.row_of, pupils)
            futures = [pool.submit(runner.hosted, course, children) for course in courses]
            show_done(0, len(pupils))
            for done, _ in enumerate(as_completed(futures), 1):
                show_done(done, len(pupils))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    return [future.result() for future in futures]
