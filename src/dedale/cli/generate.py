"""`dedale generate`: makes a maze or a graph, and prints or saves its text."""

import random
import re

import click
from click.core import ParameterSource

from dedale.cli.options import Size, Whole
from dedale.cli.overwriting import check_output, force_option
from dedale.cli.translation import Command, OneOf, tell
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.maze import generators
from dedale.worlds.maze.limits import MAX_FILE_BYTES, MAX_FILE_MEGABYTES

NOT_TEXT = (".gif", ".mp4", ".png", ".svg", ".jpg", ".html", ".xlsx", ".pdf")


@click.command(cls=Command)
@click.argument("size", metavar="size")
@click.option("--kind", type=OneOf(*generators.KINDS), default=generators.KINDS[0])
@click.option("--seed", type=Whole(0, generators.MAX_SEED), metavar="number")
@click.option("--loops", is_flag=True)
@click.option("--thin", is_flag=True)
@click.option("--graph", is_flag=True)
@click.option("--weighted", is_flag=True)
@click.option("-o", "--output", metavar="file")
@force_option
def generate(
    size: str,
    kind: str,
    seed: int | None,
    loops: bool,
    thin: bool,
    graph: bool,
    weighted: bool,
    output: str | None,
    force: bool,
) -> None:
    if output and output.lower().endswith(NOT_TEXT):
        raise DedaleError("error.not_text", name=output)
    if graph:
        refuse_options(("kind", "loops", "thin"), "error.not_with_graph")
    else:
        refuse_options(("weighted",), "error.needs_graph")
    if output:
        check_output(output, force)
    chosen = random.randrange(10_000) if seed is None else seed
    text = (
        graph_text(size, chosen, weighted) if graph else maze_text(size, kind, chosen, loops, thin)
    )
    if output:
        with writing(output) as file:
            file.write(text.encode())
    else:
        click.echo(text, nl=False)
    if seed is None:
        click.echo(tell("generate.seed_was", seed=str(chosen)), err=True)


def refuse_options(names: tuple[str, ...], key: str) -> None:
    for name in names:
        if click.get_current_context().get_parameter_source(name) != ParameterSource.DEFAULT:
            raise DedaleError(key, option=f"--{name}")


def graph_text(size: str, seed: int, weighted: bool) -> str:
    vertices = int(size) if re.fullmatch(r"\d{1,9}", size) else 0
    return generate_graph(vertices, seed, weighted).to_text()


def maze_text(size: str, kind: str, seed: int, loops: bool, thin: bool) -> str:
    rows, cols = Size().convert(size, None, None)
    generators.check_recipe(rows, cols, kind)
    if generators.text_length(rows, cols, kind, thin) > MAX_FILE_BYTES:
        raise DedaleError("error.text_too_big", limit=MAX_FILE_MEGABYTES)
    return generators.generate(rows, cols, kind, seed=seed, loops=loops, thin=thin).to_text()
