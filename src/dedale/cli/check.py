"""`dedale check`: judges one learner's program, or a whole class's."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dedale.cli.options import json_option
from dedale.cli.programs import takes_conventions, takes_file, trust_option
from dedale.cli.progress import progress_bar
from dedale.cli.replacing import check_output, force_option
from dedale.cli.signals import stop_as_on_interrupt
from dedale.cli.translation import Command, language, tell
from dedale.formats.saving import writing
from dedale.language import DedaleError, Sentence

if TYPE_CHECKING:
    from dedale.learner.checking.verdict import Exercise, Verdict
    from dedale.learner.classroom.marks import Marks

NOT_PASSED = 1


@click.command(cls=Command)
@takes_file
@takes_conventions
@click.option("--shortest", is_flag=True)
@click.option("--solvable", is_flag=True)
@click.option("--square", is_flag=True)
@click.option("--bordered", is_flag=True)
@click.option("--corners", "--corner-to-corner", "corners", is_flag=True)
@click.option("--distinct", is_flag=True)
@click.option("--directed", is_flag=True)
@click.option("--csv", "sheet", is_flag=False, flag_value="-", metavar="optional_file")
@click.option("--report", metavar="file")
@trust_option
@force_option
@json_option
def check(
    file: str,
    conventions: dict[str, Any],
    shortest: bool,
    sheet: str | None,
    report: str | None,
    trust: bool,
    force: bool,
    as_json: bool,
    **promised: bool,
) -> int:
    from dedale.learner.checking.verdict import Exercise
    from dedale.marking.problems import Promises

    if not os.path.exists(file):
        raise DedaleError("error.unreadable", name=file)
    outputs = {"csv": None if sheet == "-" else sheet, "html": report}
    for kind, name in outputs.items():
        if name and not name.lower().endswith(f".{kind}"):
            raise DedaleError(f"error.not_{kind}", name=name)
        if name:
            check_output(name, force)
    stop_as_on_interrupt()
    exercise = Exercise(conventions["task"] or "path", shortest, Promises(**promised))
    is_class = os.path.isdir(file) or file.lower().endswith(".zip")
    if is_class:
        marks = check_class(file, conventions, exercise, trust)
    else:
        marks = check_one(file, conventions, exercise, trust)
    try:
        show(marks, file if is_class else None, conventions, sheet == "-", as_json)
    finally:  # the marks are kept even if they could not be printed
        save(marks, exercise, file, outputs["csv"], report)
    return 0 if all(verdict.passed for verdict in marks.verdicts.values()) else NOT_PASSED


def check_one(file: str, conventions: dict[str, Any], exercise: "Exercise", trust: bool) -> "Marks":
    from dedale.learner.classroom.marks import Marks

    return Marks(verdicts_of({file: Path(file)}, conventions, exercise, trust)[0])


def check_class(
    root: str, conventions: dict[str, Any], exercise: "Exercise", trust: bool
) -> "Marks":
    from dedale.learner.classroom.gathering import gather
    from dedale.learner.classroom.marks import Marks

    with tempfile.TemporaryDirectory(prefix="dedale-", ignore_cleanup_errors=True) as scratch:
        work = gather(Path(root), Path(scratch))
        if not work.programs:
            from dedale.cli.verdicts import print_left_out

            print_left_out(Marks({}, work.left_out), err=True)
            raise DedaleError("error.no_programs", name=root)
        verdicts, sources = verdicts_of(work.programs, conventions, exercise, trust)
    work.set_helpers_aside(verdicts, sources)
    return Marks(verdicts, work.left_out, work.needing_a_look())


def verdicts_of(
    paths: dict[str, Path], conventions: dict[str, Any], exercise: "Exercise", trust: bool
) -> "tuple[dict[str, Verdict], dict[str, str]]":
    """And the source of each file that could be read."""
    from concurrent.futures import ThreadPoolExecutor, as_completed

    from dedale import runner
    from dedale.learner.checking.verdict import Verdict
    from dedale.marking.verdicts import UNJUDGED

    sources: dict[str, str] = {}

    def verdict_of(name: str) -> Verdict:
        try:
            program = runner.open_program(str(paths[name]), **conventions)
        except DedaleError as error:
            return Verdict(UNJUDGED, Sentence("unjudged.unreadable", {"why": error.sentence}))
        sources[name] = program.source
        return runner.check(program, exercise, children)

    with (
        progress_bar(tell("check.working")) as show_done,
        ThreadPoolExecutor(runner.room_for_children()) as pool,
        runner.Children(trust) as children,  # on Ctrl+C, this kills those that run
    ):
        try:
            futures = {name: pool.submit(verdict_of, name) for name in paths}
            show_done(0, len(paths))
            for done, _ in enumerate(as_completed(futures.values()), 1):
                show_done(done, len(paths))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    return {name: future.result() for name, future in futures.items()}, sources


def show(
    marks: "Marks", root: str | None, conventions: dict[str, Any], as_table: bool, as_json: bool
) -> None:
    """`root` is the class's folder or archive; None for a single file."""
    from dedale.cli import verdicts
    from dedale.learner.classroom.marks import as_csv, as_object

    if as_table or as_json:
        named = {os.path.join(root or "", name): one for name, one in marks.verdicts.items()}
        objects = [as_object(name, verdict, language()) for name, verdict in named.items()]
        if as_table:
            click.echo(as_csv(short_names(marks, root), language()), nl=False)
        else:
            click.echo(json.dumps(objects))
        verdicts.print_left_out(marks, err=True)
    elif root:
        verdicts.print_class(marks)
    else:
        ((name, verdict),) = marks.verdicts.items()
        verdicts.explain(name, verdict, conventions)


def save(
    marks: "Marks", exercise: "Exercise", file: str, sheet: str | None, report: str | None
) -> None:
    from dedale.learner.classroom.marks import as_csv
    from dedale.learner.classroom.report import Report

    marks = short_names(marks, None if file in marks.verdicts else file)
    if sheet:
        with writing(sheet) as output:
            output.write(as_csv(marks, language()))
    if report:
        html = Report(marks, language()).html(Path(file).resolve().name, exercise)
        with writing(report) as output:
            output.write(html.encode(errors="replace"))


def short_names(marks: "Marks", root: str | None) -> "Marks":
    """A single file goes by its name alone, as a class's go by theirs within the class."""
    verdicts = {os.path.basename(name): verdict for name, verdict in marks.verdicts.items()}
    return marks if root else replace(marks, verdicts=verdicts)
