"""# Connected components

Two vertices are in the same connected component if a path joins them.
Complete `components` so that it returns the list of the components of
an undirected graph, each as a list of vertices. Their order does not
matter.

## Hints

1. Run the program. A search from one vertex finds all of its
   component, and nothing else.
2. `for vertex in graph:` goes through all the vertices. From which of
   them must a new search begin?
3. A vertex that is in `visited` already has its component. In the
   loop:
   ```
   if vertex not in visited:
   ```
   Under this test, make a new empty list, have `visit` fill it, and
   add it to `found`.
"""

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "C"],
        "C": ["A", "B", "D"],
        "D": ["C"],
        "E": ["F", "G"],
        "F": ["E"],
        "G": ["E"],
        "H": [],
    },
    positions={
        "A": (0, 0), "B": (3, 0), "C": (1.5, 2.6), "D": (1.5, 5.4),
        "E": (7.5, 0), "F": (6, 2.6), "G": (9, 2.6), "H": (7.5, 5.4),
    },
    goal=False,
)


def are_the_components(arguments, answer, expected):
    for vertex in arguments[0]:
        count = sum(list(component).count(vertex) for component in answer)
        assert count > 0, f"The vertex {vertex} is in none of your components."
        assert count == 1, (
            f"The vertex {vertex} is in your answer more than once. After its visit, "
            "it must neither start a component nor join one again."
        )
    return sorted(map(sorted, answer)) == sorted(map(sorted, expected))


@marked(GRAPHS, build=lambda graph, _: (graph,), compare=are_the_components, alias="composantes")
def components(graph):
    found = []
    visited = set()
    for vertex in graph:
        ### BEGIN SOLUTION
        if vertex not in visited:
            component = []
            visit(graph, vertex, visited, component)
            found.append(component)
        ### STARTER
        # if len(visited) == 0:  # To do: not only the first time.
        #     component = []
        #     visit(graph, vertex, visited, component)
        #     # To do: keep this component.
        ### END SOLUTION
    return found


def visit(graph, vertex, visited, component):
    visited.add(vertex)
    component.append(vertex)
    for near in graph[vertex]:
        if near not in visited:
            visit(graph, near, visited, component)
