"""Finds a maze's bytes, in a file or among the examples, and reads them."""

import os
from typing import BinaryIO

from dedale.formats.examples import example_names, graph_names, load_graph, load_maze
from dedale.formats.hints import Hints
from dedale.formats.reading import Reading, read
from dedale.graph import Graph
from dedale.language import DedaleError
from dedale.maze import Cell, Maze
from dedale.maze.limits import MAX_FILE_BYTES, check_file_size
from dedale.maze.maze import checked_cell


def load(
    source: str | os.PathLike[str],
    *,
    format: str | None = None,
    wall: str | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> Maze | Graph:
    """The maze in a file; or the example of that name, if there is no such file."""
    start, goal = (
        None if c is None else checked_cell(n, c) for n, c in (("start", start), ("goal", goal))
    )
    return read_named(
        os.fspath(source), Hints(format, None if wall is None else str(wall), start, goal)
    ).content


def read_named(name: str, hints: Hints) -> Reading:
    if name in example_names() and not os.path.isfile(name):
        if name in graph_names():
            return Reading(load_graph(name).with_ends(hints.start_name, hints.goal_name))
        return Reading(load_maze(name).with_ends(hints.start, hints.goal))
    if not os.path.exists(name):
        raise DedaleError("error.no_file", name=name, examples=example_names())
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
