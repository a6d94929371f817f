"""Prints a verdict in full for a learner, or a class's as a table."""

import click

from dedale.cli.translation import language, tell
from dedale.language import Sentence
from dedale.language.shell import command_line
from dedale.marking.calls.wording import code_of
from dedale.marking.checks.verdict import PARTIAL, Verdict
from dedale.marking.checks.wording import drawn, evidence, how_judged, on_one_line, on_shortest
from dedale.marking.classroom.files import LeftOut
from dedale.marking.classroom.marks import Marks, Result
from dedale.marking.classroom.table import table_of
from dedale.marking.classroom.wording import Wording, shared_reason, shown
from dedale.marking.exercises import wording as marked
from dedale.marking.exercises.handout import Exercise
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG, FunctionVerdict, Marking
from dedale.worlds.maze import Maze

LOOKS = {
    RIGHT: ("green", "✓"),
    PARTIAL: ("cyan", "✓"),
    WRONG: ("red", "✗"),
    UNJUDGED: ("yellow", "?"),
}


def words(*sentences: Sentence) -> str:
    return Wording(language()).words(*sentences)


def explain(name: str, verdict: Verdict, options: dict[str, object]) -> None:
    """`options` are those that said how to call it, which the replay needs too."""
    print_title(name, verdict.kind)
    click.echo(words(verdict.reason))
    if verdict.counterexample:
        heading, *lines = evidence(verdict)
        click.echo(f"\n{words(heading)}\n")
        click.echo("".join(f"    {line}\n" for line in drawn(verdict)))
        print_lines(lines)
    if verdict.cause:
        click.secho("\n" + words(Sentence("check.cause", {"cause": verdict.cause})), bold=True)
    print_lines([*on_shortest(verdict), *verdict.remarks])
    if verdict.conventions:
        click.echo("\n" + "\n".join(map(words, how_judged(verdict))))
    if verdict.counterexample and not verdict.conventions[0].example:
        replay = verdict.counterexample.board.say("check.replay").text(language())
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


def explain_marking(name: str, marking: Marking) -> None:
    print_title(name, marking.kind)
    if reason := shared_reason(marking):
        first = marking.functions[0]
        print_lines([reason, *marked.evidence(first), *marked.advice(first)])
    else:
        for verdict in marking.functions:
            click.echo()
            explain_function(verdict)
    click.echo()
    print_lines(marking.remarks)
    points = Wording(language()).points(marking)
    click.secho(tell("classroom.score", points=points, total=marking.out_of), bold=True)


def explain_function(verdict: FunctionVerdict) -> None:
    print_title(verdict.title, verdict.kind)
    click.echo(words(verdict.reason))
    if verdict.failing:
        lines = verdict.failing.case.call.splitlines()
        click.echo("\n" + "".join(f"    {shown(line)}\n" for line in lines))
    print_lines([*marked.evidence(verdict), *marked.advice(verdict)])


def print_title(name: str, kind: str) -> None:
    colour, mark = LOOKS[kind]
    title = Sentence("check.title", {"name": name, "kind": Sentence(f"check.{kind}")})
    click.secho(f"{mark} {words(title)}", fg=colour, bold=True)


def print_lines(sentences: list[Sentence]) -> None:
    for sentence in sentences:
        click.echo(words(sentence))


def print_class(marks: Marks) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    is_by_rules = not isinstance(marks.asked, Exercise)
    columns, rows = table_of(marks, Wording(language()))
    if is_by_rules:  # a terminal has room to say what was judged, before the reason
        columns.insert(-1, tell("check.function"))
        for row, cells in zip(marks.rows, rows, strict=True):
            cells.insert(-1, what_was_judged(row.result))
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row, cells in zip(marks.rows, rows, strict=True):
        texts = [Text(cell) for cell in cells]
        for text, kind in zip(texts[1:], row.kinds, strict=False):
            text.stylize(LOOKS[kind][0])
        table.add_row(*texts)
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)
    print_left_out(marks.left_out, err=False)
    in_full = tell("check.in_full" if is_by_rules else "classroom.in_full")
    click.echo(f"\n{words(marks.tally())} {in_full}")


def what_was_judged(result: Result) -> str:
    if not isinstance(result, Verdict) or not result.conventions:
        return ""
    return shown(code_of(result.conventions[0].call) or tell("check.whole_file"))


def print_left_out(files: list[LeftOut], err: bool) -> None:
    if files:
        click.echo(f"\n{tell('check.left_out_title')}", err=err)
    for file in files:
        click.echo(f"  {shown(file.name)} — {words(file.why)}", err=err)
