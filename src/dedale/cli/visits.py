"""Prints the order of a search's visits, always with its convention, and its tree of parents."""

from collections.abc import Sequence
from typing import Any

import click

from dedale.cli.translation import language, tell
from dedale.recorder.remarks import convention, misleading_arc, overestimates
from dedale.solver import Result

MAX_PRINTED = 200

visits_option = click.option("--visits", is_flag=True)


def json_of(result: Result, visits: bool) -> dict[str, Any]:
    """With no goal, the visits, the parents and the distances are the result."""
    data, has_goal = result.to_dict(), result.run.where.goal is not None
    if visits or not has_goal:
        data |= {"visits": result.visits, "convention": convention_of(result)}
    if not has_goal:
        data["parents"] = {key_of(node): parent for node, parent in result.parents.items()}
        data["distances"] = {key_of(node): far for node, far in result.distances.items()}
    if remarks := remarks_on(result):
        data["remarks"] = remarks
    return data


def key_of(node: Any) -> str:
    return node if isinstance(node, str) else f"{node[0]},{node[1]}"


def convention_of(result: Result) -> str:
    return convention(result.run.search, result.run.world).text(language())


def remarks_on(result: Result) -> list[str]:
    search, world, path = result.run.search, result.run.world, memoryview(result.route).cast("i")
    if world.estimates_hold:
        return []
    remarks = misleading_arc(search, world, path.tolist()) + overestimates(search, world)
    return [remark.text(language()) for remark in remarks]


def print_visits(result: Result) -> None:
    names = ", ".join(map(str, result.visits[:MAX_PRINTED]))
    if len(result.visits) > MAX_PRINTED:
        names += ", " + tell("cli.more_visits", count=len(result.visits) - MAX_PRINTED)
    click.echo(tell("step.order", names=names, convention=convention_of(result)) + "\n")


def print_tree(result: Result) -> None:
    say = result.run.world.say
    measure = "table.cost" if result.run.search.minimises == "cost" else "table.steps"
    rows = [[say(key).text(language()) for key in ("table.node", "table.parent", measure)]]
    for node in result.visits[:MAX_PRINTED]:
        distance = say("word.number", number=result.distances[node]).text(language())
        rows.append([str(node), str(result.parents[node] or "-"), distance])
    print_table(rows)
    click.echo()


def print_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console  # slow to import, and `--json` does without
    from rich.table import Column, Table

    (name, *headings), *results = rows
    columns = (Column(text, justify="right") for text in headings)
    table = Table(name, *columns, box=None, pad_edge=False)
    for result in results:
        table.add_row(*result)
    Console(markup=False, emoji=False, highlight=False).print(table)  # names are users' text
