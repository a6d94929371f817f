"""# My program"""

from dedale import marked, mazes


# Run shows this search on the board. Check tries it on many mazes.
@marked(mazes(), compare="path", given=True, alias="resoudre")
def solve(grid, start, goal):
    queue = [start]
    parent = {start: None}
    while queue:
        cell = queue.pop(0)
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return None


def neighbours(grid, cell):
    r, c = cell
    free = []
    for i, j in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if 0 <= i < len(grid) and 0 <= j < len(grid[0]):
            if grid[i][j] != 1:
                free.append((i, j))
    return free


def path_to(cell, parent):
    path = []
    while cell is not None:
        path.insert(0, cell)
        cell = parent[cell]
    return path
