# Rooks on a board with holes
#
# Like the queens, no two rooks may share a row
# or a column. None may stand on a hole, which
# is written "#".

board = [
    [".", ".", "#", "."],
    [".", "#", ".", "#"],
    ["#", ".", ".", "."],
    [".", "#", "#", "#"],
]


def is_free(row, col):
    for i in range(row):
        if board[i][col] == "R":
            return False
    return board[row][col] == "."


def place(row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_free(row, col):
            board[row][col] = "R"
            if place(row + 1):
                return True
            board[row][col] = "."
    return False


print(place(0))
