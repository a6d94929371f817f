"""`dedale compare`: the six searches side by side."""

import json

import click

from dedale.cli.options import json_option, takes_maze
from dedale.cli.progress import solving
from dedale.cli.solve import NO_PATH
from dedale.cli.translation import Command, language, tell
from dedale.language import format_value
from dedale.maze import Maze
from dedale.solver import Result
from dedale.solver.compare import compare_searches

COLUMNS = ("steps", "cost", "visited", "max_frontier")


@click.command(cls=Command)
@takes_maze()
@json_option
def compare(maze: Maze, as_json: bool) -> int:
    with solving() as listener:
        comparison = compare_searches(maze, listener)
    for refusal in comparison.refusals:
        click.echo(tell("cli.error", message=refusal), err=True)
    if as_json:
        rows = [result.to_dict() | comparison.marks(result) for result in comparison.results]
        click.echo(json.dumps(rows))
    else:
        heading = [tell(f"compare.{name}") for name in ("search", *COLUMNS)]
        print_table([heading, *(row_of(r, comparison.marks(r)) for r in comparison.results)])
        best = {"steps": comparison.fewest_steps, "cost": comparison.lowest_cost}
        click.echo("\n" + tell("compare.best" if comparison.found else "compare.no_path", **best))
    return 0 if comparison.found else NO_PATH


def row_of(result: Result, marks: dict[str, bool]) -> list[str]:
    values = [getattr(result, name) for name in COLUMNS]
    cells = ["-" if value is None else format_value(value, language()) for value in values]
    for column, marked in enumerate(marks.values()):
        cells[column] = f"★ {cells[column]}" if marked else cells[column]
    return [tell(f"{result.algorithm}.name"), *cells]


def print_table(rows: list[list[str]]) -> None:
    from rich.console import Console  # slow to import, and `--json` does without
    from rich.table import Column, Table

    (name, *headings), *results = rows
    table = Table(
        name, *(Column(text, justify="right") for text in headings), box=None, pad_edge=False
    )
    for result in results:
        table.add_row(*result)
    Console().print(table)
