"""# All the paths

`all_paths` must return, in any order, all the paths from `start` to
`goal` that go through no vertex twice. Each is a list of vertices,
with both its ends. Complete `explore`, which adds `vertex` to `path`,
and puts in `found` every path that begins that way.

## Hints

1. This time the search does not stop at the goal. It keeps a copy of
   the path, `list(path)`, and steps back to look for others.
2. A vertex may serve in several paths, so there is no set of visited
   vertices. Leave out only the neighbours that are in `path`.
3. Each call must leave `path` as it found it, even at the goal. End
   `explore` with `path.pop()`, and return nowhere before that.
"""

from dedale import graphs, marked

GRAPHS = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "C", "D"],
        "C": ["A", "B", "E"],
        "D": ["B", "E"],
        "E": ["C", "D"],
    },
    ends=["A", "E"],
    positions={"A": (0, 2), "B": (3, 0), "C": (3, 4), "D": (6.5, 0), "E": (6.5, 4)},
)


def explore(graph, vertex, goal, path, found):
    path.append(vertex)
    ### BEGIN SOLUTION
    if vertex == goal:
        found.append(list(path))
    else:
        for near in graph[vertex]:
            if near not in path:
                explore(graph, near, goal, path, found)
    path.pop()
    ### STARTER
    # if vertex == goal:
    #     pass  # To do: keep this path.
    # else:
    #     for near in graph[vertex]:
    #         pass  # To do: go on from near.
    ### END SOLUTION


@marked(GRAPHS, compare="any order", given=True, alias="tous_les_chemins")
def all_paths(graph, start, goal):
    found = []
    explore(graph, start, goal, [], found)
    return found
