"""The puzzles that backtracking solves: how each is set, and why one of its choices fails."""

import re
from itertools import combinations
from typing import Any, ClassVar

from dedale.language import DedaleError, Sentence, say
from dedale.worlds.puzzles.puzzle import Puzzle

MAX_NUMBERS = 12
USUAL_SUDOKU = "2.419......9....3.576342.197..6......42.8.36536..2..98...8.645..875.49...53.196.7"
Names = dict[str, Any]  # those of its file, as it runs


class ChoicePuzzle(Puzzle):
    """Its file ends with a call of its recursive function."""

    function: ClassVar[str]
    box_side: ClassVar[int] = 0  # of the squares that its board is divided into

    def why(self, names: Names, *arguments: int) -> Sentence:
        """A call with those arguments has just returned False, and has made no other."""
        raise NotImplementedError


class Queens(ChoicePuzzle):
    name, function = "queens", "place"
    usual: ClassVar = {"size": "4"}

    def constants(self) -> dict[str, object]:
        queen = say(self.language, "queens.letter")
        return {"SIZE": self.whole("size", 4, 10), "PRUNING": self.pruning, "QUEEN": queen}

    def why(self, names: Names, *arguments: int) -> Sentence:
        row = next(row for row in range(arguments[0]) if names["attackers"](row))
        queen, other = (row, names["board"][row].index(names["QUEEN"])), names["attackers"](row)[0]
        key = "queens.same_column" if queen[1] == other[1] else "queens.same_diagonal"
        return Sentence(key, {"queen": str(queen), "other": str(other)})


class Sudoku(ChoicePuzzle):
    name, function, box_side = "sudoku", "fill", 3
    usual: ClassVar = {"grid": USUAL_SUDOKU}

    def constants(self) -> dict[str, object]:
        cells = re.sub(r"[\s,/|+-]", "", self.settings[0])
        if not re.fullmatch(r"[0-9._]{81}", cells):
            raise DedaleError("error.sudoku")
        digits = [int(cell) if cell in "123456789" else "" for cell in cells]
        given = {divmod(place, 9): digit for place, digit in enumerate(digits) if digit}
        for cell, other in combinations(given, 2):
            if given[cell] == given[other] and see_each_other(cell, other):
                cells_named = {"one": str(cell), "other": str(other)}
                raise DedaleError("error.sudoku_twice", digit=given[cell], **cells_named)
        return {"PRUNING": self.pruning, "board": [digits[at : at + 9] for at in range(0, 81, 9)]}

    def why(self, names: Names, *arguments: int) -> Sentence:
        board, blanks = names["board"], names["blanks"]
        if arguments[0] == len(blanks):
            row, col = next((i, j) for i, j in blanks if not names["fits"](i, j, board[i][j]))
            return Sentence("sudoku.clash", {"cell": str((row, col)), "digit": board[row][col]})
        row, col = blanks[arguments[0]]
        in_row = set(board[row]) - {""}
        in_column = {line[col] for line in board} - {""} - in_row
        in_box = set(range(1, 10)) - in_row - in_column
        parts = {"sudoku.in_row": in_row, "sudoku.in_column": in_column, "sudoku.in_box": in_box}
        holders = [
            Sentence(key, {"digits": ", ".join(map(str, sorted(digits)))})
            for key, digits in parts.items()
            if digits
        ]
        return Sentence("sudoku.no_digit", {"cell": str((row, col)), "holders": holders})


def see_each_other(cell: tuple[int, int], other: tuple[int, int]) -> bool:
    share_a_box = (cell[0] // 3, cell[1] // 3) == (other[0] // 3, other[1] // 3)
    return share_a_box or cell[0] == other[0] or cell[1] == other[1]


class Knight(ChoicePuzzle):
    name, function = "knight", "tour"
    usual: ClassVar = {"size": "5"}

    def constants(self) -> dict[str, object]:
        return {"SIZE": self.whole("size", 3, 6), "PRUNING": self.pruning}

    def why(self, names: Names, *arguments: int) -> Sentence:
        if not names["free_from"](*arguments):
            return Sentence("knight.stuck", {"cell": str(arguments)})
        one, other = names["last_squares"](*arguments)[:2]
        return Sentence("knight.two_ends", {"one": str(one), "other": str(other)})


class SubsetSum(ChoicePuzzle):
    name, function = "subset-sum", "choose"
    usual: ClassVar = {"numbers": "9,8,6,5,2", "target": "13"}

    def constants(self) -> dict[str, object]:
        parts = re.split(r"[\s,;]+", self.settings[0].strip(" ,;"))
        if len(parts) > MAX_NUMBERS:
            raise DedaleError("error.too_many_numbers", limit=MAX_NUMBERS)
        numbers = [self.whole("numbers", 1, 999, part) for part in parts]
        return {
            "NUMBERS": numbers,
            "TARGET": self.whole("target", 1, 9999),
            "PRUNING": self.pruning,
        }

    def why(self, names: Names, *arguments: int) -> Sentence:
        (index, total), target = arguments, names["TARGET"]
        values: dict[str, object] = {"total": total, "target": target}
        if total > target:
            return Sentence("subset-sum.too_much", values)
        if rest := sum(names["NUMBERS"][index:]):
            return Sentence("subset-sum.too_little", values | {"most": total + rest})
        return Sentence("subset-sum.none_left", values)
