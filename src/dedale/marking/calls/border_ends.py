"""Mazes that are walled all round, but for one way out, which is their goal."""

from dataclasses import replace

from dedale.worlds.maze import Maze


def with_way_out(maze: Maze) -> Maze:
    """The goal of a walled maze moves into the nearest wall. The cell behind it becomes floor."""
    row, col = maze.ends()[1]
    doors = [(0, col), (row, maze.cols - 1), (maze.rows - 1, col), (row, 0)]
    door = min(doors, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
    behind = min(max(door[0], 1), maze.rows - 2), min(max(door[1], 1), maze.cols - 2)
    costs = bytearray(maze.costs)
    for cell in (door, behind):
        costs[maze.index(cell)] = costs[maze.index(cell)] or 1
    return replace(maze, costs=bytes(costs), goal=door)
