class Room:
    def __init__(self):
        self.shut = {"N": True, "S": True, "E": True, "O": True}


STEP = {"N": (-1, 0, "S"), "S": (1, 0, "N"), "E": (0, 1, "O"), "O": (0, -1, "E")}
house = [[Room() for _ in range(3)] for _ in range(3)]
for r, c, side in (
    (0, 0, "E"),
    (0, 1, "S"),
    (1, 1, "O"),
    (1, 0, "S"),
    (1, 1, "E"),
    (1, 2, "N"),
    (1, 2, "S"),
    (2, 2, "O"),
):
    down, right, back = STEP[side]
    house[r][c].shut[side] = house[r + down][c + right].shut[back] = False


def leave(r, c, came):
    print((r, c))
    for side, (down, right, back) in STEP.items():
        if side != came and not house[r][c].shut[side] and leave(r + down, c + right, back):
            return True
    return (r, c) == (2, 1)


leave(0, 0, None)
