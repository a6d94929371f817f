"""`dedale export`: a run as a film, a picture or one HTML file."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import click

from dedale.cli.options import (
    Number,
    Size,
    Whole,
    algorithm_option,
    pruning_option,
    push_option,
    takes_maze,
)
from dedale.cli.programs import RunOptions, takes_conventions, takes_run_options, watch_once
from dedale.cli.progress import TerminalListener, progress_bar
from dedale.cli.signals import stop_as_on_interrupt
from dedale.cli.translation import Command, OneOf, language, tell
from dedale.export.animation import Animation, checked_look
from dedale.export.options import PICTURES, Options, format_of
from dedale.export.recording import our_run
from dedale.export.timeline import Moment
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.searches.table import choose_search
from dedale.solver.run import SearchRun
from dedale.solver.solve import explore
from dedale.trace import Trace
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.limits import MAX_REPLAY_SIDE
from dedale.worlds.puzzles import ChoicePuzzle, Puzzle, StatePuzzle


@click.command(cls=Command)
@pruning_option
@takes_maze(required=False, puzzles=True)
@algorithm_option
@push_option
@click.option("--program", metavar="program")
@takes_conventions
@takes_run_options
@click.option("-o", "--output", metavar="file", required=True)
@click.option("--theme", type=OneOf("dark", "light"), default="dark")
@click.option("--title", metavar="text")
@click.option("--size", type=Size(), metavar="pixels")
@click.option("--scale", type=Number(), metavar="factor")
@click.option("--board-only", is_flag=True)
@click.option("--code", is_flag=True)
@click.option("--picture", type=OneOf(*PICTURES))
@click.option("--speed", type=Number(), metavar="factor")
@click.option("--length", type=Number(), metavar="seconds")
@click.option("--step", type=Whole(0, 10**9), metavar="number")
def export(
    where: Maze | Graph | StatePuzzle | ChoicePuzzle,
    algorithm: str | None,
    push: str,
    program: str | None,
    conventions: dict[str, Any],
    run_options: RunOptions,
    output: str,
    theme: str,
    title: str | None,
    **options: Any,
) -> None:
    kind = format_of(output)
    context = click.get_current_context()
    for source in filter(None, (context.params["maze"], program)):
        refuse_to_overwrite(source, output)
    if not program and context.params["maze"] is None:
        raise DedaleError("cli.missing", what=tell("metavar.maze"), command=context.command_path)
    is_for_our_search = algorithm or context.params["diagonal"] or context.params["order"]
    is_for_a_program = any(conventions.values()) or run_options != RunOptions()
    if (program and is_for_our_search) or (not program and is_for_a_program):
        raise DedaleError("error.program_options")
    stop_as_on_interrupt()  # so that the draft is removed
    look = checked_look(language(), theme, title)
    with writing(output) as file, progress_bar(tell("export.working")) as show_done:

        def progress(moments: Sequence[Moment]) -> Iterator[Moment]:
            for number, moment in enumerate(moments):
                show_done(number, len(moments))
                yield moment

        is_still = kind == "png" and not program and not options["picture"]
        if is_still and isinstance(where, Maze) and is_too_big_to_replay(where):
            from dedale.export.picture import overview

            run = SearchRun(choose_search(algorithm, where, push), where)
            exploration = explore(run, TerminalListener(show_done))
            overview.write(file, where, exploration, look, Options(**options))
        else:
            show_done(0, 1)
            if program and isinstance(where, Puzzle):
                raise DedaleError("error.takes_no_puzzle", name=where.name)
            if program and isinstance(where, Maze | Graph):
                trace = runnable(watch_once(program, where, conventions, run_options).trace)
            else:
                trace = our_run(where, algorithm, push)
            Animation(trace, look).write(file, kind, Options(**options), progress)
    click.echo(tell("export.written", name=output))


def is_too_big_to_replay(maze: Maze) -> bool:
    return max(maze.rows, maze.cols) > MAX_REPLAY_SIDE


def runnable(trace: Trace) -> Trace:
    """A search or a tree that ends in an error is worth showing, unlike a file with neither."""
    if trace.failed and not trace.containers[trace.frontier].peak and not trace.tree:
        raise DedaleError("error.cannot_run", why=trace.outcome[0])
    if trace.failed:
        click.echo(" ".join(sentence.text(language()) for sentence in trace.outcome), err=True)
    return trace


def refuse_to_overwrite(source: str, output: str) -> None:
    with suppress(OSError):
        if os.path.samestat(
            os.stat(sys.stdin.fileno() if source == "-" else source), os.stat(output)
        ):
            raise DedaleError("error.same_file", name=output)
