"""A learner's file, and the conventions by which its function is called."""

from dataclasses import dataclass

from dedale.language import DedaleError
from dedale.maze import Cell, Maze
from dedale.maze.flat import rows_of
from dedale.maze.maze import WALL

Grid = list[list[int]]


@dataclass(frozen=True)
class Conventions:
    zero_is_wall: bool = False
    xy: bool = False  # cells are (column, row); the grid is still a list of rows

    def grid_of(self, maze: Maze) -> Grid:
        if maze.thin_walls is not None or maze.dearest > 1:
            raise DedaleError("error.plain_only")
        values = [int((cost == WALL) != self.zero_is_wall) for cost in maze.costs]
        return rows_of(values, maze.cols)

    def turned(self, cell: Cell) -> Cell:
        """From our cell to theirs, or from theirs to ours."""
        return (cell[1], cell[0]) if self.xy else cell


@dataclass(frozen=True)
class Program:
    path: str
    source: str
    function: str | None = None
    call: str | None = None
    zero_is_wall: bool = False
    xy: bool = False

    @property
    def conventions(self) -> Conventions:
        return Conventions(self.zero_is_wall, self.xy)
