# Hanoi, one peg at a time
#
# A disc may only move to the next peg, so it
# must stop on B between A and C. Try 3 discs:
# how many moves are there?


def hanoi(n, source, target):
    if n > 0:
        hanoi(n - 1, source, target)
        print("disc", n, "from", source, "to B")
        hanoi(n - 1, target, source)
        print("disc", n, "from B to", target)
        hanoi(n - 1, source, target)


hanoi(2, "A", "C")
