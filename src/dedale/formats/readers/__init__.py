"""The one table of the kinds of file. The first that recognises the content reads it."""

from collections.abc import Callable
from dataclasses import dataclass

from dedale.formats.readers import (
    characters,
    drawing,
    hexadecimal,
    literal,
    movingai,
    picture,
    pyamaze,
    separated,
    workbook,
)
from dedale.formats.source import Source
from dedale.language import DedaleError
from dedale.worlds.maze.sketch import Sketch


@dataclass(frozen=True)
class MazeReader:
    recognises: Callable[[Source], object]
    read: Callable[[Source], Sketch]
    has_symbols: bool = True  # the file's own, as opposed to those its reader made up


READERS = {
    "picture": MazeReader(picture.recognises, picture.read, has_symbols=False),
    "pixels": MazeReader(lambda _: False, picture.read, has_symbols=False),  # only on request
    "xlsx": MazeReader(workbook.recognises, workbook.read),
    "movingai": MazeReader(movingai.recognises, movingai.read, has_symbols=False),
    "pyamaze": MazeReader(pyamaze.recognises, pyamaze.read, has_symbols=False),
    "list": MazeReader(literal.recognises, literal.read),
    "drawing": MazeReader(drawing.recognises, drawing.read),
    "hex": MazeReader(hexadecimal.recognises, hexadecimal.read, has_symbols=False),
    "separated": MazeReader(separated.recognises, separated.read),
    "text": MazeReader(lambda _: True, characters.read),
}
DIGIT_FORMATS = ("numbers", "costs")  # they say what digits mean, in whatever kind of file
GRAPH_FORMATS = ("graph", "dictionary", "neighbours", "edges", "matrix", "dot")  # `graph` is any
FORMATS = (*READERS, *DIGIT_FORMATS, *GRAPH_FORMATS)


def reader_for(source: Source) -> tuple[str, MazeReader]:
    kind = source.hints.format
    if kind is not None and kind not in FORMATS:
        raise DedaleError("cli.choice", option="format", value=str(kind), names=list(FORMATS))
    if kind in READERS:
        return kind, READERS[kind]
    return next((kind, reader) for kind, reader in READERS.items() if reader.recognises(source))
