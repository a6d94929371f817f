"""Mazes that are walled all round, but for a door at one end or at both."""

from dataclasses import replace

from dedale.worlds.maze import Cell, Maze

ACROSS, DOWN = "across", "down"  # a door anywhere in each of two opposite sides
CORNERS_ACROSS, CORNERS_DOWN = "corners across", "corners down"  # each beside its corner
WAY_OUT = "way out"  # the start is inside, and the goal is the only door
AT_CORNERS = (CORNERS_ACROSS, CORNERS_DOWN)
DOORS = (WAY_OUT, ACROSS, DOWN, *AT_CORNERS)  # the narrowest last


def with_doors(maze: Maze, frame: str) -> Maze:
    """The ends of a walled maze move into its border. The cell behind a door is always floor."""
    start, goal = maze.ends()
    if frame == WAY_OUT:
        goal = nearest_door(maze, goal)
    elif frame in (ACROSS, CORNERS_ACROSS):
        start, goal = (start[0], 0), (goal[0], maze.cols - 1)
    else:
        start, goal = (0, start[1]), (maze.rows - 1, goal[1])
    costs = bytearray(maze.costs)
    for cell in (start, goal, behind(maze, start), behind(maze, goal)):
        costs[maze.index(cell)] = costs[maze.index(cell)] or 1
    return replace(maze, costs=bytes(costs), start=start, goal=goal)


def nearest_door(maze: Maze, cell: Cell) -> Cell:
    row, col = cell
    doors = [(0, col), (row, maze.cols - 1), (maze.rows - 1, col), (row, 0)]
    return min(doors, key=lambda door: abs(door[0] - row) + abs(door[1] - col))


def behind(maze: Maze, door: Cell) -> Cell:
    row, col = door
    return min(max(row, 1), maze.rows - 2), min(max(col, 1), maze.cols - 2)
