"""`dedale worksheet`: questions to print, with their key."""

import os
import random
import re
from typing import Any

import click

from dedale.cli.export import refuse_to_overwrite
from dedale.cli.options import (
    Size,
    Whole,
    algorithm_option,
    moves_options,
    pruning_option,
    push_option,
    takes_maze,
)
from dedale.cli.overwriting import check_output, force_option
from dedale.cli.progress import working
from dedale.cli.translation import Command, OneOf, language, tell
from dedale.formats.readers import FORMATS
from dedale.formats.saving import writing
from dedale.language import DedaleError
from dedale.worksheet import (
    MAX_COPIES,
    TOPICS,
    Recipe,
    document,
    generated_problems,
    problem_on,
    topic_document,
    topic_from,
    topic_problems,
)
from dedale.worlds.graph import Graph
from dedale.worlds.graph.graph import ORDERS
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators import MAX_SEED
from dedale.worlds.puzzles import ChoicePuzzle

ONLY_WITH_A_MAZE = ("start", "goal", "wall", "format", "diagonal", "directed", "undirected")


@click.command(cls=Command)
@click.argument("maze", metavar="maze", required=False)
@click.option("-o", "--output", metavar="file", required=True)
@algorithm_option
@click.option("--questions", metavar="questions")
@click.option("--graph", "on_graph", is_flag=True)
@click.option("--grid-size", type=Size(), metavar="size")
@click.option("--copies", type=Whole(1, MAX_COPIES), metavar="number", default=1)
@click.option("--seed", type=Whole(0, MAX_SEED), metavar="number")
@push_option
@pruning_option
@click.option("--start", metavar="node")
@click.option("--goal", metavar="node")
@moves_options
@click.option("--wall", metavar="symbols")
@click.option("--format", type=OneOf(*FORMATS))
@force_option
def worksheet(
    maze: str | None,
    output: str,
    algorithm: str | None,
    questions: str | None,
    on_graph: bool,
    grid_size: tuple[int, int] | None,
    copies: int,
    seed: int | None,
    push: str,
    no_pruning: bool,
    force: bool,
    **board_options: Any,
) -> None:
    if not output.lower().endswith((".html", ".htm")):
        raise DedaleError("error.worksheet_file", name=output)
    asked = None if questions is None else re.findall(r"[^\s,]+", questions.lower())
    if maze is not None and names_topic(maze):
        board_options["all"] = board_options.pop("everything")
        board_options |= {"graph": on_graph, "grid-size": grid_size}
        search_options = {"algorithm": algorithm, "push": push != Recipe.push}
        refuse(search_options | board_options, "error.not_with_topic")
        check_output(output, force)
        write_topic(maze, asked, copies, seed, not no_pruning, output)
        return
    if no_pruning:
        raise DedaleError("error.no_pruning_here")
    if maze is not None:
        refuse({"graph": on_graph, "grid-size": grid_size, "seed": seed}, "error.not_with_maze")
        refuse_to_overwrite(maze, output)
        check_output(output, force)
        problem = problem_on(opened(maze=maze, **board_options), algorithm, language(), push)
        save(document([problem], asked, repeats=copies), output)
        return
    recipe = recipe_from(algorithm, on_graph, grid_size, push, board_options)
    check_output(output, force)
    chosen = chosen_seed(seed)
    with working(tell("export.working")):
        problems = generated_problems(recipe, copies, chosen, language())
        text = document(problems, asked, seed=chosen)
    save(text, output)
    if seed is None:
        tell_seed(chosen)


def chosen_seed(seed: int | None) -> int:
    return random.randrange(10_000) if seed is None else seed


def tell_seed(seed: int) -> None:
    click.echo(tell("print.seed_was", seed=str(seed)), err=True)


def names_topic(name: str) -> bool:
    return name.partition(":")[0] in TOPICS and not os.path.isfile(name)


def write_topic(
    name: str, asked: list[str] | None, copies: int, seed: int | None, pruning: bool, output: str
) -> None:
    """Chance has no part in a single copy, unless a seed is given."""
    puzzle = topic_from(name, language(), pruning)
    if not pruning and not isinstance(puzzle, ChoicePuzzle):
        raise DedaleError("error.no_pruning_here")
    if copies == 1 and seed is None:
        save(topic_document(topic_problems(puzzle, 1, 0, keeps_first=True), asked), output)
        return
    chosen = chosen_seed(seed)
    with working(tell("export.working")):
        problems = topic_problems(puzzle, copies, chosen, keeps_first=":" in name)
        text = topic_document(problems, asked, seed=chosen)
    save(text, output)
    if seed is None:
        tell_seed(chosen)


@takes_maze()
def opened(where: Maze | Graph) -> Maze | Graph:
    """The decorator reads MAZE as it does for every command."""
    return where


def recipe_from(
    algorithm: str | None,
    on_graph: bool,
    size: tuple[int, int] | None,
    push: str,
    options: dict[str, Any],
) -> Recipe:
    refuse({name: options[name] for name in ONLY_WITH_A_MAZE}, "error.needs_maze")
    if on_graph and size:
        raise DedaleError("cli.either", one="--graph", other="--grid-size")
    order = options["order"]
    if not size and order and order not in ORDERS:
        raise DedaleError("cli.choice", option="--order", value=order, names=list(ORDERS))
    order = order if size and order else Recipe.order
    return Recipe(algorithm or Recipe.algorithm, not size, size, order, push, options["everything"])


def refuse(options: dict[str, object], key: str) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise DedaleError(key, option=f"--{name}")


def save(text: str, output: str) -> None:
    with writing(output) as file:
        file.write(text.encode())
    click.echo(tell("print.written", name=output))
