"""Small programs that have a tree."""

FIBONACCI = """\
def fibo(n):
    if n < 2:
        return n
    return fibo(n - 1) + fibo(n - 2)
print(fibo(5))
"""
ROOKS = """\
hall = [[0] * 3 for _ in range(3)]
def seat(row):
    if row == 3:
        return True
    for col in range(3):
        if not any(line[col] for line in hall) and (row, col) not in [(1, 1), (2, 1)]:
            hall[row][col] = 1
            if seat(row + 1):
                return True
            hall[row][col] = 0
    return False
print(seat(0))
"""
ORDERINGS = """\
def arrange(letters, chosen):
    if len(chosen) == len(letters):
        print("".join(chosen))
    for letter in letters:
        if letter not in chosen:
            chosen.append(letter)
            arrange(letters, chosen)
            chosen.pop()
arrange("xyz", [])
"""
LINKED = """\
class Knot:
    def __init__(self, label, left=None, right=None):
        self.label, self.right, self.left = label, right, left
def visit(knot):
    if knot:
        visit(knot.left)
        print(knot.label)
        visit(knot.right)
visit(Knot("m", Knot("c", None, Knot("e")), Knot("t")))
"""
TILES = """\
from collections import deque
def slides(tiles):
    hole = tiles.index(0)
    for other in range(9):
        if abs(other // 3 - hole // 3) + abs(other % 3 - hole % 3) == 1:
            moved = list(tiles)
            moved[hole], moved[other] = moved[other], 0
            yield tuple(moved)
first = (1, 2, 3, 4, 0, 6, 7, 5, 8)
waiting, seen = deque([(first, [first])]), {first}
while waiting:
    tiles, way = waiting.popleft()
    if tiles == (1, 2, 3, 4, 5, 6, 7, 8, 0):
        break
    for near in slides(tiles):
        if near not in seen:
            seen.add(near)
            waiting.append((near, way + [near]))
print(len(way))
"""
CACHED = "from functools import cache\n@cache\n" + FIBONACCI
ENDLESS = """\
def halve(low, high):
    if low == high:
        return low
    return halve((low + high) // 2, high)
halve(0, 4)
"""
LONG = FIBONACCI.replace("fibo(5)", "fibo(17)")
TWO = FIBONACCI + "def down(n):\n    return n and down(n - 1)\ndown(2)\n"
