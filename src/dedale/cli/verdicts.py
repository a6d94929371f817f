"""Prints a verdict in full for a learner, or a class's as a table."""

import click

from dedale.cli.translation import language, tell
from dedale.language import Sentence
from dedale.language.shell import command_line
from dedale.learner.calling.wording import code_of
from dedale.learner.checking.verdict import PARTIAL, Verdict
from dedale.learner.checking.wording import drawn, evidence, how_judged, on_one_line, on_shortest
from dedale.learner.classroom import marks as class_marks
from dedale.learner.classroom.marks import COLUMNS, Marks, row_of
from dedale.learner.classroom.report import tally_of
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG
from dedale.maze import Maze
from dedale.programs.recording.log import printable

LOOKS = {
    RIGHT: ("green", "✓"),
    PARTIAL: ("cyan", "✓"),
    WRONG: ("red", "✗"),
    UNJUDGED: ("yellow", "?"),
}


def words(*sentences: Sentence) -> str:
    return class_marks.words(sentences, language())


def explain(name: str, verdict: Verdict, options: dict[str, object]) -> None:
    """`options` are those that said how to call it, which the replay needs too."""
    colour, mark = LOOKS[verdict.kind]
    title = Sentence("check.title", {"name": name, "kind": Sentence(f"check.{verdict.kind}")})
    click.secho(f"{mark} {words(title)}", fg=colour, bold=True)
    click.echo(words(verdict.reason))
    if verdict.counterexample:
        heading, *lines = evidence(verdict)
        click.echo(f"\n{words(heading)}\n")
        click.echo("".join(f"    {line}\n" for line in drawn(verdict)))
        for line in lines:
            click.echo(words(line))
    if verdict.cause:
        click.secho("\n" + words(Sentence("check.cause", {"cause": verdict.cause})), bold=True)
    for sentence in (*on_shortest(verdict), *verdict.remarks):
        click.echo(words(sentence))
    if verdict.conventions:
        click.echo("\n" + "\n".join(map(words, how_judged(verdict))))
    if verdict.counterexample and not verdict.conventions[0].example:
        is_maze = isinstance(verdict.counterexample.board, Maze)
        replay = tell("check.replay" if is_maze else "graph.check.replay")
        click.echo(f"\n{replay}\n    {watch_command(name, verdict, options)}")


def watch_command(name: str, verdict: Verdict, options: dict[str, object]) -> str:
    assert verdict.counterexample
    board, convention = verdict.counterexample.board, verdict.conventions[0]
    arguments = ["dedale", "watch", f"./{name}" if name.startswith("-") else name]
    if isinstance(board, Maze):
        arguments += ["--grid", on_one_line(board)]
    else:
        arguments += ["--graph", on_one_line(board), "--start", str(board.start)]
        if board.goal:
            arguments += ["--goal", board.goal]
        if board.directed:
            arguments.append("--directed")
    if len(verdict.conventions) > 1:
        options = options | {"function": convention.call.function}
    for option, value in options.items():
        flag = "--" + option.replace("_", "-")
        if value is True:
            arguments.append(flag)
        elif value:
            arguments += [flag, str(value)]
    return command_line(*arguments)


def print_class(marks: Marks) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for column in (*COLUMNS[:3], "function", "reason"):
        table.add_column(tell(f"check.{column}"), overflow="fold")
    for name, verdict in marks.verdicts.items():
        file, result, shortest, reason, *_ = row_of(name, verdict, language())
        call = verdict.conventions[0].call if verdict.conventions else None
        how = (code_of(call) or tell("check.whole_file")) if call else ""
        table.add_row(
            Text(file),
            Text(result, LOOKS[verdict.kind][0]),
            shortest,
            Text(printable(how)),
            Text(reason),
        )
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)
    print_left_out(marks, err=False)
    click.echo(f"\n{words(tally_of(marks))} {tell('check.in_full')}")


def print_left_out(marks: Marks, err: bool) -> None:
    if marks.left_out:
        click.echo(f"\n{tell('check.left_out_title')}", err=err)
    for name, why in marks.left_out.items():
        click.echo(f"  {printable(name, 500)} — {words(why)}", err=err)
