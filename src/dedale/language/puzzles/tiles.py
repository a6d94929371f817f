START = "867254301"
GOAL = "123456780"

def steps_between(i, j):
    return abs(i // 3 - j // 3) + abs(i % 3 - j % 3)

BESIDE = [[j for j in range(9) if steps_between(i, j) == 1]
          for i in range(9)]

def moves(state):
    # tiles.moves_comment
    tiles = [state[i] for i in BESIDE[state.index("0")]]
    return [state.replace("0", "_").replace(tile, "0").replace("_", tile)
            for tile in tiles]

def distances(state):
    return sum(steps_between(i, GOAL.index(tile))
               for i, tile in enumerate(state) if tile != "0")

def misplaced(state):
    return sum(tile not in ("0", GOAL[i]) for i, tile in enumerate(state))

class Table:
    # tiles.table_comment
    def __init__(self, function):
        self.function = function

    def __getitem__(self, state):
        return self.function(state)

def arcs_into(puzzle):
    # tiles.back_comment
    return puzzle

puzzle = Table(lambda state: dict.fromkeys(moves(state), 1))
estimates, rough_estimates = Table(distances), Table(misplaced)
