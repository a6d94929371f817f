"""The arguments and options that several commands share."""

import functools
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from dedale.cli.translation import Choice, language
from dedale.formats.examples import load_example
from dedale.formats.hints import Hints
from dedale.formats.load import read_named, read_stream
from dedale.formats.readers import FORMATS
from dedale.formats.reading import Reading, read
from dedale.language import DedaleError
from dedale.maze import Cell, Maze, Moves
from dedale.maze.limits import check_replay_size
from dedale.maze.moves import USUAL_ORDER
from dedale.searches.table import search_named

Function = Callable[..., Any]


class CellType(click.ParamType[Cell]):
    name = "cell"

    def convert(self, value: str, param: click.Parameter | None, ctx: object) -> Cell:
        cell = re.fullmatch(r"[\s(]*(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})[\s)]*", value)
        if not cell:
            raise DedaleError("cli.cell", option=param and param.opts[-1], value=value)
        return int(cell[1]), int(cell[2])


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
json_option = click.option("--json", "as_json", is_flag=True)


def grid_option(command: Function) -> Function:
    return click.option("--grid", metavar="text")(command)


def moves_options(command: Function) -> Function:
    command = click.option("--order", default=USUAL_ORDER, metavar="order")(command)
    return click.option("--diagonal", is_flag=True)(command)


def takes_maze(*, on_page: bool = False, moves: bool = True) -> Callable[[Function], Function]:
    """Gives a command the MAZE argument and its options, and hands it the maze ready to search.

    A command that opens the page needs no MAZE and no ends, and is handed the whole Reading.
    One that has no choice of moves can be given its maze on one line instead.
    """

    def decorate(command: Function) -> Function:
        @click.argument("maze", metavar="maze", required=not on_page)
        @click.option("--start", type=CellType(), metavar="cell")
        @click.option("--goal", type=CellType(), metavar="cell")
        @click.option("--wall", metavar="symbols")
        @click.option("--format", type=Choice(*FORMATS))
        @moves_options if moves else grid_option
        @functools.wraps(command)
        def with_maze(maze: str | None, **others: Any) -> Any:
            told = {name: others.pop(name) for name in ("format", "wall", "start", "goal")}
            chosen = Moves(others.pop("diagonal", False), others.pop("order", USUAL_ORDER))
            reading = open_maze(maze, others.pop("grid", None), Hints(**told, can_ask=on_page))
            reading = replace(reading, maze=reading.maze.with_moves(chosen))
            if on_page:
                check_replay_size(reading.maze.rows, reading.maze.cols)
            else:
                check_ends(reading)
            if reading.notice:
                click.echo(reading.notice.text(language()), err=True)
            return command(reading if on_page else reading.maze, **others)

        return with_maze

    return decorate


def check_ends(reading: Reading) -> None:
    try:
        reading.maze.ends()
    except DedaleError as error:
        if reading.notice:  # the ends may be missing because the file was misjudged
            key = "error.unmarked" if reading.takes_marks else "error.as_read"
            raise DedaleError(key, problem=error.sentence, notice=reading.notice) from None
        raise


def open_maze(name: str | None, grid: str | None, hints: Hints) -> Reading:
    if grid is not None:
        return Reading(Maze.from_text(grid.replace("/", "\n")).with_ends(hints.start, hints.goal))
    if name is None:
        return Reading(load_example("welcome").with_ends(hints.start, hints.goal))
    return read(read_stream(sys.stdin.buffer), hints) if name == "-" else read_named(name, hints)
