"""One maze as the kernels take it, with the arrays they work in, kept from query to query."""

from functools import cached_property

import numpy as np

from dedale.solver.kernels import informed, uninformed
from dedale.solver.kernels.compiler import Array, Numbers, Outcome
from dedale.worlds.maze import Maze
from dedale.worlds.maze.moves import DIAGONAL, DIRECTIONS

FIRST_ROOM = 4099  # entries in a bucket; not a power of 2, or all would share a cache line


class Workspace:
    """Memory that is never written to costs nothing, so arrays are made for the worst case."""

    def __init__(self, maze: Maze) -> None:
        directions, cells = maze.moves.directions, len(maze.costs)
        self.maze = maze
        self.warm: set[str] = set()  # the searches that have run here
        self.sides, self.costs = (
            np.frombuffer(data, np.uint8) for data in (maze.sides, maze.costs)
        )
        self.downs, self.rights = np.array([DIRECTIONS[d] for d in directions], np.int64).T.copy()
        self.shifts = tuple((self.downs * maze.cols + self.rights).tolist())
        self.bits = tuple(1 << direction for direction in directions)
        self.came = np.empty(cells, np.uint8)
        self.visits = np.empty(cells + 1, np.int32)
        # For a stack, a queue or a path. Each pair of neighbours causes one push at most.
        self.spare = np.empty(4 * cells, np.int32)
        self.whole = np.int64 if maze.moves.diagonal else np.int32  # less to bring into the cache
        self.best = np.empty(cells, self.whole)
        self.room = FIRST_ROOM

    def usual(
        self, start: int, goal: int
    ) -> tuple[Array, Numbers, Numbers, int, int, Array, Array]:
        """Every kernel takes these arguments first."""
        return self.sides, self.shifts, self.bits, start, goal, self.came, self.visits

    def breadth_first(self, start: int, goal: int) -> Outcome:
        return uninformed.breadth_first(*self.usual(start, goal), self.ground)

    def depth_first(self, start: int, goal: int) -> Outcome:
        return uninformed.depth_first(*self.usual(start, goal), self.spare)

    def backtracking(self, start: int, goal: int) -> Outcome:
        return uninformed.backtracking(*self.usual(start, goal))

    def greedy(self, start: int, goal: int) -> Outcome:
        return informed.greedy(*self.usual(start, goal), self.spare, self.maze.cols)

    def dijkstra(self, start: int, goal: int) -> Outcome:
        """When every cell costs the same it needs no priorities: plain queues stay in order."""
        if self.maze.cheapest != self.maze.dearest:
            return self.cheapest_first(start, goal, weight=0)
        if self.maze.moves.diagonal:
            return uninformed.two_queues(*self.usual(start, goal), self.spare, self.best)
        return self.breadth_first(start, goal)

    def astar(self, start: int, goal: int) -> Outcome:
        return self.cheapest_first(start, goal, weight=self.maze.cheapest)

    def cheapest_first(self, start: int, goal: int, weight: int) -> Outcome:
        maze = self.maze
        greatest_rise = (maze.dearest + weight) * (DIAGONAL if maze.moves.diagonal else 1)
        width_bits = (greatest_rise // (informed.BUCKETS - 2)).bit_length()
        ground = (maze.cols, self.costs, self.downs, self.rights, weight, width_bits)
        while True:
            outcome = informed.cheapest_first(*self.usual(start, goal), *ground, *self.buckets)
            if outcome[1] != informed.OVERFLOW:
                return outcome
            self.room *= 8
            del self.buckets

    def path(self, start: int, goal: int) -> tuple[bytes, int, int, int]:
        """It gives the last path's indexes, its steps, and its straight and diagonal costs."""
        steps, straight, diagonal = uninformed.trace_back(
            self.costs, self.shifts, start, goal, self.came, self.spare
        )
        return self.spare[-1 - steps :].tobytes(), steps, straight, diagonal

    @cached_property
    def ground(self) -> Array:
        """breadth_first reads this. Any cell may be fenced by a thin wall, or by a corner."""
        maze = self.maze
        fenced = maze.thin_walls is not None or maze.moves.diagonal
        ground = np.full((maze.rows, maze.cols), uninformed.FENCED, np.uint8)
        ground[1:-1, 1:-1] = uninformed.FENCED * fenced
        ground.ravel()[self.costs == 0] = uninformed.SOLID
        return ground.ravel()

    @cached_property
    def buckets(self) -> tuple[Array, Array, Array, Array]:
        places = (informed.BUCKETS + 1) * self.room
        keys = np.empty(places, self.whole)
        return (
            self.best,
            keys,
            np.empty(places, np.int32),
            np.empty(informed.BUCKETS + informed.MAX_PILES, np.int64),
        )


# A search that is not here is solved by its textbook code, however big the maze.
KERNELS = {
    "bfs": Workspace.breadth_first,
    "dfs": Workspace.depth_first,
    "backtracking": Workspace.backtracking,
    "dijkstra": Workspace.dijkstra,
    "greedy": Workspace.greedy,
    "astar": Workspace.astar,
}
