"""# The shortest path

Complete `solve` so that it returns a path with as few steps as
possible, or `None` if there is none. Note in `parent` the cell from
which each cell was discovered. Then complete `path_to`, which follows
the parents back and returns the path from the start to `cell`.

## Hints

1. Start from the loop of the last exercise. To find a shortest path,
   visit all the cells 1 step from the start, then all those 2 steps
   away, and so on.
2. So the cell that has waited longest must come out first:
   `queue.pop(0)` takes the first item, and `queue.pop()` the last.
3. A cell has been discovered if it is a key of `parent`. In
   `while queue:`, take out `cell`; if it is the goal, return
   `path_to(cell, parent)`. Then, for each neighbour:
   ```
   if near not in parent:
       parent[near] = cell
       queue.append(near)
   ```
4. Only the start has `None` for a parent. In `path_to`:
   ```
   while parent[cell] is not None:
       cell = parent[cell]
   ```
   At each turn, put `cell` at the front of `path`.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    S..#...
    .#...#.
    .#.#.E.
    .#.###.
    .......
    """,
    distinct=True,
)


def parents(rng, size):
    """A staircase of cells, each the parent of the next."""
    cell = (rng.randint(0, 2), rng.randint(0, 2))
    parent = {cell: None}
    for _ in range(size):
        i, j = cell
        near = rng.choice([(i, j + 1), (i + 1, j)])
        parent[near] = cell
        cell = near
    return rng.choice(list(parent)[-2:]), parent


@marked(MAZES, compare="shortest", alias="resoudre")
def solve(grid, start, goal):
    queue = [start]
    parent = {start: None}
    ### BEGIN SOLUTION
    while queue:
        cell = queue.pop(0)
        if cell == goal:
            return path_to(cell, parent)
        for near in neighbours(grid, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    ### STARTER
    # # To do: replace this test, which sees only one step ahead.
    # if goal in neighbours(grid, start):
    #     return [start, goal]
    ### END SOLUTION
    return None


@marked(parents, alias="chemin_vers")
def path_to(cell, parent):
    path = [cell]
    ### BEGIN SOLUTION
    while parent[cell] is not None:
        cell = parent[cell]
        path = [cell] + path
    ### STARTER
    # # To do: follow the parents back to the start.
    ### END SOLUTION
    return path


def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])
            and grid[r][c] != 1]
