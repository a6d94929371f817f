"""A maze as a world: its cells are numbered row after row."""

from functools import lru_cache
from typing import Any

from dedale.language import Sentence
from dedale.worlds import NONE, Estimates
from dedale.worlds.maze import Cell, Maze, Moves
from dedale.worlds.maze.moves import DIAGONAL, STRAIGHT, shifts_by_sides
from dedale.worlds.maze.plain import to_plain


class Grid:
    estimates_hold = True

    def __init__(self, maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> None:
        start, goal = maze.start_and_any_goal(start, goal)
        self.maze, self.size, self.unit = maze, len(maze.costs), maze.moves.unit
        self.start, self.goal = maze.index(start), maze.index(goal) if goal else NONE
        self.even = maze.cheapest == maze.dearest and not maze.moves.diagonal
        self.unweighted = self.even and maze.dearest == 1
        self.estimates: Estimates = OpenGround(maze, goal or start)
        self._sides, self._costs = maze.sides, maze.costs
        self._moves = moves_by_sides(maze.moves, maze.cols)

    def __getitem__(self, node: int) -> dict[int, int]:
        neighbours = {}
        for shift, length in self._moves[self._sides[node]]:
            neighbours[node + shift] = self._costs[node + shift] * length
        return neighbours

    @property
    def incoming(self) -> "Incoming":
        return Incoming(self)

    def name(self, node: int) -> str:
        return str(self.maze.cell(node))

    def place(self, node: int) -> Cell:
        return self.maze.cell(node)

    def say(self, key: str, /, **values: object) -> Sentence:
        return Sentence(key, values)

    def order(self) -> Sentence:
        moves = self.maze.moves
        sides = {f"side{n}": Sentence(f"direction.{side}") for n, side in enumerate(moves.order)}
        return self.say("convention.diagonals" if moves.diagonal else "convention.sides", **sides)

    def unestimated(self) -> list[str]:
        return []

    def negative_arc(self) -> dict[str, object] | None:
        return None

    def path_cost(self, path: list[int]) -> float:
        return self.maze.path_cost([self.maze.cell(node) for node in path])

    def to_plain(self) -> dict[str, Any]:
        return {"maze": to_plain(self.maze), "diagonal": self.maze.moves.diagonal}


class Incoming:
    """In a maze, every move can be made backwards."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def __getitem__(self, node: int) -> list[int]:
        return sorted(self.grid[node])


class OpenGround:
    """It estimates the rest of the way as if there were no wall, on the cheapest ground."""

    def __init__(self, maze: Maze, goal: Cell) -> None:
        self.cols, self.cheapest, self.diagonal = maze.cols, maze.cheapest, maze.moves.diagonal
        self.goal_row, self.goal_col = goal

    def __getitem__(self, node: int) -> int:
        row, col = divmod(node, self.cols)
        down, across = abs(self.goal_row - row), abs(self.goal_col - col)
        if not self.diagonal:
            return (down + across) * self.cheapest
        return (abs(down - across) * STRAIGHT + min(down, across) * DIAGONAL) * self.cheapest


@lru_cache(maxsize=16)
def moves_by_sides(moves: Moves, cols: int) -> list[list[tuple[int, int]]]:
    """Each byte of open sides gives what each move adds to a cell's number, and its length."""
    return [
        [
            (down * cols + right, DIAGONAL if down and right else moves.unit)
            for down, right in shifts
        ]
        for shifts in shifts_by_sides(moves)
    ]
