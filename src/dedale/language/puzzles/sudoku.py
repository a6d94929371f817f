PRUNING = True
board = [[""] * 9 for _ in range(9)]
blanks = [(i, j) for i in range(9) for j in range(9)
          if board[i][j] == ""]

def fill(count):
    if count == len(blanks):
        return all(fits(i, j, board[i][j])
                   for i, j in blanks)
    row, col = blanks[count]
    for digit in range(1, 10):
        if not PRUNING or fits(row, col, digit):
            board[row][col] = digit
            if fill(count + 1):
                return True
            board[row][col] = ""
    return False

def fits(row, col, digit):
    top, left = row - row % 3, col - col % 3
    for k in range(9):
        box = top + k // 3, left + k % 3
        for i, j in (row, k), (k, col), box:
            if board[i][j] == digit and (i, j) != (row, col):
                return False
    return True

print(fill(0))
