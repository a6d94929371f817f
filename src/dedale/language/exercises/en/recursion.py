"""# Counting staircases

A staircase of `n` steps is climbed one or two steps at a time. Write
the recursive function `climbs`, which returns in how many ways that
can be done.

## Hints

1. In how many ways can you climb no step at all? And one step?
2. The last move is of one step, or of two.
"""

from dedale import marked


def cases(rng, size):
    return (size + rng.randint(0, 5),)


@marked(cases, points=2, calls="climbs")
def climbs(n):
    ### BEGIN SOLUTION
    if n <= 1:
        return 1
    return climbs(n - 1) + climbs(n - 2)
    ### END SOLUTION


assert climbs(3) == 3
