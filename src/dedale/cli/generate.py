"""`dedale generate`: makes a maze and prints or saves its text."""

import random

import click

from dedale.cli.options import Size, Whole
from dedale.cli.replacing import check_output, force_option
from dedale.cli.translation import Choice, Command, tell
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.maze import generators
from dedale.maze.limits import MAX_FILE_BYTES, MAX_FILE_MEGABYTES

NOT_TEXT = (".gif", ".mp4", ".png", ".jpg", ".html", ".xlsx", ".pdf")


@click.command(cls=Command)
@click.argument("size", type=Size(), metavar="size")
@click.option("--kind", type=Choice(*generators.KINDS), default=generators.KINDS[0])
@click.option("--seed", type=Whole(0, generators.MAX_SEED), metavar="number")
@click.option("--loops", is_flag=True)
@click.option("--thin", is_flag=True)
@click.option("-o", "--output", metavar="file")
@force_option
def generate(
    size: tuple[int, int],
    kind: str,
    seed: int | None,
    loops: bool,
    thin: bool,
    output: str | None,
    force: bool,
) -> None:
    if output and output.lower().endswith(NOT_TEXT):
        raise DedaleError("error.not_text", name=output)
    generators.check_recipe(*size, kind)
    if generators.text_length(*size, kind, thin) > MAX_FILE_BYTES:
        raise DedaleError("error.text_too_big", limit=MAX_FILE_MEGABYTES)
    if output:
        check_output(output, force)
    chosen = random.randrange(10_000) if seed is None else seed
    text = generators.generate(*size, kind, seed=chosen, loops=loops, thin=thin).to_text()
    if output:
        with writing(output) as file:
            file.write(text.encode())
    else:
        click.echo(text, nl=False)
    if seed is None:
        click.echo(tell("generate.seed_was", seed=str(chosen)), err=True)
