"""# The two jugs

Two jugs can hold `big` and `small` litres, and the state `(a, b)`
says how much is in each. A move fills a jug, empties it, or pours it
into the other: `moves` gives the states that are one move away.
Complete `jugs` so that it returns a shortest list of states from
`(0, 0)` to one where a jug holds `wanted` litres, or `None` if that
cannot be done.

## Hints

1. This is a graph, though nobody has drawn it: the states are its
   vertices, and `moves` gives their neighbours.
2. The fewest moves are found by a breadth-first search, so take out
   the state that has waited longest: `queue.pop(0)`.
3. `path[state]` is the list of the states that lead to `state`. If
   `wanted in state`, it is the answer.
4. For each state `near` that is one move away:
   ```
   if near not in path:
       path[near] = path[state] + [near]
   ```
   Under the same test, add `near` to the queue.
"""

from dedale import marked

SIZES = [(2, 1), (3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (6, 4), (7, 3), (8, 5), (9, 4)]
CASES = [(big, small, wanted) for big, small in SIZES for wanted in range(1, big + 1)]


def is_shortest(arguments, states, shortest):
    big, small, wanted = arguments
    if states is None:
        assert shortest is None, "Your function finds no solution, but there is one."
        return True
    states = [tuple(state) for state in states]
    assert states[:1] == [(0, 0)], "The list must begin with (0, 0), where both jugs are empty."
    for i in range(1, len(states)):
        before, after = states[i - 1], states[i]
        assert after in moves(before, big, small), f"No single move goes from {before} to {after}."
    assert wanted in states[-1], f"In the last state, neither jug holds {wanted} L."
    assert len(states) == len(shortest), (
        f"Your solution takes {len(states) - 1} moves, but it can be done in {len(shortest) - 1}."
    )
    return True


@marked(CASES, compare=is_shortest, alias="cruches")
def jugs(big, small, wanted):
    queue = [(0, 0)]
    path = {(0, 0): [(0, 0)]}
    ### BEGIN SOLUTION
    while queue:
        state = queue.pop(0)
        if wanted in state:
            return path[state]
        for near in moves(state, big, small):
            if near not in path:
                path[near] = path[state] + [near]
                queue.append(near)
    ### STARTER
    # # To do: search the states, the nearest first.
    ### END SOLUTION
    return None


def moves(state, big, small):
    a, b = state
    to_small = min(a, small - b)  # as much as can be poured
    to_big = min(b, big - a)
    return [(big, b), (a, small), (0, b), (a, 0),
            (a - to_small, b + to_small),
            (a + to_big, b - to_big)]


print(jugs(5, 3, 4))
