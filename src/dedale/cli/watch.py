"""`dedale watch`: the page, on a learner's own program."""

import json
from pathlib import Path
from typing import Any

import click

from dedale.cli.options import Whole, json_option, takes_maze
from dedale.cli.programs import (
    RunOptions,
    has_board,
    program_opener,
    takes_conventions,
    takes_file,
    takes_run_options,
    watch_once,
)
from dedale.cli.progress import working
from dedale.cli.serve import LOOPBACK, open_page
from dedale.cli.signals import stop_as_on_interrupt
from dedale.cli.translation import Command, language, tell
from dedale.formats.reading import FileReading
from dedale.searches.table import SEARCHES


@click.command(cls=Command)
@takes_file
@takes_maze(on_page=True, moves=False)
@takes_conventions
@takes_run_options
@json_option
@click.option("--port", type=Whole(0, 65535), metavar="number")
@click.option("--no-browser", is_flag=True)
def watch(
    reading: FileReading,
    file: str,
    conventions: dict[str, Any],
    run_options: RunOptions,
    as_json: bool,
    port: int | None,
    no_browser: bool,
) -> None:
    stop_as_on_interrupt()
    if as_json:
        print_run(file, reading, conventions, run_options)
        return
    from dedale.hosts.runner import Children
    from dedale.hosts.web.watched import Watched
    from dedale.programs.watching.choosing import Choice

    open_program = program_opener(file, conventions, run_options.input)
    open_program()  # so that a file that cannot be read is refused now
    choice = Choice(run_options.search, run_options.world, run_options.frontier, run_options.tree)
    inputs = [Path(run_options.input).absolute()] if run_options.input else []
    with Children(run_options.trust, keeps_spare=True) as children:
        path = Path(file).absolute()
        watched = Watched(path, open_program, not has_board(), choice, children, inputs)
        if has_board():  # and so is a board that it cannot be given
            with working(tell("code.running")):
                watched.record(False, choice, reading.content)
        open_page(reading, SEARCHES["bfs"], LOOPBACK, port, no_browser, watched)


def print_run(
    file: str, reading: FileReading, conventions: dict[str, Any], options: RunOptions
) -> None:
    with working(tell("code.running")):
        run = watch_once(file, reading.content, conventions, options)
    trace = run.trace
    inferred = trace.observed.inferred if trace.observed else []
    fields = {
        "world": run.world,
        "visits": run.visits,
        "output": run.output,
        "searches": run.searches,
        "trees": run.trees,
        "inferred": [sentence.text(language()) for sentence in inferred],
        "outcome": " ".join(sentence.text(language()) for sentence in trace.outcome),
        "failed": trace.failed,
    }
    click.echo(json.dumps(fields))
