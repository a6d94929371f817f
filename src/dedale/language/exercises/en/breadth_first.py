"""# Breadth-first on a graph

A graph is given as a dictionary: `graph[vertex]` is the list of the
neighbours of `vertex`. Complete `breadth_first` so that it returns
the vertices that can be reached from `start`, in the order of a
breadth-first search. Each must appear only once.

## Hints

1. Run the program and watch the queue. Why is it empty after a single
   turn?
2. To have its own neighbours looked at, a vertex must join the queue.
   Vertices leave it in the order in which they were discovered.
3. A vertex may be the neighbour of several others, but must be
   discovered only once. The list `order` tells you if it already has
   been.
4. In the `for` loop:
   ```
   if near not in order:
   ```
   Under this test, add `near` both to `order` and to the queue.
"""

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D", "E"],
        "C": ["A", "E", "F"],
        "D": ["B", "G"],
        "E": ["B", "C", "G"],
        "F": ["C", "H"],
        "G": ["D", "E"],
        "H": ["F"],
    },
    ends=["A"],
    positions={
        "A": (0, 2.8), "B": (3, 0.8), "C": (3, 4.8),
        "D": (6.2, 0), "E": (6.2, 2.8), "F": (6.2, 5.6),
        "G": (9.4, 1.4), "H": (9.4, 4.2),
    },
    goal=False,
)


@marked(GRAPHS, compare="bfs", alias="parcours_largeur")
def breadth_first(graph, start):
    order = [start]  # the vertices discovered so far
    queue = [start]
    while queue:
        vertex = queue.pop(0)
        for near in graph[vertex]:
            ### BEGIN SOLUTION
            if near not in order:
                queue.append(near)
                order.append(near)
            ### STARTER
            # # To do: visit their neighbours too.
            # order.append(near)
            ### END SOLUTION
    return order
