DOORS = {
    (0, 0): [(0, 1)],
    (0, 1): [(0, 0), (1, 1)],
    (1, 1): [(0, 1), (1, 0), (1, 2)],
    (1, 0): [(1, 1)],
    (1, 2): [(1, 1), (0, 2)],
    (0, 2): [(1, 2)],
}


def main():
    order = []

    def go(cell):
        nonlocal order
        print(cell)
        order = order + [cell]
        for near in DOORS[cell]:
            if near not in order:
                go(near)

    go((0, 0))


main()
