"""# Finding a cycle

A cycle is a path that comes back to its first vertex without using an
edge twice. `has_cycle` must return `True` if an undirected graph has
one, and `False` if not. Complete `visit`, a depth-first search that
has come to `vertex` from `parent`, so that it returns `True` as soon
as it finds a cycle.

## Hints

1. Run the program, and watch the moment when the search sees a
   neighbour that it has already visited. Is that always a cycle?
2. The vertex that you have just come from is always a visited
   neighbour. Any other one closes a cycle: test `near != parent`.
3. A cycle that is found further on must be reported by each call to
   the one before:
   ```
   if visit(graph, near, vertex, visited):
       return True
   ```
   If that call finds none, the loop must go on.
"""

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D"],
        "C": ["A", "E", "F"],
        "D": ["B"],
        "E": ["C", "G"],
        "F": ["C", "G"],
        "G": ["E", "F"],
    },
    positions={
        "A": (0, 2.2), "B": (3, 0), "C": (3, 4.4), "D": (6.2, 0),
        "E": (6.2, 2.8), "F": (6.2, 6), "G": (9.4, 4.4),
    },
    goal=False,
)


def is_right(arguments, answer, expected):
    assert expected or answer is not True, (
        "This graph has no cycle. Going along an edge and straight back does not make one. "
        "Check too that no return ends the loop before a cycle is found."
    )
    assert not expected or answer is not False, (
        "This graph has a cycle. Check that every neighbour is tried, "
        "and that True is passed back from call to call."
    )
    return answer == expected


def visit(graph, vertex, parent, visited):
    visited.add(vertex)
    for near in graph[vertex]:
        ### BEGIN SOLUTION
        if near not in visited:
            if visit(graph, near, vertex, visited):
                return True
        elif near != parent:
            return True
        ### STARTER
        # # To do: return True if there is a cycle this way.
        # if near not in visited:
        #     visit(graph, near, vertex, visited)
        ### END SOLUTION
    return False


@marked(GRAPHS, build=lambda graph, _: (graph,), compare=is_right, given=True, alias="a_un_cycle")
def has_cycle(graph):
    visited = set()
    for vertex in graph:
        if vertex not in visited:
            if visit(graph, vertex, None, visited):
                return True
    return False
