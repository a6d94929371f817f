"""Hands a maze to the right kernel, and makes a Result of what comes back."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache

import numpy as np
from numba.core import event

from dedale.language import Sentence
from dedale.maze import Cell, Maze, Moves
from dedale.maze.maze import total_cost
from dedale.maze.moves import DIAGONAL, DIRECTIONS
from dedale.searches.table import Search
from dedale.solver.exploration import SHADES, Exploration
from dedale.solver.kernels import blind, informed
from dedale.solver.kernels.compiler import Array, Numbers, Outcome
from dedale.solver.kernels.workspace import WORKSPACE
from dedale.solver.listener import Listener
from dedale.solver.result import Result, Route

FIRST_ROOM = 4099  # entries in a bucket; not a power of 2, or all would share a cache line
# What every kernel takes: sides, shifts, bits, start, goal, came and visits.
Usual = tuple[Array, Numbers, Numbers, int, int, Array, Array]
WARM: set[tuple[str, bool, bool]] = set()


def explore(search: Search, maze: Maze, start: Cell, goal: Cell, listener: Listener) -> Exploration:
    cells, diagonal = len(maze.costs), maze.moves.diagonal
    came, visits = (
        WORKSPACE.array("came", cells, np.uint8),
        WORKSPACE.array("visits", cells, np.int32),
    )
    shifts, bits, _, _ = moves_of(maze.moves, maze.cols)
    ends = maze.index(start), maze.index(goal)
    usual = (np.frombuffer(maze.sides, np.uint8), shifts, bits, *ends, came, visits)
    variant = (search.name, diagonal, maze.cheapest == maze.dearest)
    route, steps, cost = b"", None, None
    with nullcontext() if variant in WARM else announcing_compiles(listener):
        came.fill(0)
        found, *counters = run_kernel(search.name, maze, usual, came)
        if found:
            path, costs = (
                WORKSPACE.array("cells", cells, np.int32),
                np.frombuffer(maze.costs, np.uint8),
            )
            steps, *sums = blind.trace_back(costs, shifts, *ends, came, path)
            route, cost = path[cells - 1 - steps :].tobytes(), total_cost(*sums)
    WARM.add(variant)
    result = Result(search.name, found, Route(route, maze.cols), steps, cost, *counters)
    return Exploration(result, lambda: shades_of(visits[: result.visited], cells))


def run_kernel(name: str, maze: Maze, usual: Usual, came: Array) -> Outcome:
    cells, diagonal = len(maze.costs), maze.moves.diagonal
    # When every move costs the same, Dijkstra's queue is first in, first out.
    if name == "bfs" or (name == "dijkstra" and maze.cheapest == maze.dearest and not diagonal):
        return blind.breadth_first(*usual)
    if name == "backtracking":
        return blind.backtracking(*usual)
    if name == "dfs":  # each pair of neighbours causes one push at most
        return blind.depth_first(*usual, WORKSPACE.array("cells", 4 * cells, np.int32))
    if name == "greedy":
        return informed.greedy(*usual, WORKSPACE.array("cells", cells, np.int32), maze.cols)

    weight = maze.cheapest if name == "astar" else 0
    greatest_rise = (maze.dearest + weight) * (DIAGONAL if diagonal else 1)
    width_bits = (greatest_rise // (informed.BUCKETS - 2)).bit_length()
    _, _, downs, rights = moves_of(maze.moves, maze.cols)
    ground = (maze.cols, np.frombuffer(maze.costs, np.uint8), downs, rights, weight, width_bits)
    room = FIRST_ROOM
    while True:
        arrays = (
            WORKSPACE.array("best", cells, np.int64),
            WORKSPACE.array("keys", (informed.BUCKETS + 1) * room, np.int64),
            WORKSPACE.array("cells", (informed.BUCKETS + 1) * room, np.int32),
            WORKSPACE.array("sizes", informed.BUCKETS, np.int64),
        )
        outcome = informed.cheapest_first(*usual, *ground, *arrays)
        if outcome[1] != informed.OVERFLOW:
            return outcome
        came.fill(0)
        room *= 8


@lru_cache(maxsize=64)
def moves_of(moves: Moves, cols: int) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """For each move, in order: its shift of an index, its bit, its rows down, its columns right."""
    downs, rights = zip(*(DIRECTIONS[direction] for direction in moves.directions), strict=True)
    shifts = tuple(down * cols + right for down, right in zip(downs, rights, strict=True))
    return shifts, tuple(1 << direction for direction in moves.directions), downs, rights


def shades_of(visits: Array, cells: int) -> bytes:
    shades = np.zeros(cells, np.uint8)
    firsts = [-(-shade * len(visits) // SHADES) for shade in range(SHADES + 1)]
    for shade in range(SHADES):
        shades[visits[firsts[shade] : firsts[shade + 1]]] = shade + 1
    return shades.tobytes()


@contextmanager
def announcing_compiles(listener: Listener) -> Iterator[None]:
    """numba raises this event only when its cache lacks the code."""

    class Announcer(event.Listener):  # type: ignore[misc]
        told = False

        def on_start(self, _: object) -> None:
            if not self.told:
                self.told = True
                listener.notice(Sentence("fast.compiling"))

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield
