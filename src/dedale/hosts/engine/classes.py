"""Checks the files and the links that a teacher gives the page, as `dedale check` does a folder."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dedale.hosts.engine.exercises import exercise_in
from dedale.hosts.engine.programs import FOLDER, in_editor, pins_of, rules_of
from dedale.hosts.engine.requests import parse
from dedale.hosts.jobs.forgeries import readable_verdict
from dedale.language import LANGUAGES, DedaleError, Sentence
from dedale.marking.classroom.archives import write
from dedale.marking.classroom.by_exercise import GraderByExercise
from dedale.marking.classroom.by_rules import GraderByRules
from dedale.marking.classroom.files import ProgramFile
from dedale.marking.classroom.gathering import Work, gather, is_archive
from dedale.marking.classroom.grading import Grader
from dedale.marking.classroom.marks import Marks, PupilRow
from dedale.marking.classroom.moodle import moodle_name
from dedale.marking.classroom.pupils import Pupil, pupils_in
from dedale.marking.classroom.report import Report
from dedale.marking.classroom.table import as_csv, table_of
from dedale.marking.classroom.wording import Wording, shown
from dedale.programs.jobs import Course

NO_NAME = "?"


@dataclass
class ClassProgress:
    counts: tuple[int, int] = (0, 0)  # the pupils who are judged, and all of them


progress = ClassProgress()


class PageWording(Wording):
    def text(self, sentence: Sentence) -> str:
        return in_editor(sentence).text(self.language, on_page=True)


def checked(body: bytes) -> Course[bytes]:
    """The body is a line of JSON that lists the files, then their bytes, one after another."""
    head, _, data = body.partition(b"\n")
    request = parse(head)
    progress.counts = 0, 0
    with TemporaryDirectory() as scratch:
        work = gathered(request, data, Path(scratch))
        grader = yield from grader_for(request, work)
        pupils = pupils_in(work, grader.questions)
        pupils += map(pupil_of_link, request.get("links", []))
        rows = []
        for done, pupil in enumerate(pupils):
            progress.counts = done, len(pupils)
            rows.append((yield from grader.row_of(pupil)))
    marks = grader.marks_of(rows)
    words = {name: in_words(marks, request["title"], PageWording(name)) for name in LANGUAGES}
    return json.dumps({"pupils": [*map(plain_row, marks.rows)], "words": words}).encode()


def gathered(request: Any, data: bytes, scratch: Path) -> Work:
    folder, at = scratch / "dropped", 0
    folder.mkdir()
    for name, size in request["files"]:
        write(folder, name, data[at : at + size])
        at += size
    match list(folder.iterdir()):
        case [only] if (only.is_dir() or is_archive(only)) and not moodle_name(only.name):
            folder = only  # it is the whole class
    work = gather(folder, scratch)
    match request:
        case {"exercise": {"file": str(source)}}:
            work.set_exercise_aside(source)
    return work


def grader_for(request: Any, work: Work) -> Course[Grader]:
    if request.get("exercise") is None:
        return GraderByRules(work, rules_of(request), pins_of(request["rules"]), readable_verdict)
    return GraderByExercise(work, (yield from exercise_in(request["exercise"])))


def pupil_of_link(link: object) -> Pupil:
    match link:
        case {"author": str(author), "source": str(source)}:
            file = ProgramFile("", Path(FOLDER, "program.py"), source)
            return Pupil(author.strip() or NO_NAME, [file])
    raise DedaleError("error.request")


def plain_row(row: PupilRow) -> dict[str, object]:
    file = row.file if isinstance(row.file, ProgramFile) and not row.file.unreadable else None
    return {
        "name": row.pupil,
        "kinds": row.kinds,
        "file": (file.name or None) if file else None,
        "source": file.source if file else None,
        "modules": list(row.modules.items()),
    }


def in_words(marks: Marks, title: str, wording: Wording) -> dict[str, Any]:
    columns, rows = table_of(marks, wording)
    return {
        "tally": wording.words(marks.tally()),
        "columns": columns,
        "rows": rows,
        "leftOut": [[shown(file.name), wording.words(file.why)] for file in marks.left_out],
        "csv": as_csv(marks, wording).decode(),
        "report": Report(marks, wording).html(title),
    }
