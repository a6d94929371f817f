"""The options of the commands that take a learner's file."""

import functools
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from dedale.cli.options import Function
from dedale.cli.translation import OneOf, language, tell
from dedale.formats.hints import Hints
from dedale.formats.load import read_file
from dedale.formats.saving import writing
from dedale.formats.source import Source
from dedale.language import DedaleError, joined
from dedale.language.starters import starter
from dedale.marking.problems import PATH, TASKS
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

if TYPE_CHECKING:
    from dedale.programs.program import Program
    from dedale.programs.watching.telling import Watch

NAMES = ("task", "function", "call", "zero_is_wall", "xy")

trust_option = click.option("--trust", is_flag=True)


def takes_conventions(command: Function) -> Function:
    """Hands the command, as `conventions`, the options that say how to call the function."""

    @click.option("--task", type=OneOf(*TASKS))
    @click.option("--function", metavar="name")
    @click.option("--call", metavar="code")
    @click.option("--zero-is-wall", is_flag=True)
    @click.option("--xy", is_flag=True)
    @functools.wraps(command)
    def with_conventions(*arguments: Any, **others: Any) -> Any:
        conventions = {name: others.pop(name) for name in NAMES}
        if conventions["call"] is not None:
            from dedale.programs.running.call_code import compiled_call

            compiled_call(conventions["call"])
        return command(*arguments, conventions=conventions, **others)

    return with_conventions


def takes_file(command: Function) -> Function:
    """It adds the FILE argument, and --starter, which writes that file and runs no command."""

    @click.argument("file", metavar="program", required=False)
    @click.option("--starter", "wants_starter", is_flag=True)
    @functools.wraps(command)
    def with_file(file: str | None, wants_starter: bool, **others: Any) -> Any:
        if wants_starter:
            return write_starter(file, others["task"])
        if file is None:
            command_path = click.get_current_context().command_path
            raise DedaleError("cli.missing", what=tell("metavar.program"), command=command_path)
        return command(file=file, **others)

    return with_file


def write_starter(name: str | None, task: str | None) -> None:
    text = starter(language(), task or PATH)
    if name is None:
        click.echo(text, nl=False)
        return
    if os.path.lexists(name):
        raise DedaleError("error.exists", name=name)
    with writing(name) as file:
        file.write(text.encode())
    click.echo(tell("export.written", name=name))


class RunOptions(NamedTuple):
    input: str | None = None  # the name of a file
    search: str | None = None
    world: str | None = None
    frontier: str | None = None
    tree: str | None = None
    trust: bool = False


def takes_run_options(command: Function) -> Function:
    """Hands the command, as `run_options`, those that say how to run a file and read its run."""

    @click.option("--input", metavar="file")
    @click.option("--search", metavar="number")
    @click.option("--world", metavar="name")
    @click.option("--frontier", metavar="name")
    @click.option("--tree", metavar="number")
    @trust_option
    @functools.wraps(command)
    def with_run_options(*arguments: Any, **others: Any) -> Any:
        run_options = RunOptions(*map(others.pop, RunOptions._fields))
        return command(*arguments, run_options=run_options, **others)

    return with_run_options


def has_board() -> bool:
    """It tells whether the command line gives a maze or a graph, or says anything of one."""
    params = click.get_current_context().params
    return any(params.get(name) is not None for name in ("maze", "grid", "graph", "start", "goal"))


def program_opener(
    file: str, conventions: dict[str, Any], typed_in: str | None
) -> Callable[[], "Program"]:
    """The function that it gives reads the file, and its input, as they then stand."""
    from dedale.hosts import runner

    def open_program() -> "Program":
        typed = typed_in and Source(read_file(typed_in), Hints()).text
        return runner.open_program(file, **conventions, typed=typed)

    return open_program


def watch_once(
    file: str, board: Maze | Graph, conventions: dict[str, Any], options: RunOptions
) -> "Watch":
    from dedale.hosts import runner
    from dedale.programs.watching.choosing import Choice as Reading

    program = program_opener(file, conventions, options.input)()
    choice = Reading(options.search, options.world, options.frontier, options.tree)
    with runner.Children(options.trust) as children:
        watch = runner.watch(program, board if has_board() else None, choice, children=children)
    offered = watch.trace.observed.options if watch.trace.observed else {}
    for name, value in vars(choice).items():
        listed = offered.get(name, [])
        if not value or watch.trace.failed:
            continue
        if not any(option.chosen and option.key.startswith(value) for option in listed):
            # A key begins with its variable's name, which stands for its likeliest reading.
            variables = list(dict.fromkeys(option.key.split()[0] for option in listed))
            names = joined(variables or [tell("choice.no_world")], last="word.or")
            raise DedaleError("error.no_such_choice", option=f"--{name}", value=value, names=names)
    return watch
