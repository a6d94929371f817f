ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}

listed, degree = [], {}
for vertex in ROADS:
    listed.append(vertex)
    for near in ROADS[vertex]:
        degree[near] = degree.get(near, 0) + 1
