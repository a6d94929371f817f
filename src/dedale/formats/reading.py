"""From a file's bytes to a maze or a graph, and one line on what was inferred."""

from dataclasses import dataclass, replace

from dedale.formats import ambiguities
from dedale.formats.alphabet import FILL
from dedale.formats.ends import with_ends
from dedale.formats.errors import Ambiguity, BadWorkbook, NoGrid
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.from_draft import finish
from dedale.formats.graphs.readers import check_no_unread_graph, find_draft
from dedale.formats.graphs.tables import is_no_maze
from dedale.formats.graphs.variables import is_saved
from dedale.formats.hints import Hints
from dedale.formats.readers import GRAPH_FORMATS, picture, reader_for
from dedale.formats.source import Source
from dedale.formats.symbols import Meaning, interpret
from dedale.language import DedaleError, Sentence, joined
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.limits import SideTooLong, check_file_size
from dedale.worlds.maze.sketch import Sketch
from dedale.worlds.puzzles import Puzzle

MAX_BYTES_READ_TWICE = 200_000  # a bigger maze is not tried as a graph too


@dataclass(frozen=True)
class FileReading:
    content: Maze | Graph
    notice: Sentence | None = None
    takes_marks: bool = False  # an S and an E written in the file would be its ends
    could_be_graph: bool = False  # it was read as a maze, but would also read as a graph
    visits_all: bool = False  # it has no goal because the user asked for none
    ends_in_doubt: bool = False
    puzzle: Puzzle | None = None  # the page opens on it, with the content behind


def read(data: bytes, hints: Hints) -> FileReading:
    check_file_size(len(data))
    source = Source(data, hints)
    if hints.format in GRAPH_FORMATS:
        draft = find_draft(source, asked=True)
        if draft is None and hints.format == "graph":
            check_no_unread_graph(source)
            raise DedaleError("error.no_graph")
        if draft is None:
            raise DedaleError("error.not_that_kind", kind=hints.format)
        return FileReading(*finish(draft, hints))
    if hints.format:
        return read_maze(source)
    if hints.wall:
        return read_with_walls(source)
    if hints.suggests_graph or is_surely_graph(source):
        draft = find_draft(source, asked=True)
        if draft:
            return FileReading(*finish(draft, hints))
    return read_either(source)


def is_surely_graph(source: Source) -> bool:
    if is_saved(source.data[:100].decode("utf-8-sig", "replace")):
        return True
    if len(source.data) > MAX_BYTES_READ_TWICE or picture.recognises(source):
        return False
    try:
        return is_no_maze(source)
    except DedaleError:  # the file's own fault, which the maze's reader tells
        return False


def read_with_walls(source: Source) -> FileReading:
    try:
        return read_maze(source)
    except DedaleError as error:
        if could_be_graph(source):
            raise DedaleError("error.wall_or_graph", problem=error.sentence) from None
        raise


def read_either(source: Source) -> FileReading:
    """A file is a maze if it reads as one. Else the likelier kind gives a graph or an error."""
    try:
        reading = read_maze(source)
    except DedaleError as error:
        if draft := likely_graph(source):
            return FileReading(*finish(draft, source.hints))
        if could_be_graph(source):
            raise DedaleError("error.or_graph", problem=error.sentence) from None
        check_no_unread_graph(source)
        if source.hints.suggests_graph and isinstance(error, NoGrid):
            raise DedaleError("error.no_graph") from None
        raise
    if not could_be_graph(source):
        return reading
    if reading.ends_in_doubt and (draft := likely_graph(source)):  # as in the terminal
        return FileReading(*finish(draft, source.hints))
    return replace(reading, could_be_graph=True)


def likely_graph(source: Source) -> Draft | None:
    try:
        return find_draft(source, asked=False)
    except (BadWorkbook, SideTooLong):
        return None  # a workbook's own faults, which the maze's message has too


def could_be_graph(source: Source) -> bool:
    if len(source.data) > MAX_BYTES_READ_TWICE:
        return False
    try:
        draft = find_draft(source, asked=True)
        return draft is not None and any(finish(draft, Hints(directed=True))[0].neighbours)
    except Ambiguity:
        return True
    except DedaleError:
        return False


def read_maze(source: Source) -> FileReading:
    hints = source.hints
    kind, reader = reader_for(source)
    sketch = reader.read(source)
    ambiguities.check_one_block(sketch)
    meaning = interpret(sketch, hints)
    ambiguities.check_overhang(sketch, meaning)
    maze = Maze(sketch.rows, sketch.cols, meaning.grid(), thin_walls=sketch.thin_walls)
    maze, ends, doubt = with_ends(maze, sketch, meaning, hints)
    if meaning.walls == {"1"} and not (hints.wall or hints.format):
        ambiguities.check_polarity(maze, meaning)
    if sketch.doubtful_margin:
        ambiguities.check_indentation(maze)
    if any(sketch.empty_edge):
        ambiguities.check_empty_edge(maze, *sketch.empty_edge)
    size = {"kind": Sentence(f"format.{kind}"), "rows": maze.rows, "cols": maze.cols}
    clauses = [Sentence("read.size", size), *sketch.remarks]
    clauses += [*(ground(sketch, meaning) if reader.has_symbols else []), *ends]
    notice = Sentence("read.notice", {"clauses": joined(clauses)})
    if doubt:
        notice = Sentence("read.notice_with_doubt", {"notice": notice, "doubt": doubt})
    takes_marks = reader.has_symbols and not sketch.ends
    return FileReading(maze, notice, takes_marks=takes_marks, ends_in_doubt=doubt is not None)


def ground(sketch: Sketch, meaning: Meaning) -> list[Sentence]:
    walls = [sketch.spelling(meaning.symbols.find(wall)) for wall in sorted(meaning.walls - {FILL})]
    clauses = [Sentence("read.walls", {"symbols": " ".join(walls)})] if walls else []
    if FILL in meaning.walls:
        clauses.append(Sentence("read.fills_as_walls"))
    if meaning.costs:
        clauses.append(Sentence("read.costs"))
    return clauses
