SIZE = 4
PRUNING = True
QUEEN = "Q"
board = [[""] * SIZE for _ in range(SIZE)]

def place(row):
    if PRUNING and row > 0 and attackers(row - 1):
        return False
    if row == SIZE:
        return not any(map(attackers, range(SIZE)))
    for col in range(SIZE):
        board[row][col] = QUEEN
        if place(row + 1):
            return True
        board[row][col] = ""
    return False

def attackers(row):
    cols = [board[i].index(QUEEN) for i in range(row + 1)]
    return [(i, cols[i]) for i in range(row)
            if abs(cols[i] - cols[row]) in (0, row - i)]

print(place(0))
