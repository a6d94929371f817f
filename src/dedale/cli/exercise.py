"""`dedale exercise`: verifies a teacher's file, shows its cases, and writes its starter."""

import os
from typing import TYPE_CHECKING

import click

from dedale.cli.overwriting import check_output, force_option
from dedale.cli.programs import trust_option
from dedale.cli.progress import working
from dedale.cli.signals import stop_as_on_interrupt
from dedale.cli.translation import Command, language, tell
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.language.exercises import NAMES, exercise_file

if TYPE_CHECKING:
    from dedale.hosts.runner import Children
    from dedale.marking.exercises.handout import Exercise, MarkedFunction
    from dedale.marking.exercises.reviewing import Review

MAX_SHOWN = 6  # cases of each function
MAX_LINE = 110


@click.command(cls=Command)
@click.argument("file", metavar="exercise")
@click.option("-o", "--output", metavar="file")
@trust_option
@force_option
def exercise(file: str, output: str | None, trust: bool, force: bool) -> None:
    from dedale.hosts.runner import Children
    from dedale.marking.exercises.wording import remarks_on

    if (
        output
        and os.path.exists(output)
        and os.path.exists(file)
        and os.path.samefile(output, file)
    ):
        raise DedaleError("error.starter_over_exercise", name=output)
    if output:
        check_output(output, force)
    stop_as_on_interrupt()
    with Children(trust) as children:
        review = review_of(file, children)
    assert review.handout
    click.secho(shown(review.handout.title), bold=True)
    for function in review.handout.functions:
        show_cases(function)
    click.echo("\n" + "\n".join(remark.text(language()) for remark in remarks_on(review)))
    if output:
        with writing(output) as starter:
            starter.write(with_statement(review).encode(errors="replace"))
        click.echo(tell("export.written", name=output))


def is_ours(name: str) -> bool:
    if not os.path.isfile(name) and name not in NAMES:
        raise DedaleError("error.no_exercise", name=name, names=list(NAMES))
    return not os.path.isfile(name)


def review_of(name: str, children: "Children") -> "Review":
    """A file that has a mistake is refused."""
    from dedale.hosts import runner
    from dedale.marking.exercises.jobs import reviewing
    from dedale.marking.exercises.our_exercises import PATH
    from dedale.programs.program import Program

    if is_ours(name):
        program = Program(PATH, exercise_file(name, language()))
    else:
        program = runner.open_program(name)
    with working(tell("author.reading")):
        review = runner.hosted(reviewing(program), children)
    if review.mistake:
        raise DedaleError("error.exercise", name=name, why=review.mistake)
    return review


def load_exercise(name: str, children: "Children") -> "Exercise":
    from dedale.marking.exercises.our_exercises import our_exercise

    if is_ours(name):
        return our_exercise(name, language())
    found = review_of(name, children).exercise
    assert found
    return found


def show_cases(function: "MarkedFunction") -> None:
    from dedale.marking.exercises.wording import label_of

    click.secho(
        "\n" + tell("review.function", name=function.name, points=function.points), bold=True
    )
    for case in function.cases[:MAX_SHOWN]:
        call = label_of(function, case)
        click.echo("    " + shown(f"{call}  →  {case.expected}" if case.expected else call))
    if len(function.cases) > MAX_SHOWN:
        click.echo("    …")


def shown(text: str) -> str:
    from dedale.programs.recording.texts import printable

    return printable(text, MAX_LINE)


def with_statement(review: "Review") -> str:
    """A pupil who works in an editor of their own has only this file."""
    handout = review.handout
    assert handout
    words = f"{handout.title}\n\n{handout.statement}".strip().split("\n")
    return "".join(f"# {line}".rstrip() + "\n" for line in words) + "\n" + handout.starter
