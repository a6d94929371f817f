"""`dedale solve`: one search, drawn in the terminal or printed as JSON."""

import json

import click

from dedale.cli.options import algorithm_option, json_option, push_option, takes_maze
from dedale.cli.progress import solving
from dedale.cli.solved_maze import draw
from dedale.cli.translation import Command, language
from dedale.cli.visits import json_of, print_tree, print_visits, remarks_on, tell_of, visits_option
from dedale.language import format_value
from dedale.searches.table import choose_search
from dedale.solver import Result
from dedale.solver.run import SearchRun
from dedale.solver.solve import explore, searchable
from dedale.trace.counters import Counters
from dedale.trace.recorder.header import no_path
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.puzzles import Puzzle

NO_PATH = 1


@click.command(cls=Command)
@takes_maze(puzzles=True)
@algorithm_option
@push_option
@visits_option
@json_option
def solve(
    board: Maze | Graph | Puzzle, algorithm: str | None, push: str, visits: bool, as_json: bool
) -> int:
    where = searchable(board)
    run = SearchRun(choose_search(algorithm, where, push), where)
    with solving() as listener:
        exploration = explore(run, listener)
    result = exploration.result
    if as_json:
        click.echo(json.dumps(json_of(result, visits)))
    else:
        click.secho(tell_of(result, f"{run.search.name}.title"), bold=True)
        click.echo()
        drawn = draw(where, exploration) if isinstance(where, Maze) else ""
        if drawn:
            click.echo(f"{drawn}\n")
        if visits or where.goal is None or not (drawn or isinstance(where, Puzzle)):
            print_visits(result)
        if where.goal is None:
            print_tree(result)
        print_outcome(result, is_drawn=bool(drawn))
    return 0 if result.found or where.goal is None else NO_PATH


def print_outcome(result: Result, is_drawn: bool) -> None:
    click.secho(ending_of(result, is_drawn), bold=True)
    for name in Counters._fields:
        counter = result.run.search.kind if name == "max_frontier" else name
        if name == "visited" and result.run.search.numbers:
            counter = "visits"
        label = tell_of(result, f"counter.{counter}")
        click.echo(f"  {label:<30}{format_value(getattr(result, name), language()):>10}")
    for remark in remarks_on(result):
        click.echo(remark)


def ending_of(result: Result, is_drawn: bool) -> str:
    where = result.run.where
    if where.goal is None:
        return tell_of(result, "step.all_visited", visited=result.visited)
    if not result.found:
        return no_path(
            result.run.search, result.run.world, min(result.visited, result.discovered)
        ).text(language())
    path = "" if is_drawn else " → ".join(map(str, result.path))
    return tell_of(result, "cli.found", steps=result.steps, cost=result.cost, path=path)
