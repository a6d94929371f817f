SIZE = 5
PRUNING = True
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
board = [[""] * SIZE for _ in range(SIZE)]
board[0][0] = 1

def tour(row, col):
    if board[row][col] == SIZE * SIZE:
        return True
    if PRUNING and len(last_squares(row, col)) > 1:
        return False
    for i, j in free_from(row, col):
        board[i][j] = board[row][col] + 1
        if tour(i, j):
            return True
        board[i][j] = ""
    return False

def free_from(row, col):
    return [(row + i, col + j) for i, j in JUMPS
            if 0 <= row + i < SIZE and 0 <= col + j < SIZE
            if board[row + i][col + j] == ""]

def last_squares(row, col):
    # knight.last_comment
    within_reach = free_from(row, col)
    return [(i, j) for i in range(SIZE) for j in range(SIZE)
            if board[i][j] == ""
            if len(free_from(i, j)) + ((i, j) in within_reach) < 2]

print(tour(0, 0))
