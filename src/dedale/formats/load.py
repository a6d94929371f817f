"""Finds the bytes of a maze or a graph, in a file or among the examples, and reads them."""

import os
from typing import BinaryIO, cast

from dedale.formats.examples import example_names, graph_names, load_graph, load_maze
from dedale.formats.hints import Hints
from dedale.formats.reading import FileReading, read
from dedale.language import DedaleError
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.limits import MAX_FILE_BYTES, check_file_size
from dedale.worlds.maze.maze import checked_cell
from dedale.worlds.puzzles import PUZZLES, Puzzle, is_puzzle, puzzle_from
from dedale.worlds.puzzles.puzzle import check_no_options


def load(
    source: str | os.PathLike[str],
    *,
    format: str | None = None,
    wall: str | None = None,
    start: Cell | str | int | None = None,
    goal: Cell | str | int | None = None,
    directed: bool | None = None,
) -> Maze | Graph | Puzzle:
    """Opens a file's maze or graph; or the example or puzzle of that name, if there is no file."""
    if names_puzzle(os.fspath(source)):
        check_no_options(format=format, wall=wall, start=start, goal=goal, directed=directed)
        return puzzle_from(os.fspath(source))
    hints = Hints(
        format,
        None if wall is None else str(wall),
        start=cell_of("start", start),
        goal=cell_of("goal", goal),
        start_name=None if start is None else str(start),
        goal_name=None if goal is None else str(goal),
        directed=None if directed is None else bool(directed),
    )
    content = read_named(os.fspath(source), hints).content
    if isinstance(content, Maze):
        for end, given in ("start", start), ("goal", goal):
            if given is not None:
                checked_cell(end, cast(Cell, given))  # refuses a vertex's name
        if directed is not None:
            raise DedaleError("error.only_for_graphs", option="directed")
    elif wall is not None:
        raise DedaleError("error.only_for_mazes", option="wall")
    return content


def names_puzzle(name: str) -> bool:
    return is_puzzle(name) and not os.path.isfile(name)


def cell_of(end: str, given: Cell | str | int | None) -> Cell | None:
    """The name of a vertex gives None."""
    return None if isinstance(given, str | int | None) else checked_cell(end, given)


def read_named(name: str, hints: Hints) -> FileReading:
    if name in example_names() and not os.path.isfile(name):
        if name in graph_names():
            graph = load_graph(name).with_ends(hints.start_name, hints.goal_name)
            if hints.directed not in (None, graph.directed):
                raise DedaleError("error.example_direction", name=name)
            return FileReading(graph)
        return FileReading(load_maze(name).with_ends(hints.start, hints.goal))
    if names_puzzle(name):
        raise DedaleError("error.takes_no_puzzle", name=name)
    if not os.path.exists(name):
        raise DedaleError("error.no_file", name=name, examples=[*example_names(), *PUZZLES])
    return read(read_file(name), hints)


def read_file(name: str) -> bytes:
    try:
        with open(name, "rb") as file:
            return read_stream(file)
    except OSError:
        key = "error.folder" if os.path.isdir(name) else "error.unreadable"
        raise DedaleError(key, name=name) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data
