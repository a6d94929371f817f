"""Every guess that Dédale makes, by name, with what it assumes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from dedale.guessing.boards import graphs, grids, thin_walls
from dedale.guessing.boards.held import Held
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
