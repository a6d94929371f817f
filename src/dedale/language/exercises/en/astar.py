"""# A* through the mud

Entering a cell costs 1, or 2 to 9 in the mud, as `grid` says. Find a
cheapest path with A*, whose priority is the cost so far plus an
estimate of the rest. `estimate` must return the number of steps that
would be left with no walls. Watch the counter of visited cells to see
what it saves.

## Hints

1. Begin with the mud. A free cell holds 0 but costs 1, so with
   `i, j = near` a step costs `max(1, grid[i][j])`. You now have
   Dijkstra’s algorithm: run it, and note how many cells it visits.
2. The priority of `near` must add two things: `cost`, and the
   estimate from `near` to the goal. With the estimate alone, the
   search would be greedy, and would wade straight through the mud.
3. The estimate must never be more than the real cost. Each step costs
   at least 1: how many steps would be left if there were no walls?
4. Add the gap in rows, `abs(cell[0] - goal[0])`, to the gap in
   columns: this is the Manhattan distance. In `solve`:
   ```
   priority = cost + estimate(near, goal)
   ```
"""

from heapq import heappop, heappush

from dedale import marked, mazes

MAZES = mazes(
    """
    .........
    ....#99..
    ..S.599.E
    .....59..
    ......3..
    """,
    mud=True,
)


def two_cells(rng, size):
    i, j, r, c = (rng.randint(0, size) for _ in range(4))
    return (i, j), (r, c)

@marked(two_cells, alias="estimation")
def estimate(cell, goal):
    ### BEGIN SOLUTION
    rows = abs(cell[0] - goal[0])
    columns = abs(cell[1] - goal[1])
    return rows + columns
    ### STARTER
    # return 0  # To do: the least that the rest can cost.
    ### END SOLUTION

@marked(MAZES, compare="cheapest", calls="estimate", alias="resoudre")
def solve(grid, start, goal):
    queue = [(estimate(start, goal), start)]
    best = {start: 0}
    path = {start: [start]}
    while queue:
        priority, cell = heappop(queue)
        if cell == goal:
            return path[cell]
        for near in neighbours(grid, cell):
            ### BEGIN SOLUTION
            i, j = near
            cost = best[cell] + max(1, grid[i][j])
            ### STARTER
            # cost = best[cell] + 1  # To do: mud costs more.
            ### END SOLUTION
            if near not in best or cost < best[near]:
                best[near] = cost
                path[near] = path[cell] + [near]
                ### BEGIN SOLUTION
                priority = cost + estimate(near, goal)
                ### STARTER
                # priority = cost  # To do: use the estimate.
                ### END SOLUTION
                heappush(queue, (priority, near))
    return None

def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])
            and grid[r][c] != 1]
