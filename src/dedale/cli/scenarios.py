"""`dedale scenarios`: checks a benchmark's published lengths."""

import json
import statistics
import time

import click

from dedale.cli.options import algorithm_option, json_option
from dedale.cli.progress import TerminalListener, progress_bar
from dedale.cli.translation import Command, tell
from dedale.formats.scenarios import Scenario, read_scenarios
from dedale.searches.table import search_named
from dedale.solver.run import SearchRun
from dedale.solver.solve import explore
from dedale.worlds.maze import Moves

MAX_SHOWN = 20
FAILED = 1


@click.command(cls=Command)
@click.argument("file", metavar="file")
@algorithm_option
@json_option
def scenarios(file: str, algorithm: str | None, as_json: bool) -> int:
    queries, search = read_scenarios(file), search_named(algorithm or "astar")
    seconds, outcomes = [], []
    with progress_bar(tell("scenarios.working")) as show_done:
        listener = TerminalListener(lambda *_: None)
        for query in queries:
            began, cost = time.perf_counter(), None
            if not query.fault():
                maze = query.maze.with_moves(Moves(diagonal=True))
                cost = explore(
                    SearchRun(search, maze, query.start, query.goal), listener
                ).result.cost
                seconds.append(time.perf_counter() - began)
            outcomes.append((query, cost))
            show_done(len(outcomes), len(queries))
    mismatches = [(query, cost) for query, cost in outcomes if not query.matches(cost)]
    if as_json:
        listed = [as_data(query, cost) for query, cost in mismatches]
        report = {"scenarios": len(queries), "mismatches": listed, "seconds": sum(seconds)}
        click.echo(json.dumps(report))
    else:
        for query, cost in mismatches[:MAX_SHOWN]:
            click.echo(as_text(query, cost))
        summarise(len(queries), len(mismatches), seconds)
    return FAILED if mismatches else 0


def as_data(query: Scenario, cost: float | None) -> dict[str, object]:
    return {
        "line": query.line,
        "start": query.start,
        "goal": query.goal,
        "published": float(query.length),
        "found": cost,
        "fault": query.fault(),
    }


def as_text(query: Scenario, cost: float | None) -> str:
    where = {"line": query.line, "start": query.start, "goal": query.goal}
    if fault := query.fault():
        return tell(f"scenarios.{fault}", **where)
    point = tell("word.decimal_point")
    published = f"{query.length:f}".replace(".", point)
    if cost is None:
        return tell("scenarios.no_path", published=published, **where)
    found = f"{cost:.{max(query.decimals(), 2)}f}".replace(".", point)
    return tell("scenarios.mismatch", published=published, found=found, **where)


def summarise(count: int, mismatches: int, seconds: list[float]) -> None:
    """`seconds` has an entry for each query that was run."""
    click.secho(tell("scenarios.matched", right=count - mismatches, count=count), bold=True)
    if len(seconds) < count:
        click.echo(tell("scenarios.not_run", count=count - len(seconds)))
    if seconds:
        timings = {"median": 1000 * statistics.median(seconds), "slowest": 1000 * max(seconds)}
        click.echo(tell("scenarios.timings", total=sum(seconds), **timings))
