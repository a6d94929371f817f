"""The maze, how one moves in it, its limits and its own text form."""

from dedale.maze.maze import Maze
from dedale.maze.moves import Cell, Moves, Path

__all__ = ["Cell", "Maze", "Moves", "Path"]
