"""The arguments and options that several commands share."""

import functools
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from dedale.cli.translation import OneOf, language
from dedale.formats.examples import load_maze
from dedale.formats.hints import Hints
from dedale.formats.load import names_puzzle, read_named, read_stream
from dedale.formats.readers import FORMATS
from dedale.formats.reading import FileReading, read
from dedale.language import DedaleError, Sentence
from dedale.searches.table import PUSHES, search_named
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.puzzles import ChoicePuzzle, Puzzle, puzzle_from
from dedale.worlds.puzzles.puzzle import check_no_options

Function = Callable[..., Any]


class Size(click.ParamType[tuple[int, int]]):
    name = "size"

    def convert(self, value: str, param: click.Parameter | None, ctx: object) -> tuple[int, int]:
        size = re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", value)
        if not size:
            raise DedaleError("cli.size", value=value)
        return int(size[1]), int(size[2])


class Number(click.ParamType[float]):
    name = "number"

    def convert(self, value: str, param: click.Parameter | None, ctx: object) -> float:
        try:
            return float(value.replace(",", "."))
        except ValueError:
            raise DedaleError("cli.number", option=param and param.opts[-1], value=value) from None


class Whole(click.ParamType[int]):
    name = "whole number"

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def convert(self, value: str | int, param: click.Parameter | None, ctx: object) -> int:
        if re.fullmatch(r"\d{1,18}", str(value)) and self.low <= int(value) <= self.high:
            return int(value)
        option = param and param.opts[-1]
        raise DedaleError("error.whole", name=option, value=value, low=self.low, high=self.high)


algorithm_option = click.option(
    "-a",
    "--algorithm",
    metavar="name",
    callback=lambda _, __, name: name and search_named(name).name,
)
push_option = click.option("--push", type=OneOf(*PUSHES), default=PUSHES[0])
pruning_option = click.option("--no-pruning", is_flag=True)
json_option = click.option("--json", "as_json", is_flag=True)


def with_options(command: Function, *options: Callable[[Function], Function]) -> Function:
    """The command takes them as if they were written above it, in that order."""
    for option in reversed(options):
        command = option(command)
    return command


def one_line_options(command: Function) -> Function:
    return with_options(
        command,
        click.option("--grid", metavar="text"),
        click.option("--graph", metavar="text"),
        click.option("--directed", is_flag=True),
        click.option("--undirected", is_flag=True),
    )


def moves_options(command: Function) -> Function:
    return with_options(
        command,
        click.option("--all", "everything", is_flag=True),
        click.option("--diagonal", is_flag=True),
        click.option("--order", metavar="order"),
        click.option("--directed", is_flag=True),
        click.option("--undirected", is_flag=True),
    )


def takes_maze(
    *, on_page: bool = False, moves: bool = True, required: bool = True, puzzles: bool = False
) -> Callable[[Function], Function]:
    """Gives a command the MAZE argument and its options, and hands it the maze or the graph.

    A command that opens the page needs no MAZE and no ends, and is handed the whole Reading.
    One that has no choice of moves can be given its maze or its graph on one line.
    """

    def decorate(command: Function) -> Function:
        @click.argument("maze", metavar="maze", required=required and not on_page)
        @click.option("--start", metavar="node")
        @click.option("--goal", metavar="node")
        @click.option("--wall", metavar="symbols")
        @click.option("--format", type=OneOf(*FORMATS))
        @moves_options if moves else one_line_options
        @functools.wraps(command)
        def with_maze(maze: str | None, **others: Any) -> Any:
            if puzzles and maze and names_puzzle(maze):
                puzzle = puzzle_named(maze, others)
                behind = FileReading(load_maze("welcome"), puzzle=puzzle)
                return command(behind if on_page else puzzle, **others)
            if others.pop("no_pruning", False):
                raise DedaleError("error.no_pruning_here")
            everything = others.pop("everything", False)
            hints = hints_from(others, everything, can_ask=on_page)
            reading = open_maze(maze, others.pop("grid", None), others.pop("graph", None), hints)
            diagonal = others.pop("diagonal", False)
            if isinstance(reading.content, Graph):
                check_no_maze_options(hints, diagonal)
            where = reading.content.with_options(diagonal, others.pop("order", None))
            reading = replace(
                reading,
                content=where.without_goal() if everything else where,
                visits_all=everything,
            )
            if isinstance(where, Maze):
                check_cells(hints)
                if not on_page:
                    check_ends(where, reading)
            if on_page:
                where.check_drawn_size()
            if reading.notice:
                click.echo(reading.notice.text(language()), err=True)
            return command(reading if on_page else reading.content, **others)

        return with_maze

    return decorate


def puzzle_named(name: str, options: dict[str, Any]) -> Puzzle:
    """It takes the options of a maze out of `options`, and refuses any that was given."""
    check_no_options(**{"--all": options.pop("everything")})
    for option in (
        "start",
        "goal",
        "wall",
        "format",
        "diagonal",
        "order",
        "directed",
        "undirected",
    ):
        check_no_options(**{f"--{option}": options.pop(option)})
    puzzle = puzzle_from(name, language(), pruning=not options.pop("no_pruning", False))
    if not puzzle.pruning and not isinstance(puzzle, ChoicePuzzle):
        raise DedaleError("error.no_pruning_here")
    return puzzle


def hints_from(options: dict[str, Any], everything: bool, can_ask: bool) -> Hints:
    start, goal = options.pop("start"), options.pop("goal")
    directed, undirected = options.pop("directed", False), options.pop("undirected", False)
    if directed and undirected:
        raise DedaleError("cli.either", one="--directed", other="--undirected")
    if everything and goal is not None:
        raise DedaleError("cli.either", one="--all", other="--goal")
    return Hints(
        options.pop("format"),
        options.pop("wall"),
        start=cell_in(start),
        goal=cell_in(goal),
        start_name=start,
        goal_name=goal,
        directed=directed if directed or undirected else None,
        can_ask=can_ask,
    )


def cell_in(text: str | None) -> Cell | None:
    cell = re.fullmatch(r"[\s(]*(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})[\s)]*", text or "")
    return cell and (int(cell[1]), int(cell[2]))


def check_no_maze_options(hints: Hints, diagonal: bool) -> None:
    if hints.wall is not None:
        raise DedaleError("error.only_for_mazes", option="--wall")
    if diagonal:
        raise DedaleError("error.only_for_mazes", option="--diagonal")


def check_cells(hints: Hints) -> None:
    for option, text, cell in (
        ("--start", hints.start_name, hints.start),
        ("--goal", hints.goal_name, hints.goal),
    ):
        if text is not None and cell is None:
            raise DedaleError("cli.cell", option=option, value=text)
    if hints.directed is not None:
        raise DedaleError(
            "error.only_for_graphs", option="--directed" if hints.directed else "--undirected"
        )


def check_ends(maze: Maze, reading: FileReading) -> None:
    try:
        if reading.visits_all:
            maze.start_and_any_goal()
        else:
            maze.ends()
    except DedaleError as error:
        problem = error.sentence
        if reading.notice:  # the ends may be missing because the file was misjudged
            key = "error.unmarked" if reading.takes_marks else "error.as_read"
            problem = Sentence(key, {"problem": problem, "notice": reading.notice})
        if reading.could_be_graph:
            problem = Sentence("error.or_graph", {"problem": problem})
        raise DedaleError(problem.key, **problem.values) from None


def open_maze(name: str | None, grid: str | None, graph: str | None, hints: Hints) -> FileReading:
    if graph is not None:
        return read(graph.encode(errors="replace"), replace(hints, format="dictionary"))
    if grid is not None:
        return FileReading(
            Maze.from_text(grid.replace("/", "\n")).with_ends(hints.start, hints.goal)
        )
    if name is None:
        return FileReading(load_maze("welcome").with_ends(hints.start, hints.goal))
    return read(read_stream(sys.stdin.buffer), hints) if name == "-" else read_named(name, hints)
