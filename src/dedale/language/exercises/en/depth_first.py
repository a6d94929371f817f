"""# Depth-first on a graph

A depth-first search goes as far as it can, and turns back only when
no neighbour is left to visit. Complete `visit`, which may call
itself, so that `depth_first` returns the vertices that can be reached
from `start`, in the order of such a search. Each must appear only
once.

## Hints

1. Think of backtracking, with no goal: to visit a vertex is to note
   it, then to visit its neighbours.
2. The list `order` already tells you which vertices have been
   visited. Without that test, two neighbours would call each other
   for ever.
3. Test each neighbour just before its call, since the call before may
   have visited it. Do not put a `return` in the loop: the other
   neighbours would be forgotten.
4. In the loop, in place of `order.append(near)`:
   ```
   if near not in order:
   ```
   Under this test, call `visit` on `near`.
"""

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D", "E"],
        "C": ["A", "E", "F"],
        "D": ["B", "G"],
        "E": ["B", "C", "H"],
        "F": ["C"],
        "G": ["D"],
        "H": ["E"],
    },
    ends=["A"],
    positions={
        "A": (0, 2.8), "B": (3, 0.8), "C": (3, 4.8),
        "D": (6.2, 0), "E": (6.2, 2.8), "F": (6.2, 5.6),
        "G": (9.4, 1.4), "H": (9.4, 4.2),
    },
    goal=False,
)


@marked(GRAPHS, compare="dfs", alias="parcours_profondeur")
def depth_first(graph, start):
    order = []

    def visit(vertex):
        order.append(vertex)
        for near in graph[vertex]:
            ### BEGIN SOLUTION
            if near not in order:
                visit(near)
            ### STARTER
            # # To do: go on from near, instead of just noting it.
            # order.append(near)
            ### END SOLUTION

    visit(start)
    return order
