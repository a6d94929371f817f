"""`dedale compare`: the six searches side by side."""

import json

import click

from dedale.cli.options import json_option, push_option, takes_maze
from dedale.cli.progress import solving
from dedale.cli.solve import NO_PATH
from dedale.cli.translation import Command, language, tell
from dedale.cli.visits import json_of, print_table, print_visits, remarks_on, visits_option
from dedale.graph import Graph
from dedale.maze import Maze
from dedale.solver import Result
from dedale.solver.compare import Comparison, compare_searches

COLUMNS = ("steps", "cost", "visited", "max_frontier")


@click.command(cls=Command)
@takes_maze()
@push_option
@visits_option
@json_option
def compare(where: Maze | Graph, push: str, visits: bool, as_json: bool) -> int:
    with solving() as listener:
        comparison = compare_searches(where, push, listener)
    for refusal in comparison.refusals:
        click.echo(tell("cli.error", message=refusal), err=True)
    results = comparison.results
    if as_json:
        click.echo(
            json.dumps([json_of(result, visits) | comparison.marks(result) for result in results])
        )
    else:
        for result in results if visits or where.goal is None else []:
            click.secho(tell(f"{result.algorithm}.title"), bold=True)
            print_visits(result)
        print_comparison(comparison)
    return 0 if comparison.found or where.goal is None else NO_PATH


def print_comparison(comparison: Comparison) -> None:
    results, run = comparison.results, comparison.results[0].run
    heading = [run.world.say(f"compare.{name}").text(language()) for name in ("search", *COLUMNS)]
    print_table([heading, *(row_of(result, comparison.marks(result)) for result in results)])
    if run.where.goal is not None:
        best = "compare.shortest" if comparison.lowest_cost is None else "compare.best"
        key = best if comparison.found else "compare.no_path"
        said = run.world.say(key, steps=comparison.fewest_steps, cost=comparison.lowest_cost)
        click.echo("\n" + said.text(language()))
    for remark in dict.fromkeys(remark for result in results for remark in remarks_on(result)):
        click.echo(remark)


def row_of(result: Result, marks: dict[str, bool]) -> list[str]:
    numbers = (
        result.run.world.say("word.number", number=getattr(result, name)) for name in COLUMNS
    )
    cells = ["-" if one.values["number"] is None else one.text(language()) for one in numbers]
    for column, marked in enumerate(marks.values()):
        cells[column] = f"★ {cells[column]}" if marked else cells[column]
    return [tell(f"{result.algorithm}.name"), *cells]
