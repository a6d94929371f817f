"""`dedale compare`: the searches side by side."""

import json

import click

from dedale.cli.options import json_option, push_option, takes_maze
from dedale.cli.progress import solving
from dedale.cli.solve import NO_PATH
from dedale.cli.translation import Command, tell
from dedale.cli.visits import json_of, print_table, print_visits, remarks_on, tell_of, visits_option
from dedale.solver import Result
from dedale.solver.compare import Comparison, compare_searches
from dedale.solver.solve import searchable
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.puzzles import Puzzle

PATH_COLUMNS = ("steps", "cost")
WORK_COLUMNS = ("visited", "max_frontier")
STARRED = {"steps": "shortest", "cost": "cheapest"}


@click.command(cls=Command)
@takes_maze(puzzles=True)
@push_option
@visits_option
@json_option
def compare(board: Maze | Graph | Puzzle, push: str, visits: bool, as_json: bool) -> int:
    where = searchable(board)
    with solving() as listener:
        comparison = compare_searches(where, listener, push)
    for refusal in comparison.refusals:
        click.echo(tell("cli.error", message=refusal), err=True)
    results = comparison.results
    has_goal = where.goal is not None
    if as_json:
        rows = [json_of(result, visits) | comparison.marks(result) for result in results]
        click.echo(json.dumps(rows))
    else:
        if visits or not has_goal:
            print_orders(results)
        print_comparison(comparison, has_goal)
    return NO_PATH if has_goal and not comparison.found else 0


def print_orders(results: list[Result]) -> None:
    for result in results:
        click.secho(tell_of(result, f"{result.algorithm}.title"), bold=True)
        print_visits(result)


def print_comparison(comparison: Comparison, has_goal: bool) -> None:
    results = comparison.results
    columns = PATH_COLUMNS + WORK_COLUMNS if has_goal else WORK_COLUMNS
    heading = [tell_of(results[0], f"compare.{name}") for name in ("search", *columns)]
    rows = [row_of(result, columns, comparison.marks(result)) for result in results]
    print_table([heading, *rows])
    if has_goal:
        click.echo("\n" + best_of(comparison))
    remarks = [remark for result in results for remark in remarks_on(result)]
    for remark in dict.fromkeys(remarks):  # greedy and A* share their estimates
        click.echo(remark)


def best_of(comparison: Comparison) -> str:
    if not comparison.found:
        return tell("compare.no_path")
    steps, cost = comparison.fewest_steps, comparison.lowest_cost
    key = "compare.shortest" if cost is None else "compare.best"
    return tell_of(comparison.results[0], key, steps=steps, cost=cost)


def row_of(result: Result, columns: tuple[str, ...], marks: dict[str, bool]) -> list[str]:
    row = [tell(f"{result.algorithm}.name")]
    for name in columns:
        value = getattr(result, name)
        text = "-" if value is None else tell_of(result, "word.number", number=value)
        is_best = name in STARRED and marks[STARRED[name]]
        row.append(f"★ {text}" if is_best else text)
    return row
