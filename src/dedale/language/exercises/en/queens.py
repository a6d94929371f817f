"""# The queens

Place `n` queens on a board of `n` rows and `n` columns, so that no
two share a row, a column or a diagonal. `queens` returns any such
placement as a list, where `columns[i]` is the column of the queen in
row `i`, counting from 0; or `None` if there is none. Complete
`is_safe`, then `place`, which returns `True` if it can fill the rows
that are left.

## Hints

1. Two queens share a diagonal if they are as many rows apart as they
   are columns apart. Use `abs`, since diagonals run both ways.
2. In `is_safe`, the queen in row `i` attacks the square if
   `columns[i] == col`, or if `abs(columns[i] - col) == row - i`.
3. In `place`, add a safe column to `columns`, and call `place` for
   the next rows. If that succeeds, return `True` at once.
4. If it fails, take the queen off with `columns.pop()`, and let the
   loop try the next column.
"""

from dedale import marked

CASES = [(n,) for n in range(1, 9)]


def is_a_placement(arguments, answer, expected):
    (n,) = arguments
    if answer is None:
        assert expected is None, f"Your function finds no placement, but there is one for n = {n}."
        return True
    assert len(answer) == n, f"The list must hold one column for each row, so {n} in all."
    for row, col in enumerate(answer):
        assert col in range(n), f"The queen in row {row} is not in a column from 0 to {n - 1}."
        for i in range(row):
            pair = f"The queens in rows {i} and {row}"
            assert answer[i] != col, f"{pair} are in the same column."
            assert abs(answer[i] - col) != row - i, f"{pair} are on the same diagonal."
    return True


def is_safe(columns, col):
    row = len(columns)  # the row of the new queen
    for i in range(row):
        ### BEGIN SOLUTION
        if columns[i] == col:
            return False
        if abs(columns[i] - col) == row - i:
            return False
        ### STARTER
        # if columns[i] == col:  # To do: the diagonals too.
        #     return False
        ### END SOLUTION
    return True


def place(n, columns):
    if len(columns) == n:
        return True
    for col in range(n):
        if is_safe(columns, col):
            ### BEGIN SOLUTION
            columns.append(col)
            if place(n, columns):
                return True
            columns.pop()
            ### STARTER
            # pass  # To do: choose, explore, undo.
            ### END SOLUTION
    return False


@marked(CASES, compare=is_a_placement, given=True, alias="reines")
def queens(n):
    columns = []
    return columns if place(n, columns) else None


print(queens(4))
