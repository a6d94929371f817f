"""`dedale check`: judges one learner's program, or a whole class's."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dedale.cli.options import json_option
from dedale.cli.overwriting import check_output, force_option
from dedale.cli.programs import takes_conventions, takes_file, trust_option
from dedale.cli.signals import stop_as_on_interrupt
from dedale.cli.translation import Command, language
from dedale.formats.saving import writing
from dedale.language import DedaleError

if TYPE_CHECKING:
    from dedale.cli.grading import Request
    from dedale.marking.classroom.marks import Marks

NOT_PASSED = 1


@click.command(cls=Command)
@takes_file
@click.option("--exercise", metavar="exercise")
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
    exercise: str | None,
    conventions: dict[str, Any],
    shortest: bool,
    sheet: str | None,
    report: str | None,
    trust: bool,
    force: bool,
    as_json: bool,
    **promised: bool,
) -> int:
    from dedale.cli.grading import Request, marks_for

    if not os.path.exists(file):
        raise DedaleError("error.unreadable", name=file)
    if exercise is not None:
        refuse_beside_exercise({**conventions, "shortest": shortest, **promised})
    outputs = {"csv": None if sheet == "-" else sheet, "html": report}
    for kind, name in outputs.items():
        if name and not name.lower().endswith(f".{kind}"):
            raise DedaleError(f"error.not_{kind}", name=name)
        if name:
            check_output(name, force)
    stop_as_on_interrupt()
    request = Request(file, exercise, conventions, shortest, promised)
    marks = marks_for(request, trust)
    try:
        show(marks, request, sheet == "-", as_json)
    finally:  # the marks are kept even if they could not be printed
        save(marks, Path(file).resolve().name, outputs["csv"], report)
    return 0 if marks.all_passed else NOT_PASSED


def refuse_beside_exercise(options: dict[str, object]) -> None:
    given = ["--" + name.replace("_", "-") for name, value in options.items() if value]
    if given:
        raise DedaleError("error.exercise_and_options", options=given)


def show(marks: "Marks", request: "Request", as_table: bool, as_json: bool) -> None:
    from dedale.cli import verdicts
    from dedale.marking.classroom.json_objects import objects_of
    from dedale.marking.classroom.table import as_csv
    from dedale.marking.classroom.wording import Wording
    from dedale.marking.verdicts import Marking

    wording, first = Wording(language()), marks.rows[0].result
    if as_table:
        click.echo(as_csv(marks, wording), nl=False)
        verdicts.print_left_out(marks.left_out, err=True)
    elif as_json:
        root = request.path if request.is_class else os.path.dirname(request.path)
        objects = [item for row in marks.rows for item in objects_of(row, root, wording)]
        click.echo(json.dumps(objects))
        verdicts.print_left_out(marks.left_out, err=True)
    elif request.is_class:
        verdicts.print_class(marks)
    elif isinstance(first, Marking):
        verdicts.explain_marking(request.path, first)
    else:
        verdicts.explain(request.path, first, request.conventions)


def save(marks: "Marks", title: str, sheet: str | None, report: str | None) -> None:
    from dedale.marking.classroom.report import Report
    from dedale.marking.classroom.table import as_csv
    from dedale.marking.classroom.wording import Wording

    wording = Wording(language())
    if sheet:
        with writing(sheet) as output:
            output.write(as_csv(marks, wording))
    if report:
        html = Report(marks, wording).html(title)
        with writing(report) as output:
            output.write(html.encode(errors="replace"))
