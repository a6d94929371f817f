"""Draws small boards by chance. generator.py keeps those that are worth asking about."""

from dataclasses import replace
from typing import TypeVar

from dedale.solver.solve import solve
from dedale.trace.recorder import record
from dedale.worlds.graph import Graph
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze.generators import MAX_SEED
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.maze.maze import WALL

Item = TypeVar("Item")

VERTICES, FAR_VERTICES = 8, 3
CELLS_A_WALL, CELLS_A_WALL_IN_MUD, CELLS_A_PUDDLE = 4, 5, 7


def shuffled(items: list[Item], dice: Dice) -> list[Item]:
    places = list(range(len(items)))
    return [items[dice.take(places)] for _ in items]


def random_graph(dice: Dice, weighted: bool) -> Graph:
    """Its letters are shuffled, or the order of the visits would be nearly the alphabet's."""
    graph = generate_graph(VERTICES, dice.below(MAX_SEED), weighted)
    start, *others = graph.vertices
    names = [start, *shuffled(others, dice)]
    arcs = [
        (names[vertex], names[near], weight if weighted else None)
        for vertex in range(VERTICES)
        for near, weight in graph.arcs(vertex)
    ]
    renamed = Graph.from_arcs(graph.vertices, arcs, directed=False).with_order("alphabetical")
    renamed = renamed.with_estimates(dict(zip(names, graph.estimates or (), strict=True)))
    renamed = renamed.with_positions(dict(zip(names, graph.positions or (), strict=True)))
    renamed = renamed.with_ends(start, names[graph.index(graph.goal)])
    return renamed if weighted else with_any_far_goal(renamed, dice)


def with_any_far_goal(graph: Graph, dice: Dice) -> Graph:
    """The furthest vertex is nearly always as many edges away, which a neighbour could copy."""
    visits = solve(graph.without_goal(), "bfs").visits
    return graph.with_ends(None, str(dice.take(visits[-FAR_VERTICES:])))


def random_maze(dice: Dice, rows: int, cols: int, moves: Moves, muddy: bool) -> Maze:
    size = rows * cols
    start, goal, *others = shuffled(list(range(size)), dice)
    costs = bytearray([1] * size)
    for node in others[: size // (CELLS_A_WALL_IN_MUD if muddy else CELLS_A_WALL)]:
        costs[node] = WALL
    maze = Maze(rows, cols, bytes(costs), divmod(start, cols), divmod(goal, cols), moves=moves)
    return with_mud(maze, dice) if muddy else maze


def with_mud(maze: Maze, dice: Dice) -> Maze:
    """It lays deep mud on the shortest path, which may be worth going round, and some puddles."""
    path = record(maze, "bfs").path
    if len(path) < 3:
        return maze
    costs = bytearray(maze.costs)
    free = [node for node, cost in enumerate(costs) if cost and node not in (path[0], path[-1])]
    for node in shuffled(free, dice)[: len(costs) // CELLS_A_PUDDLE]:
        costs[node] = 2 + dice.below(3)
    costs[dice.take(path[1:-1])] = 5 + dice.below(5)
    return replace(maze, costs=bytes(costs))
