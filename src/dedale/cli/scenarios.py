"""`dedale scenarios`: checks a benchmark's published lengths."""

import json
import statistics
import time

import click

from dedale.cli.options import algorithm_option, json_option
from dedale.cli.progress import TerminalListener, progress_bar
from dedale.cli.speech import Command, tell
from dedale.formats.scenarios import read_scenarios
from dedale.maze import Moves
from dedale.searches.table import search_named
from dedale.solver.solve import explore

TOLERANCE = 0.001
MOST_SHOWN = 20
FAILED = 1


@click.command(cls=Command)
@click.argument("file", metavar="file")
@algorithm_option
@json_option
def scenarios(file: str, algorithm: str | None, as_json: bool) -> int:
    queries, search = read_scenarios(file), search_named(algorithm or "astar")
    seconds, mismatches = [], []
    with progress_bar(tell("scenarios.working")) as show_done:
        listener = TerminalListener(lambda *_: None)
        for line, maze, start, goal, length in queries:
            began = time.perf_counter()
            cost = explore(
                search, maze.with_moves(Moves(diagonal=True)), start, goal, listener
            ).result.cost
            seconds.append(time.perf_counter() - began)
            if cost is None or abs(cost - length) > TOLERANCE:
                mismatches.append(
                    {"line": line, "start": start, "goal": goal, "published": length, "found": cost}
                )
            show_done(len(seconds), len(queries))
    if as_json:
        click.echo(
            json.dumps(
                {"scenarios": len(queries), "mismatches": mismatches, "seconds": sum(seconds)}
            )
        )
        return FAILED if mismatches else 0
    for mismatch in mismatches[:MOST_SHOWN]:
        lengths = {name: precisely(mismatch[name]) for name in ("published", "found")}
        click.echo(tell("scenarios.mismatch", **(mismatch | lengths)))
    click.secho(
        tell("scenarios.matched", right=len(queries) - len(mismatches), count=len(queries)),
        bold=True,
    )
    timings = {"median": 1000 * statistics.median(seconds), "slowest": 1000 * max(seconds)}
    click.echo(tell("scenarios.timings", total=sum(seconds), **timings))
    return FAILED if mismatches else 0


def precisely(length: object) -> str:
    """With enough decimals to show a difference past the tolerance."""
    if length is None:
        return tell("scenarios.none")
    return f"{length:.4f}".replace(".", tell("word.decimal_point"))
