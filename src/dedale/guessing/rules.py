"""Every guess that Dédale makes, by name, with what it assumes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from dedale.guessing.boards import graphs, grids, thin_walls
from dedale.guessing.boards.held import Held
from dedale.guessing.calls import channels, containers, ends, holders, readings, scripts, symbols
from dedale.guessing.calls.clues import Clues
from dedale.guessing.frontiers import classes, flags, lists
from dedale.programs.following.boards import Board

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Rule(Generic[Arguments, Result]):
    name: str
    function: Callable[Arguments, Result]
    assumes: str

    def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        return self.function(*arguments, **named)


# Which of its variables a program searches, and with what.
BOARDS: list[Rule[[Held], Iterable[Board]]] = [
    Rule("grid of cells", grids.cells, "A collection of cells is a grid's floor, or its walls."),
    Rule("grid of rows", grids.rows, "A list of rows, or a text of several lines, is a grid."),
    Rule("linked vertices", graphs.linked, "Objects that hold one another are a graph."),
    Rule("neighbours", graphs.neighbours, "A collection for each key or index is a graph."),
    Rule("matrix", graphs.matrix, "A square table of numbers is a graph."),
    Rule("edges", graphs.edges, "A list of pairs or of triples is a graph."),
]
THIN_WALLS = [
    Rule("four walls", thin_walls.thin_walls_of, "Flags on which neighbours agree are walls."),
]
FRONTIERS = [
    Rule("frontier class", classes.seen_from_outside, "Methods that add and remove are a File."),
    Rule("growing list", lists.iterated, "A list that is read in order as it grows is a queue."),
    Rule("rings", lists.rings, "Containers that are emptied in turn are one queue."),
]
LAST_RESORTS = [
    Rule("flags", flags.flag_candidates, "The node with the least number is flagged as visited."),
]

# How a program is called, beyond `solve(grid, start, goal)` and other orders of its arguments.
HOLDERS = [
    Rule("globals", holders.globals_read, "A function reads its maze, sizes or ends in globals."),
    Rule("filled object", holders.filled_object, "A class starts with a blank table to fill."),
]
SCRIPTS = [
    Rule("written maze", scripts.written_maze, "A script solves the maze that is written in it."),
    Rule("maze in a file", scripts.maze_in_file, "A script solves the maze in a file it names."),
    Rule("typed maze", scripts.typed_maze, "A script reads its maze as online judges lay it out."),
]
SYMBOLS: list[Rule[[Clues], Iterable[symbols.FloorAndWall]]] = [
    Rule("own symbols", symbols.commonest, "Its maze's two commonest symbols are floor and wall."),
    Rule("tested symbols", symbols.tested, "A symbol that it tests for is floor, or wall."),
]
CONTAINERS = [
    Rule("strings", containers.strings, "Its rows are strings."),
    Rule("text", containers.text, "A program that splits texts takes its maze as one."),
    Rule("file name", containers.file, "A program that opens files takes the name of one."),
    Rule("array", containers.array, "A program that speaks of NumPy takes an array."),
]
GRAPHS = [
    Rule("named vertices", containers.named_vertices, "Its graph is a dictionary."),
    Rule("numbered vertices", containers.numbered_vertices, "Its vertices are 0, 1, 2 and so on."),
]
MARKS = [Rule("marked ends", ends.marks, "An end that it is not told is marked in the grid.")]
PLACEMENTS = [
    Rule("corners", ends.corners, "An end that it is not told is in a corner."),
    Rule("way out", ends.way_out, "A goal that it is not told is any gap in the border."),
]
SIZES = [Rule("own size", ends.own_size, "It only works at the size of its own maze.")]

# Where its answer is, beyond what it returns, and what that answer is.
CHANNELS = [
    Rule(
        "part of the result", channels.returned_parts, "It returns its answer among other things."
    ),
    Rule("printed", channels.printed, "It prints its answer, on lines that have words in common."),
    Rule("left behind", channels.left_behind, "It leaves it in an argument, a global or the grid."),
]
ROUTES = [
    Rule("path", readings.path, "It lists nodes, perhaps backwards or without the ends."),
    Rule(
        "linked nodes", readings.linked_nodes, "It gives the goal's node, which holds its parent."
    ),
    Rule("moves", readings.moves, "It lists the first letters of directions."),
    Rule("length", readings.length, "It gives a number of steps, or of cells."),
    Rule("tables", readings.tables, "It gives a table of parents, or of distances."),
    Rule("marked grid", readings.marked_grid, "It gives a grid in which the path is marked."),
]
ORDERS = [Rule("order", readings.order, "It lists the nodes as it visits them.")]
TRUTHS = [
    Rule("yes or no", readings.truth, "It gives something true exactly when there is a path."),
    Rule("words", readings.words, "It prints some words only when there is a path, or none."),
]
