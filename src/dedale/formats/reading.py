"""From a file's bytes to a maze, and one line on what was inferred."""

from dataclasses import dataclass, replace

from dedale.formats.border import rim
from dedale.formats.ends import with_ends
from dedale.formats.hints import Hints
from dedale.formats.readers import reader_for
from dedale.formats.source import Source
from dedale.formats.symbols import Meaning, interpret
from dedale.language import DedaleError, Sentence
from dedale.maze import Maze
from dedale.maze.flat import rows_of
from dedale.maze.limits import MAX_SIDE, check_file_size
from dedale.maze.sketch import Sketch
from dedale.solver import solve


@dataclass(frozen=True)
class Reading:
    maze: Maze
    notice: Sentence | None = None


def read(data: bytes, hints: Hints) -> Reading:
    check_file_size(len(data))
    source = Source(data, hints)
    kind, reader = reader_for(source)
    sketch = reader.read(source)
    meaning = interpret(sketch, hints)
    maze = Maze(sketch.rows, sketch.cols, meaning.grid(), thin_walls=sketch.thin_walls)
    maze, ends = with_ends(maze, sketch, meaning, hints)
    if meaning.walls == {"1"} and not (hints.wall or hints.format):
        check_polarity(maze, meaning)
    if sketch.doubtful_margin and not (hints.start or hints.goal or meaning.costs):
        check_margin(maze)
    size = {"kind": Sentence(f"format.{kind}"), "rows": maze.rows, "cols": maze.cols}
    clauses = [Sentence("read.size", size), *sketch.remarks]
    clauses += [*(ground(sketch, meaning) if reader.has_symbols else []), *ends]
    return Reading(maze, Sentence("read.notice", {"clauses": clauses}))


def ground(sketch: Sketch, meaning: Meaning) -> list[Sentence]:
    walls = [sketch.spelling(meaning.symbols.find(wall)) for wall in sorted(meaning.walls)]
    clauses = [Sentence("read.walls", {"symbols": " ".join(walls)})] if walls else []
    return [*clauses, Sentence("read.costs")] if meaning.costs else clauses


def check_margin(maze: Maze) -> None:
    """A column of spaces on the left is in doubt if a shorter way would run through it."""
    if maze.start and maze.goal and maze.cols < MAX_SIDE:
        rows = rows_of(maze.costs, maze.cols)
        start, goal = ((row, col + 1) for row, col in maze.ends())
        wider = Maze(maze.rows, maze.cols + 1, b"\1" + b"\1".join(rows), start, goal)
        if solve(wider, "bfs").steps != solve(maze, "bfs").steps:
            raise DedaleError("error.margin")


def check_polarity(maze: Maze, meaning: Meaning) -> None:
    """A border of zeros, with a trail of ones between the ends, may mean that 0 is the wall."""
    edge = rim(len(maze.costs), maze.cols)
    if not (maze.start and maze.goal) or len(edge) == len(maze.costs):
        return
    if all(maze.costs[cell] for cell in edge):
        costs = bytearray(replace(meaning, walls={"0"}).grid())
        costs[maze.index(maze.start)] = costs[maze.index(maze.goal)] = 1
        inverse = solve(replace(maze, costs=bytes(costs)), "bfs")
        if (
            inverse.found
            and min(maze.rows, maze.cols) > 4
            and inverse.steps != solve(maze, "bfs").steps
        ):
            raise DedaleError("error.polarity")
