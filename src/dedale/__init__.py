"""Dédale makes search visible: load a maze, solve it, watch how."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dedale.export import animate
    from dedale.formats import load
    from dedale.language import DedaleError
    from dedale.marking.exercises.declaration import graphs, marked, mazes, trees
    from dedale.solver import Result, solve
    from dedale.worlds.graph import Graph
    from dedale.worlds.maze import Maze

__all__ = [
    "DedaleError",
    "Graph",
    "Maze",
    "Result",
    "animate",
    "graphs",
    "load",
    "marked",
    "mazes",
    "solve",
    "trees",
]
__version__ = "0.1.0"

_PACKAGES = {
    "DedaleError": "language",
    "Graph": "worlds.graph",
    "Maze": "worlds.maze",
    "Result": "solver",
    "animate": "export",
    "load": "formats",
    "solve": "solver",
    **dict.fromkeys(("marked", "mazes", "graphs", "trees"), "marking.exercises.declaration"),
}


def __getattr__(name: str) -> object:
    """Each is imported when it is first used, so that a learner's process starts quickly."""
    if name not in _PACKAGES:
        raise AttributeError(f"module 'dedale' has no attribute {name!r}")
    return getattr(import_module(f"dedale.{_PACKAGES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
