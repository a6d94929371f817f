import bisect

ROADS = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 1},
    "C": {"A": 2, "B": 3, "E": 9},
    "D": {"B": 1, "E": 2},
    "E": {"C": 9, "D": 2},
}

far, waiting = {"A": 0}, [(0, "A")]
while waiting:
    d, u = waiting.pop(0)
    print(u)
    for v, w in ROADS[u].items():
        if d + w < far.get(v, 99):
            if v in far:
                waiting.remove((far[v], v))
            far[v] = d + w
            bisect.insort(waiting, (d + w, v))
