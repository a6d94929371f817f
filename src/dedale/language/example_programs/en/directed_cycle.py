# A cycle in a directed graph
#
# An arc closes a cycle when it leads back to a
# vertex of the current path. Remove the arc
# from F to C, and run again.

graph = {
    "A": ["B", "C"],
    "B": ["D"],
    "C": ["E"],
    "D": [],
    "E": ["F"],
    "F": ["C"],
}


def find_cycle(vertex, path):
    if vertex in path:
        return path[path.index(vertex):] + [vertex]
    for near in graph[vertex]:
        cycle = find_cycle(near, path + [vertex])
        if cycle is not None:
            return cycle
    return None


print(find_cycle("A", []))
