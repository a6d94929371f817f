"""The options of the commands that take a learner's file."""

import functools
import os
from collections.abc import Callable
from typing import Any

import click

from dedale.cli.options import Function
from dedale.cli.translation import language, tell
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.language.starters import starter

NAMES = ("function", "call", "zero_is_wall", "xy")


def takes_conventions(command: Function) -> Function:
    """Hands the command, as `conventions`, the options that say how to call the function."""

    @click.option("--function", metavar="name")
    @click.option("--call", metavar="code")
    @click.option("--zero-is-wall", is_flag=True)
    @click.option("--xy", is_flag=True)
    @functools.wraps(command)
    def with_conventions(*arguments: Any, **others: Any) -> Any:
        conventions = {name: others.pop(name) for name in NAMES}
        if conventions["call"] is not None:
            from dedale.learner.loading import compiled_call

            compiled_call(conventions["call"])
        return command(*arguments, conventions=conventions, **others)

    return with_conventions


def takes_file(command: Function) -> Function:
    """The FILE argument, and --starter, which writes that file instead of running the command."""

    @click.argument("file", metavar="program", required=False)
    @click.option("--starter", "wants_starter", is_flag=True)
    @functools.wraps(command)
    def with_file(file: str | None, wants_starter: bool, **others: Any) -> Any:
        if wants_starter:
            return write_starter(file)
        if file is None:
            command_path = click.get_current_context().command_path
            raise DedaleError("cli.missing", what=tell("metavar.program"), command=command_path)
        return command(file=file, **others)

    return with_file


def write_starter(name: str | None) -> None:
    if name is None:
        click.echo(starter(language()), nl=False)
        return
    if os.path.lexists(name):
        raise DedaleError("error.exists", name=name)
    with writing(name) as file:
        file.write(starter(language()).encode())
    click.echo(tell("export.written", name=name))


def recorder_of(file: str, conventions: dict[str, Any]) -> Callable[..., Any]:
    """A function that records the file, as it then stands, on a maze. What no edit of the code's
    body can mend, such as having no function to call, is refused now."""
    from dedale import runner
    from dedale.learner.loading import Loaded

    try:
        Loaded(runner.open_program(file, **conventions))  # which parses it, and runs none of it
    except DedaleError as error:
        if error.sentence.key != "program.syntax":
            raise
    return lambda maze: runner.watch(runner.open_program(file, **conventions), maze)
