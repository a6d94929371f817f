"""Gathers the commands, and runs the one that was asked for."""

import sys
from typing import NoReturn

import click

import dedale
from dedale.cli.check import check
from dedale.cli.compare import compare
from dedale.cli.console import turn_on_colour, write_utf8
from dedale.cli.exercise import exercise
from dedale.cli.export import export
from dedale.cli.failures import drop_unwritable_output, report
from dedale.cli.generate import generate
from dedale.cli.scenarios import scenarios
from dedale.cli.serve import serve
from dedale.cli.site import site
from dedale.cli.solve import solve
from dedale.cli.translation import Group
from dedale.cli.watch import watch
from dedale.cli.worksheet import worksheet


@click.group(
    "dedale",
    cls=Group,
    commands=[
        serve,
        solve,
        compare,
        generate,
        export,
        worksheet,
        scenarios,
        watch,
        check,
        exercise,
        site,
    ],
)
@click.version_option(dedale.__version__, message="dedale %(version)s")
def commands() -> None:
    pass


def main() -> NoReturn:
    try:
        write_utf8()
        colour = None if turn_on_colour() else False  # None: only on a terminal
        arguments = with_command(sys.argv[1:])
        status = commands.main(arguments, "dedale", standalone_mode=False, color=colour)
    except BaseException as error:
        status = report(error)
        drop_unwritable_output()
    sys.exit(status)


def with_command(arguments: list[str]) -> list[str]:
    """With no command, as in `dedale` or `dedale --lang fr`, the command is `serve`."""
    names_one = {*commands.commands, "--help", "-h", "--version"}.intersection(arguments)
    if names_one or (arguments and not arguments[0].startswith("-")):
        return arguments
    return ["serve", *arguments]
