"""Dédale makes search visible: load a maze, solve it, watch how."""

from dedale.export import animate
from dedale.formats import load
from dedale.graph import Graph
from dedale.language import DedaleError
from dedale.maze import Maze
from dedale.solver import Result, solve

__all__ = ["DedaleError", "Graph", "Maze", "Result", "animate", "load", "solve"]
__version__ = "0.1.0"
