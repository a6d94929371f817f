"""Checks the files that a teacher drops on the page, as `dedale check` does a folder."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dedale.engine.programs import exercise_of, in_editor, pins_of
from dedale.engine.requests import parse
from dedale.language import LANGUAGES, DedaleError, Sentence
from dedale.learner.checking.verdict import Exercise, Verdict
from dedale.learner.classroom.archives import free_path
from dedale.learner.classroom.forgeries import readable_verdict
from dedale.learner.classroom.gathering import Work, gather, is_archive
from dedale.learner.classroom.marks import Marks, as_csv, row_of, words
from dedale.learner.classroom.report import Report, tally_of
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.jobs import Course
from dedale.programs.program import Program
from dedale.programs.running.sources import source_of


@dataclass
class Progress:
    counts: tuple[int, int] = (0, 0)  # the programs that are judged, and all of them


progress = Progress()


def checked(body: bytes) -> Course[bytes]:
    """The body is a line of JSON that lists the files, then their bytes, one after another."""
    head, _, data = body.partition(b"\n")
    request = parse(head)
    exercise, pins = exercise_of(request), pins_of(request["rules"])
    verdicts, sources = {}, {}
    with TemporaryDirectory() as scratch:
        work = gathered(request["files"], data, Path(scratch))
        for done, (name, path) in enumerate(work.programs.items()):
            progress.counts = done, len(work.programs)
            try:
                sources[name] = source_of(name, path.read_bytes())
            except DedaleError as error:
                why = Sentence("unjudged.unreadable", {"why": error.sentence})
                verdicts[name] = Verdict(UNJUDGED, why)
                continue
            program = Program(str(path), sources[name], **pins)
            verdicts[name] = yield from readable_verdict(program, exercise)
    work.set_helpers_aside(verdicts, sources)
    marks = Marks(verdicts, work.left_out, work.needing_a_look())
    results = {one: in_words(marks, request["title"], exercise, one) for one in LANGUAGES}
    pupils = [{"kind": verdicts[name].kind, "source": sources.get(name)} for name in verdicts]
    return json.dumps({"pupils": pupils, "words": results}).encode()


def gathered(files: list[tuple[str, int]], data: bytes, scratch: Path) -> Work:
    folder, at = scratch / "dropped", 0
    folder.mkdir()
    for name, size in files:
        path = free_path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data[at : at + size])
        at += size
    paths = list(folder.iterdir())
    is_whole_class = len(paths) == 1 and (paths[0].is_dir() or is_archive(paths[0]))
    return gather(paths[0] if is_whole_class else folder, scratch)


def on_page(verdict: Verdict) -> Verdict:
    """The table's advice names the page's controls. The CSV and the report are the command's."""
    remarks = [*map(in_editor, verdict.remarks)]
    return replace(verdict, reason=in_editor(verdict.reason), remarks=remarks)


def in_words(marks: Marks, title: str, exercise: Exercise, language: str) -> dict[str, Any]:
    return {
        "tally": words([tally_of(marks)], language),
        "rows": [row_of(name, on_page(one), language) for name, one in marks.verdicts.items()],
        "leftOut": [[name, why.text(language)] for name, why in marks.left_out.items()],
        "csv": as_csv(marks, language).decode(),
        "report": Report(marks, language).html(title, exercise),
    }
