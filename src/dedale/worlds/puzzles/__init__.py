"""The puzzles: those whose states our searches explore, and those that backtracking fills in."""

from dedale.language import DedaleError
from dedale.worlds.puzzles.of_choices import ChoicePuzzle, Knight, Queens, SubsetSum, Sudoku
from dedale.worlds.puzzles.of_states import Jugs, River, StatePuzzle, Tiles
from dedale.worlds.puzzles.puzzle import Puzzle

__all__ = ["PUZZLES", "ChoicePuzzle", "Puzzle", "StatePuzzle", "is_puzzle", "puzzle_from"]

KINDS: list[type[StatePuzzle | ChoicePuzzle]] = [
    Jugs,
    River,
    Tiles,
    Queens,
    Sudoku,
    Knight,
    SubsetSum,
]
PUZZLES = {kind.name: kind for kind in KINDS}


def is_puzzle(text: str) -> bool:
    return text.partition(":")[0] in PUZZLES


def puzzle_from(
    text: str, language: str = "en", pruning: bool = True
) -> StatePuzzle | ChoicePuzzle:
    name, *settings = text.split(":")
    if name not in PUZZLES:
        raise DedaleError("error.request")
    return PUZZLES[name](tuple(settings or PUZZLES[name].usual.values()), language, pruning)
