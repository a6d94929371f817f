"""Finds a maze's bytes, in a file or among the examples, and reads them."""

import os
from typing import BinaryIO

from dedale.formats.examples import example_names, load_example
from dedale.language import DedaleError
from dedale.maze import Maze
from dedale.maze.limits import MAX_FILE_BYTES, check_file_size


def load(source: str | os.PathLike[str]) -> Maze:
    """The maze in a file; or the example of that name, if there is no such file."""
    name = os.fspath(source)
    if name in example_names() and not os.path.isfile(name):
        return load_example(name)
    try:
        with open(name, "rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise DedaleError("error.no_file", name=name, examples=example_names()) from None
    except OSError:
        key = "error.folder" if os.path.isdir(name) else "error.unreadable"
        raise DedaleError(key, name=name) from None


def read_stream(stream: BinaryIO) -> Maze:
    data = stream.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return Maze.from_text(data.decode("utf-8", errors="replace"))
