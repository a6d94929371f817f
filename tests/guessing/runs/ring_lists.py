ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}


def rings(graph, source):
    level, ring = {source: 0}, [source]
    while ring:
        following = []
        for vertex in ring:
            print(vertex)
            for near in graph[vertex]:
                if near not in level:
                    level[near] = level[vertex] + 1
                    following.append(near)
        ring = following
    return level


rings(ROADS, "C")
