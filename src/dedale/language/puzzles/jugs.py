SIZES = (5, 3)
WANTED = 4
START, GOAL = (0, 0), f"{WANTED} L"

def moves(state):
    # jugs.moves_comment
    a, b = state
    to_a, to_b = min(b, SIZES[0] - a), min(a, SIZES[1] - b)
    after = [(SIZES[0], b), (a, SIZES[1]), (0, b), (a, 0),
             (a - to_b, b + to_b), (a + to_a, b - to_a)]
    return [near for near in after if near != state]

# jugs.goal_comment
puzzle = {(a, b): {GOAL if WANTED in near else near: 1
                   for near in moves((a, b))}
          for a in range(SIZES[0] + 1) for b in range(SIZES[1] + 1)
          if WANTED not in (a, b)
          if a in (0, SIZES[0]) or b in (0, SIZES[1])}
puzzle[GOAL] = {}
estimates = {state: int(state != GOAL) for state in puzzle}
