"""# How far is the goal?

In `grid`, 0 is a free cell and 1 is a wall. Write `distance`, which
returns the fewest steps from `start` to `goal`, or `None` if there is
no path.

## Hints

1. Visit the cells in the order in which they were discovered.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    S..#...
    .#.#.#.
    .#...#E
    """,
)


def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])
            and grid[r][c] != 1]


@marked(MAZES, compare="shortest")
def distance(grid, start, goal):
    steps = {start: 0}
    queue = [start]
    ### BEGIN SOLUTION
    while queue:
        cell = queue.pop(0)
        for near in neighbours(grid, cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    ### END SOLUTION
    return steps.get(goal)
