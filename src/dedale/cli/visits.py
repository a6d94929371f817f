"""Prints the order of a search's visits, always with its convention, and its tree of parents."""

from collections.abc import Sequence
from typing import Any

import click

from dedale.cli.translation import language, tell
from dedale.solver import Result
from dedale.trace.recorder.remarks import convention, misleading_arc, remarks

MAX_PRINTED = 200
# Where a search minimises nothing, the steps along its parents are no distance.
MEASURES = {"cost": "table.cost", "steps": "table.steps", None: "table.depth"}

visits_option = click.option("--visits", is_flag=True)


def json_of(result: Result, visits: bool) -> dict[str, Any]:
    """With no goal, the visits, the parents and the distances are the result."""
    data, has_goal = result.to_dict(), result.run.where.goal is not None
    if visits or not has_goal:
        data |= {"visits": result.visits, "convention": convention_of(result)}
    if not has_goal:
        data["parents"] = {key_of(node): parent for node, parent in result.parents.items()}
        data["distances"] = {key_of(node): far for node, far in result.distances.items()}
    if said := remarks_on(result):
        data["remarks"] = said
    return data


def key_of(node: Any) -> str:
    return node if isinstance(node, str) else f"{node[0]},{node[1]}"


def convention_of(result: Result) -> str:
    return convention(result.run.search, result.run.world).text(language())


def remarks_on(result: Result) -> list[str]:
    search, world = result.run.search, result.run.world
    said = remarks(search, world)
    if not world.estimates_hold:
        said = misleading_arc(search, world, memoryview(result.route).cast("i").tolist()) + said
    return [remark.text(language()) for remark in said]


def tell_of(result: Result, key: str, **values: object) -> str:
    """It speaks of cells, or of vertices."""
    return result.run.where.say(key, **values).text(language())


def print_visits(result: Result) -> None:
    names = ", ".join(map(str, result.run.visits(MAX_PRINTED)))
    if result.visited > MAX_PRINTED:
        names += ", " + tell("cli.more_visits", count=result.visited - MAX_PRINTED)
    click.echo(tell("step.order", names=names, convention=convention_of(result)) + "\n")


def print_tree(result: Result) -> None:
    run = result.run
    measure = MEASURES[run.search.minimises]
    rows = [[tell_of(result, key) for key in ("table.node", "table.parent", measure)]]
    columns = run.visits(MAX_PRINTED), run.parents(MAX_PRINTED), run.distances(MAX_PRINTED)
    for node, parent, distance in zip(*columns, strict=True):
        number = tell_of(result, "word.number", number=distance)
        rows.append([str(node), "-" if parent is None else str(parent), number])
    if result.visited > MAX_PRINTED:
        rows.append(["…", "…", "…"])
    print_table(rows)
    click.echo()


def print_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console  # slow to import, and `--json` does without
    from rich.table import Column, Table

    (name, *headings), *results = rows
    columns = (Column(text, justify="right", overflow="fold") for text in headings)
    table = Table(Column(name, overflow="fold"), *columns, box=None, pad_edge=False)
    for result in results:
        table.add_row(*result)
    Console(markup=False, emoji=False, highlight=False).print(table)  # names are users' text
