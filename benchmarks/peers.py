"""Each peer, made ready for one map: a function from two cells to a finished path of cells."""

import math

import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid as PythonGrid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder
from pathfinding.finder.dijkstra import DijkstraFinder
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order
from w9_pathfinding import pf
from w9_pathfinding.envs import DiagonalMovement, Grid

from dedale.worlds.maze.moves import DIRECTIONS

STRAIGHT, DIAGONAL = 985, 1393  # tcod counts in whole numbers


def costs_of(maze):
    return np.frombuffer(maze.costs, np.uint8).reshape(maze.rows, maze.cols).copy()


def sides_of(maze):
    return np.frombuffer(maze.sides, np.uint8).reshape(maze.rows, maze.cols)


def w9(maze, search, diagonal):
    """Its cells are (x, y): on the transposed map they are ours, and need no converting."""
    moves = DiagonalMovement.only_when_no_obstacle if diagonal else DiagonalMovement.never
    weights = [[cost or -1 for cost in row] for row in costs_of(maze).T.tolist()]
    grid = Grid(weights, diagonal_movement=moves, diagonal_movement_cost_multiplier=math.sqrt(2))
    finder = {"bfs": pf.BFS, "dijkstra": pf.Dijkstra, "astar": pf.AStar}[search](grid)
    return lambda start, goal: finder.find_path(start, goal)


def scipy_csgraph(maze, *_):
    sources = [np.flatnonzero(sides_of(maze) >> side & 1) for side in range(4)]
    shifts = [down * maze.cols + right for down, right in DIRECTIONS[:4]]
    targets = np.concatenate([cells + shift for cells, shift in zip(sources, shifts, strict=True)])
    edges = (np.concatenate(sources).astype(np.int32), targets.astype(np.int32))
    graph = csr_array((np.ones(len(targets)), edges), (len(maze.costs),) * 2)

    def find(start, goal):
        _, parents = breadth_first_order(graph, maze.index(goal))
        parents, path, cell = memoryview(parents), [], maze.index(start)  # quicker than numpy here
        while cell >= 0:
            path.append(divmod(cell, maze.cols))
            cell = parents[cell]
        return path

    return find


def tcod_pathfinder(maze, search, diagonal):
    """Its general graph, whose conditions keep it from cutting corners."""
    graph, costs = tcod.path.CustomGraph((maze.rows, maze.cols)), costs_of(maze)
    for side, direction in enumerate(DIRECTIONS[: 8 if diagonal else 4]):
        condition = sides_of(maze) >> side & 1 if side >= 4 else None
        graph.add_edge(
            direction, STRAIGHT if side < 4 else DIAGONAL, cost=costs, condition=condition
        )
    if search == "astar":
        graph.set_heuristic(cardinal=STRAIGHT, diagonal=DIAGONAL if diagonal else 0)

    def find(start, goal):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    return find


def tcod_astar(maze, *_):
    finder = tcod.path.AStar(costs_of(maze), diagonal=0)
    return lambda start, goal: [start, *finder.get_path(*start, *goal)]


def pyastar(maze, *_):
    weights = np.where(costs_of(maze), costs_of(maze), np.inf).astype(np.float32)
    return lambda start, goal: pyastar2d.astar_path(weights, start, goal)


def python_pathfinding(maze, search, _):
    """Its grid keeps the state of a search, so each query builds one."""
    matrix = costs_of(maze).tolist()
    finder = {"bfs": BreadthFirstFinder, "dijkstra": DijkstraFinder, "astar": AStarFinder}[search]

    def find(start, goal):
        grid = PythonGrid(matrix=matrix)
        path, _ = finder().find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
        return [(node.y, node.x) for node in path]

    return find


def peers_for(search, diagonal):
    """tcod's AStar and pyastar2d cut corners, so they are peers on 4 neighbours only."""
    if search == "bfs":
        return {"w9-pathfinding": w9, "scipy": scipy_csgraph}
    peers = {"w9-pathfinding": w9, "tcod": tcod_pathfinder}
    if search == "astar" and not diagonal:
        peers |= {"tcod AStar": tcod_astar, "pyastar2d": pyastar}
    return peers
