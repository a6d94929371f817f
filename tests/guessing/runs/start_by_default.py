PLAN = [list("S..#"), list(".#.."), list("..#E")]


def leave(r=None, c=None):
    if r is None:
        r, c = 0, PLAN[0].index("S")
    print((r, c))
    if PLAN[r][c] == "E":
        return True
    PLAN[r][c] = "*"
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 3 and 0 <= b < 4 and PLAN[a][b] in ".E" and leave(a, b):
            return True
    return False


leave()
