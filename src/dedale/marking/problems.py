"""What a program is asked: a task, on a maze or a graph."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from dedale.searches.bfs import bfs
from dedale.searches.dijkstra import dijkstra
from dedale.worlds import NONE, World
from dedale.worlds.graph import Graph
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Maze
from dedale.worlds.network import Network

PATH, CHEAPEST, BFS, DFS = TASKS = ("path", "cheapest", "bfs", "dfs")
ROUTES, ORDERS = (PATH, CHEAPEST), (BFS, DFS)
ANY_ORDER = "order"  # a breadth-first or a depth-first one, when no task was named
FEW_NODES = 12  # on so few, even trying every path is quick
MAX_KEPT = 2**13  # boards, since a check goes over the same ones for each of its experiments


@dataclass(frozen=True)
class Promises:
    """What the exercise said of its mazes or its graphs."""

    solvable: bool = False
    square: bool = False
    bordered: bool = False
    corners: bool = False  # from the top left to the bottom right, inside the border if any
    distinct: bool = False  # the start is not the goal
    directed: bool = False


@dataclass(frozen=True)
class Problem:
    """For an order of visits it has no goal."""

    board: Maze | Graph

    @cached_property
    def world(self) -> World:
        return Grid(self.board) if isinstance(self.board, Maze) else Network(self.board)

    @cached_property
    def best(self) -> list[int] | None:
        """A cheapest path."""
        return self.path_to(self.world.goal) if self.world.goal != NONE else None

    @cached_property
    def lowest(self) -> float:
        """What that path costs."""
        return self.world.path_cost(self.best or [])

    def path_to(self, node: int) -> list[int] | None:
        search = bfs if self.world.even else dijkstra
        return search(self.world, self.world.start, node)

    @cached_property
    def nodes(self) -> list[int]:
        if isinstance(self.board, Maze):
            return [index for index, cost in enumerate(self.board.costs) if cost]
        return list(range(self.world.size))

    @cached_property
    def reachable(self) -> list[int]:
        """In a breadth-first order."""
        found = [self.world.start]
        seen = set(found)
        for node in found:
            found += [near for near in self.world[node] if near not in seen]
            seen.update(self.world[node])
        return found

    def order(self, task: str) -> list[int]:
        """One order in which that traversal could visit the nodes."""
        if task == BFS:
            return self.reachable
        order: dict[int, None] = {}
        stack = [self.world.start]
        while stack:
            node = stack.pop()
            if node not in order:
                order[node] = None
                stack += reversed(list(self.world[node]))
        return list(order)

    @property
    def must_end(self) -> bool:
        """Whether running out of steps here can only mean that a program is endless."""
        return not self.has_loops or len(self.nodes) <= FEW_NODES

    @cached_property
    def has_loops(self) -> bool:
        """Whether a search from the start can reach some node in two ways."""
        ways = {frozenset((node, near)) for node in self.reachable for near in self.world[node]}
        return len(ways) >= len(self.reachable)


@lru_cache(maxsize=MAX_KEPT)
def shared_problem(board: Maze | Graph) -> Problem:
    """So that a board is solved once, however often it is set."""
    return Problem(board)
