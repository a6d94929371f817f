ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}

stack, seen = ["A"], []
while stack:
    vertex = stack.pop()
    if vertex not in seen:
        print(vertex)
        seen.append(vertex)
        fresh = []
        for near in ROADS[vertex]:
            fresh.append(near)
        for near in fresh:
            stack.append(near)
