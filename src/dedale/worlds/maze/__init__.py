"""The maze, how one moves in it, its limits and its own text form."""

from dedale.worlds.maze.maze import Maze
from dedale.worlds.maze.moves import Cell, Moves, Path

__all__ = ["Cell", "Maze", "Moves", "Path"]
