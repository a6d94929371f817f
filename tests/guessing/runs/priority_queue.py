from queue import PriorityQueue

ROADS = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 1},
    "C": {"A": 2, "B": 3, "E": 9},
    "D": {"B": 1, "E": 2},
    "E": {"C": 9, "D": 2},
}

todo, done = PriorityQueue(), set()
todo.put((0, ["E"]))
while not todo.empty():
    cost, route = todo.get()
    if route[-1] not in done:
        print(route[-1])
        done.add(route[-1])
        for near, weight in ROADS[route[-1]].items():
            todo.put((cost + weight, route + [near]))
