"""# What can be reached

Write `reachable`, which returns the vertices that can be reached from
`start`, in any order. Use the methods of the class `Graph`.

## Hints

1. Keep the vertices that are still to be visited in a list.
2. A vertex joins that list only once.
"""

from dedale import graphs, marked


class Graph:
    def __init__(self):
        self.adjacent = {}

    def add_vertex(self, vertex):
        self.adjacent.setdefault(vertex, [])

    def add_arc(self, vertex, other):
        self.adjacent[vertex].append(other)

    def neighbours(self, vertex):
        return self.adjacent[vertex]


def as_graph(lists, start):
    graph = Graph()
    for vertex in lists:
        graph.add_vertex(vertex)
        for other in lists[vertex]:
            graph.add_arc(vertex, other)
    return graph, start


@marked(graphs(goal=False), build=as_graph, compare="any order")
def reachable(graph, start):
    found = [start]
    waiting = [start]
    while waiting:
        for near in graph.neighbours(waiting.pop()):
            if near not in found:
                found.append(near)
                waiting.append(near)
    return found
