"""Gathers the commands, and turns their errors into one message and an exit status."""

import io
import sys
from typing import NoReturn

import click

import dedale
from dedale.cli.check import check
from dedale.cli.compare import compare
from dedale.cli.export import export
from dedale.cli.generate import generate
from dedale.cli.scenarios import scenarios
from dedale.cli.serve import serve
from dedale.cli.solve import solve
from dedale.cli.speech import Group, language, usage_sentence
from dedale.cli.watch import watch
from dedale.language import DedaleError, Sentence

BAD_INPUT = 2
INTERRUPTED = 130


@click.group(
    "dedale", cls=Group, commands=[serve, solve, compare, generate, export, scenarios, watch, check]
)
@click.version_option(dedale.__version__, message="dedale %(version)s")
def commands() -> None:
    pass


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = commands.main(with_command(sys.argv[1:]), "dedale", standalone_mode=False)
    except DedaleError as error:
        refuse(error.sentence)
    except click.UsageError as error:
        refuse(usage_sentence(error))
    except click.Abort:
        status = INTERRUPTED
    sys.exit(status)


def with_command(arguments: list[str]) -> list[str]:
    """With no command, as in `dedale` or `dedale --lang fr`, the command is `serve`."""
    names_one = {*commands.commands, "--help", "-h", "--version"}.intersection(arguments)
    if names_one or (arguments and not arguments[0].startswith("-")):
        return arguments
    return ["serve", *arguments]


def refuse(sentence: Sentence) -> NoReturn:
    click.echo(Sentence("cli.error", {"message": sentence}).text(language()), err=True)
    sys.exit(BAD_INPUT)
