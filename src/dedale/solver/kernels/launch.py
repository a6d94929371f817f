"""Hands a maze to the right kernel, and makes a Result of what comes back."""

import threading

import numpy as np
from numba.core import event

from dedale.language import Sentence
from dedale.solver.exploration import SHADES, Exploration
from dedale.solver.kernels.compiler import CACHED, Array
from dedale.solver.kernels.workspace import KERNELS, Workspace
from dedale.solver.listener import Listener
from dedale.solver.result import Result
from dedale.solver.run import SearchRun
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.maze import total_cost

THREAD = threading.local()  # holds the workspace of the maze that it last searched


def explore(run: SearchRun, maze: Maze, start: Cell, goal: Cell, listener: Listener) -> Exploration:
    space: Workspace | None = getattr(THREAD, "workspace", None)
    if space is None or space.maze is not maze:
        space = THREAD.workspace = Workspace(maze)
    name, ends = run.search.name, (maze.index(start), maze.index(goal))
    if name in space.warm:
        result = result_of(space, run, *ends)
    else:
        with event.install_listener("numba:compile", Announcer(listener, name)):
            result = result_of(space, run, *ends)
        space.warm.add(name)
    return Exploration(result, lambda: shades_of(space.visits[: result.visited], len(maze.costs)))


def result_of(space: Workspace, run: SearchRun, start: int, goal: int) -> Result:
    name = run.search.name
    found, *counters = KERNELS[name](space, start, goal)
    if not found:
        return Result(name, False, b"", None, None, *counters, run=run)
    indexes, steps, straight, diagonal = space.path(start, goal)
    cost = total_cost(straight, diagonal)
    return Result(name, True, indexes, steps, cost, *counters, run=run)


def shades_of(visits: Array, cells: int) -> bytes:
    shades = np.zeros(cells, np.uint8)
    firsts = [-(-shade * len(visits) // SHADES) for shade in range(SHADES + 1)]
    for shade in range(SHADES):
        shades[visits[firsts[shade] : firsts[shade + 1]]] = shade + 1
    return shades.tobytes()


class Announcer(event.Listener):  # type: ignore[misc]
    """numba raises its event only when its cache lacks the code."""

    def __init__(self, listener: Listener, search: str) -> None:
        self.listener: Listener | None = listener
        self.search = search

    def on_start(self, _: object) -> None:
        if self.listener:
            key = "fast.compiling" if CACHED else "fast.compiling_uncached"
            self.listener.notice(Sentence(key, {"search": self.search}))
        self.listener = None

    def on_end(self, _: object) -> None:
        pass
