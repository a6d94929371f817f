PLAN = """
#######
#S  # #
# #   #
#   #E#
#######"""
rows = PLAN.strip().split("\n")


def walk(x, y, seen):
    if rows[y][x] == "#":
        return None
    if (x, y) in seen:
        return None
    print((y, x))
    if rows[y][x] == "E":
        return [(x, y)]
    seen.add((x, y))
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        rest = walk(x + dx, y + dy, seen)
        if rest:
            return [(x, y)] + rest


walk(1, 1, set())
