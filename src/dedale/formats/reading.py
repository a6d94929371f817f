"""From a file's bytes to a maze, and one line on what was inferred."""

from dataclasses import dataclass

from dedale.formats import doubts
from dedale.formats.alphabet import FILL
from dedale.formats.ends import with_ends
from dedale.formats.hints import Hints
from dedale.formats.readers import reader_for
from dedale.formats.source import Source
from dedale.formats.symbols import Meaning, interpret
from dedale.graph import Graph
from dedale.language import Sentence
from dedale.maze import Maze
from dedale.maze.limits import check_file_size
from dedale.maze.sketch import Sketch


@dataclass(frozen=True)
class Reading:
    content: Maze | Graph
    notice: Sentence | None = None
    takes_marks: bool = False  # an S and an E written in the file would be its ends
    could_be_graph: bool = False  # it was read as a maze, but would also read as a graph
    visits_all: bool = False  # it has no goal because the user asked for none


def read(data: bytes, hints: Hints) -> Reading:
    check_file_size(len(data))
    source = Source(data, hints)
    kind, reader = reader_for(source)
    sketch = reader.read(source)
    doubts.check_one_block(sketch)
    meaning = interpret(sketch, hints)
    doubts.check_overhang(sketch, meaning)
    maze = Maze(sketch.rows, sketch.cols, meaning.grid(), thin_walls=sketch.thin_walls)
    maze, ends, doubt = with_ends(maze, sketch, meaning, hints)
    if meaning.walls == {"1"} and not (hints.wall or hints.format):
        doubts.check_polarity(maze, meaning)
    if sketch.doubtful_margin:
        doubts.check_indentation(maze)
    if any(sketch.empty_edge):
        doubts.check_empty_edge(maze, *sketch.empty_edge)
    size = {"kind": Sentence(f"format.{kind}"), "rows": maze.rows, "cols": maze.cols}
    clauses = [Sentence("read.size", size), *sketch.remarks]
    clauses += [*(ground(sketch, meaning) if reader.has_symbols else []), *ends]
    notice = Sentence("read.notice", {"clauses": clauses})
    if doubt:
        notice = Sentence("read.notice_with_doubt", {"notice": notice, "doubt": doubt})
    return Reading(maze, notice, takes_marks=reader.has_symbols and not sketch.ends)


def ground(sketch: Sketch, meaning: Meaning) -> list[Sentence]:
    walls = [sketch.spelling(meaning.symbols.find(wall)) for wall in sorted(meaning.walls - {FILL})]
    clauses = [Sentence("read.walls", {"symbols": " ".join(walls)})] if walls else []
    if FILL in meaning.walls:
        clauses.append(Sentence("read.fills_as_walls"))
    if meaning.costs:
        clauses.append(Sentence("read.costs"))
    return clauses
