"""# Dijkstra’s algorithm

Edges now have a positive weight: `graph[vertex]` is a dictionary that
gives the weight of the edge to each neighbour. `heappop` takes out of
the queue the pair `(cost, vertex)` with the lowest cost. This program
only counts edges: change it so that it returns a cheapest path.

## Hints

1. Reaching `vertex` costs `cost`. What does it cost to reach `near`
   by way of `vertex`?
2. With `total = cost + weight`, run the program and follow B. It is
   first reached from A, at a cost of 7. What does it cost by way of
   C?
3. The first way found to a vertex is not always the cheapest. A new
   way must also be kept when `total` is less than `best[near]`.
4. The test has two conditions:
   ```
   if near not in best or ...:
   ```
   The second compares `total` with `best[near]`, using `<`.
"""

from heapq import heappop, heappush

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": {"B": 7, "C": 2},
        "B": {"A": 7, "C": 3, "D": 2},
        "C": {"A": 2, "B": 3, "E": 8},
        "D": {"B": 2, "E": 1, "F": 6},
        "E": {"C": 8, "D": 1, "F": 3},
        "F": {"D": 6, "E": 3},
    },
    ends=["A", "F"],
    positions={
        "A": (0, 2.4), "B": (3.2, 0), "C": (3.2, 4.8),
        "D": (7.4, 0), "E": (7.4, 4.8), "F": (10.6, 2.4),
    },
    weights=True,
)


@marked(GRAPHS, compare="cheapest")
def dijkstra(graph, start, goal):
    queue = [(0, start)]
    best = {start: 0}  # the lowest cost known for each vertex
    path = {start: [start]}  # and a path that has this cost
    while queue:
        cost, vertex = heappop(queue)
        if cost > best[vertex]:
            continue  # a cheaper way has been found since
        if vertex == goal:
            return path[vertex]
        for near, weight in graph[vertex].items():
            ### BEGIN SOLUTION
            total = cost + weight
            ### STARTER
            # total = cost + 1  # To do: edges have weights.
            ### END SOLUTION
            ### BEGIN SOLUTION
            if near not in best or total < best[near]:
            ### STARTER
            # # To do: what if this way is cheaper than the last?
            # if near not in best:
            ### END SOLUTION
                best[near] = total
                path[near] = path[vertex] + [near]
                heappush(queue, (total, near))
    return None
