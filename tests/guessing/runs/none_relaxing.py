ROADS = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 1},
    "C": {"A": 2, "B": 3, "E": 9},
    "D": {"B": 1, "E": 2},
    "E": {"C": 9, "D": 2},
}

far = dict.fromkeys(ROADS, 99) | {"A": 0}
for _ in ROADS:
    for u in ROADS:
        for v, w in ROADS[u].items():
            far[v] = min(far[v], far[u] + w)
