ROADS = {"A": {"B": 7, "C": 2, "D": 4}, "B": {"E": 1}, "C": {"E": 9}, "D": {"B": 1}, "E": {}}


def settle(here, far, done):
    print(here)
    for near, length in ROADS[here].items():
        if far[here] + length < far.get(near, 99):
            far[near] = far[here] + length
    done.append(here)
    left = [town for town in far if town not in done]
    if left:
        settle(min(left, key=far.get), far, done)


settle("A", {"A": 0}, [])
