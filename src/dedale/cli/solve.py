"""`dedale solve`: one search, drawn in the terminal or printed as JSON."""

import json

import click

from dedale.cli.drawing import draw
from dedale.cli.options import algorithm_option, json_option, takes_maze
from dedale.cli.progress import solving
from dedale.cli.translation import Command, language, tell
from dedale.language import format_value
from dedale.maze import Maze
from dedale.recorder.tally import Counters
from dedale.searches.table import choose_search
from dedale.solver.solve import explore

NO_PATH = 1


@click.command(cls=Command)
@takes_maze()
@algorithm_option
@json_option
def solve(maze: Maze, algorithm: str | None, as_json: bool) -> int:
    search = choose_search(algorithm, maze)
    with solving() as listener:
        exploration = explore(search, maze, *maze.ends(), listener)
    result = exploration.result
    if as_json:
        click.echo(json.dumps(result.to_dict()))
    else:
        click.secho(tell(f"{search.name}.title"), bold=True)
        click.echo(f"\n{draw(maze, exploration)}\n")
        if result.found:
            click.secho(tell("cli.found", steps=result.steps, cost=result.cost), bold=True)
        else:
            click.secho(tell("step.no_path", visited=result.visited), bold=True)
        for name in Counters._fields:
            key = f"counter.{search.kind if name == 'max_frontier' else name}"
            click.echo(f"  {tell(key):<30}{format_value(getattr(result, name), language()):>10}")
    return 0 if result.found else NO_PATH
