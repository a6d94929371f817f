ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}


def deep(vertex, seen):
    seen.add(vertex)
    yield vertex
    for near in ROADS[vertex]:
        if near not in seen:
            yield from deep(near, seen)


for vertex in deep("C", set()):
    print(vertex)
