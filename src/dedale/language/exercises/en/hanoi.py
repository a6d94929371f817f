"""# The towers of Hanoi

A tower of `n` discs, at least one, must go from the peg `source` to
the peg `target`, with the help of the peg `spare`. Discs move one at
a time, and never onto a smaller one. Complete `hanoi` so that it
returns the shortest list of moves, where `("A", "C")` takes the top
disc of A to C.

## Hints

1. Before the largest disc can go to `target`, where must all the
   others be?
2. There are three stages: take `n - 1` discs to `spare`, move the
   largest, then bring the `n - 1` discs onto it. The first and the
   last are smaller towers of Hanoi.
3. The pegs change roles from call to call. The first stage is:
   ```
   before = hanoi(n - 1, source, target, spare)
   ```
   In the last, which peg do the discs leave, and which is free?
"""

from dedale import marked

CASES = [(n, *pegs) for n in range(1, 7) for pegs in ("ABC", "BCA")]


def obeys_the_rules(arguments, moves, shortest):
    n, source, spare, target = arguments
    pegs = {source: list(range(n, 0, -1)), spare: [], target: []}
    for number, (left, reached) in enumerate(moves, 1):
        assert pegs[left], f"Move {number} takes a disc from peg {left}, which is empty by then."
        disc = pegs[left].pop()
        fits = all(disc < other for other in pegs[reached])
        assert fits, f"Move {number}, from {left} to {reached}, puts a disc on a smaller one."
        pegs[reached].append(disc)
    assert len(pegs[target]) == n, f"After the last move, the tower is not all on peg {target}."
    assert len(moves) == len(shortest), "The tower does get there, but fewer moves are enough."
    return True


@marked(CASES, compare=obeys_the_rules)
def hanoi(n, source, spare, target):
    if n == 1:
        return [(source, target)]
    ### BEGIN SOLUTION
    before = hanoi(n - 1, source, target, spare)
    after = hanoi(n - 1, spare, source, target)
    ### STARTER
    # before = []  # To do: clear the way for the largest disc.
    # after = []  # To do: put the others back on top of it.
    ### END SOLUTION
    return before + [(source, target)] + after


print(hanoi(3, "A", "B", "C"))
