"""Draws other settings for a topic. Those that decide the size of a recursion are kept."""

from collections.abc import Sequence
from math import log

from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.puzzles import Puzzle
from dedale.worlds.puzzles.of_choices import USUAL_SUDOKU

MAX_POWER = 10_000_000
Settings = Sequence[object]


def between(dice: Dice, low: int, high: int) -> int:
    return low + dice.below(high - low + 1)


def shuffled(dice: Dice, letters: str) -> str:
    places = list(range(len(letters)))
    return "".join(letters[dice.take(places)] for _ in letters)


def unchanged(puzzle: Puzzle, _: Dice) -> Settings:
    return puzzle.settings


def jugs(_: Puzzle, dice: Dice) -> Settings:
    first = between(dice, 4, 9)
    return first, between(dice, 2, first - 1), between(dice, 1, first - 1)


def tiles(_: Puzzle, dice: Dice) -> Settings:
    return [shuffled(dice, "012345678")]


def queens(_: Puzzle, dice: Dice) -> Settings:
    return [between(dice, 5, 10)]


def sudoku(_: Puzzle, dice: Dice) -> Settings:
    """The digits are shifted, so they are tried in another order. Nine grids are soon recorded."""
    digits, shift = "123456789", dice.below(9)
    return [USUAL_SUDOKU.translate(str.maketrans(digits, digits[shift:] + digits[:shift]))]


def knight(_: Puzzle, dice: Dice) -> Settings:
    return [between(dice, 4, 6)]


def subset_sum(_: Puzzle, dice: Dice) -> Settings:
    choices = list(range(2, 13))
    numbers = sorted((dice.take(choices) for _ in range(4)), reverse=True)
    return ",".join(map(str, numbers)), between(dice, numbers[0] + 1, sum(numbers) - 1)


def fibonacci(puzzle: Puzzle, dice: Dice) -> Settings:
    return puzzle.settings[0], between(dice, 0, 9), between(dice, 1, 9)


def binomial(puzzle: Puzzle, dice: Dice) -> Settings:
    return *puzzle.settings[:2], between(dice, 1, 9), between(dice, 1, 9)


def gcd(_: Puzzle, dice: Dice) -> Settings:
    factor, smaller = between(dice, 2, 9), between(dice, 8, 30)
    return factor * between(dice, smaller + 1, 50), factor * smaller


def power(_: Puzzle, dice: Dice) -> Settings:
    base = between(dice, 2, 20)
    return base, between(dice, 4, int(log(MAX_POWER, base)))


def hanoi(puzzle: Puzzle, dice: Dice) -> Settings:
    return puzzle.settings[0], shuffled(dice, "ABCDEF")[:3]
