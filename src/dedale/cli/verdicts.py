"""Writes verdicts out: in full for a learner, as a table for a class, as JSON and as CSV."""

import csv
import io
import os
from typing import Any

import click

from dedale.cli.translation import language, tell
from dedale.language import Sentence
from dedale.language.shell import command_line
from dedale.learner.answers import BRIEF, printable
from dedale.learner.checking.verdict import Verdict
from dedale.learner.program import Conventions
from dedale.maze import Maze
from dedale.searches.bfs import bfs

COLUMNS = ("file", "result", "shortest", "reason", "maze")
YES_NO = {True: "word.yes", False: "word.no", None: "word.unknown"}


def words(*sentences: Sentence | None) -> str:
    return " ".join(sentence.text(language()) for sentence in sentences if sentence)


def reason_of(verdict: Verdict) -> str:
    cause = verdict.cause and Sentence("check.cause", {"cause": verdict.cause})
    return words(verdict.reason, cause, *verdict.remarks)


def explain(name: str, verdict: Verdict, conventions: dict[str, Any]) -> None:
    colour, mark = ("green", "✓") if verdict.passed else ("red", "✗")
    click.secho(f"{mark} {printable(name)}", fg=colour, bold=True)
    click.echo(words(verdict.reason))
    if verdict.maze:
        maze, turned = Maze.from_text(verdict.maze), Conventions(xy=conventions["xy"]).turned
        click.echo("\n" + tell("check.smallest" if verdict.smallest else "check.a_maze"))
        rows = verdict.maze.splitlines()[: maze.rows]
        click.echo("".join(f"\n    {' '.join(row)}" for row in rows) + "\n")
        start, goal = map(turned, maze.ends())
        click.echo(tell("check.ends", start=start, goal=goal))
        if verdict.answer is not None:
            click.echo(tell("check.yours", answer=verdict.answer))
        path = [turned(cell) for cell in bfs(maze, *maze.ends()) or []]
        click.echo(
            tell(
                "check.right_path" if path else "check.right_none",
                path=BRIEF.repr(path),
                steps=len(path) - 1,
            )
        )
    if verdict.cause:
        click.secho("\n" + tell("check.cause", cause=verdict.cause), bold=True)
    if verdict.passed or verdict.maze:
        measured = verdict.shortest is not None
        key = (
            f"check.shortest_{'yes' if verdict.shortest else 'no'}"
            if measured
            else "check.no_lengths"
        )
        click.echo(tell(key if measured or verdict.passed else "check.shortest_unknown"))
    for remark in verdict.remarks:
        click.echo(words(remark))
    if verdict.maze:
        command = watch_command(name, Maze.from_text(verdict.maze), conventions)
        click.echo(f"\n{tell('check.replay')}\n    {command}")


def one_line(text: str) -> str:
    return "/".join(text.splitlines())


def watch_command(name: str, maze: Maze, conventions: dict[str, Any]) -> str:
    arguments = ["dedale", "watch", f"./{name}" if name.startswith("-") else name]
    arguments += ["--grid", one_line(maze.to_text())]
    for option, value in conventions.items():
        flag = "--" + option.replace("_", "-")
        arguments += [flag] if value is True else [flag, value] if value else []
    return command_line(*arguments)


def print_class(results: dict[str, Verdict], folder: str) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for column in COLUMNS[:4]:
        table.add_column(tell(f"check.{column}"), overflow="fold")
    for name, verdict in results.items():
        result = Text(
            tell("check.pass" if verdict.passed else "check.fail"),
            "green" if verdict.passed else "red",
        )
        file = Text(printable(os.path.relpath(name, folder)))
        table.add_row(file, result, tell(YES_NO[verdict.shortest]), Text(reason_of(verdict)))
    console = Console()
    console.width = console.width if console.is_terminal else 160
    console.print(table)
    passed = sum(verdict.passed for verdict in results.values())
    click.echo("\n" + tell("check.summary", passed=passed, count=len(results)))


def as_object(name: str, verdict: Verdict) -> dict[str, object]:
    fields = {"file": name, "passed": verdict.passed, "reason": reason_of(verdict)}
    return fields | {"maze": verdict.maze, "shortest": verdict.shortest}


def as_csv(results: dict[str, Verdict]) -> bytes:
    """With the semicolons and the byte-order mark that French Excel needs."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(tell(f"check.{column}") for column in COLUMNS)
    folder = os.path.commonpath([os.path.dirname(os.path.abspath(name)) for name in results])
    for name, verdict in results.items():
        result = tell("check.pass" if verdict.passed else "check.fail")
        cells = [
            os.path.relpath(name, folder),
            result,
            tell(YES_NO[verdict.shortest]),
            reason_of(verdict),
            one_line(verdict.maze or ""),
        ]
        writer.writerow(
            f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in cells
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")
