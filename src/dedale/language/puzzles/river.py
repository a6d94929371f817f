LETTERS = "FWGC"
FARMER, WOLF, GOAT, CABBAGE = LETTERS
START, GOAL = LETTERS + "~", "~" + LETTERS

def crossed(state, boat):
    left = set(state.split("~")[0]) ^ boat
    return ("".join(x for x in LETTERS if x in left) + "~"
            + "".join(x for x in LETTERS if x not in left))

def is_safe(state):
    return all(FARMER in bank or GOAT not in bank or bank == GOAT
               for bank in state.split("~"))

def moves(state):
    # river.moves_comment
    bank = next(bank for bank in state.split("~") if FARMER in bank)
    after = [crossed(state, {FARMER, x}) for x in bank]
    return [near for near in after if is_safe(near)]

states = [crossed(START, {x for i, x in enumerate(LETTERS) if n >> i & 1})
          for n in range(16)]
puzzle = {state: dict.fromkeys(moves(state), 1)
          for state in states if is_safe(state)}
estimates = {state: len(state.split("~")[0].replace(FARMER, ""))
             for state in puzzle}
