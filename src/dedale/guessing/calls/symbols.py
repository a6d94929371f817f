"""The rules on which symbols stand for floor, wall, start and goal. The likeliest come first."""

from collections.abc import Iterator
from itertools import permutations, product

from dedale.guessing.calls.clues import Clues
from dedale.marking.calls.forms import Symbol

FloorAndWall = tuple[Symbol, Symbol]
FLOORS: list[Symbol] = [0, " ", ".", "0", 1, "1", True, False, "O", "o", "-", "_"]
WALLS: list[Symbol] = [1, "#", "1", 0, "0", False, True, "X", "*", "+", "x", "█", "W", "w", -1]
STARTS: list[Symbol] = ["S", "s", "A", "D", "d", "E", "e", "O", "P", "@", 2, "2", "1"]
GOALS: list[Symbol] = ["E", "e", "G", "g", "B", "F", "A", "S", "X", "x", "T", 2, 3, 9, "2", "3"]
MAX_PAIRS, MAX_MARKS, MAX_EXITS = 8, 4, 3


def commonest(clues: Clues) -> Iterator[FloorAndWall]:
    for example in clues.examples:
        symbols = [symbol for symbol, _ in example.counts.most_common(2)]
        yield from sorted(permutations(symbols, 2), key=oddness)


def tested(clues: Clues) -> list[FloorAndWall]:
    letters = [symbol for symbol in clues.symbols if isinstance(symbol, str)]
    pairs: list[FloorAndWall] = []
    if letters:
        pairs += product([*letters, ".", " ", "0", "1"], [*letters, "#", "0", "1"])
    for number in (symbol for symbol in clues.symbols if isinstance(symbol, int)):
        pairs += [(0, number), (number, 0), (number, 1)]
    named = [pair for pair in pairs if pair[0] != pair[1] and set(pair) != {0, 1}]
    return sorted(named, key=lambda pair: (set(pair).isdisjoint(clues.symbols), oddness(pair)))[
        :MAX_PAIRS
    ]


def oddness(pair: FloorAndWall) -> int:
    return rank(pair[0], FLOORS) + rank(pair[1], WALLS)


def rank(symbol: Symbol, usual: list[Symbol]) -> int:
    texts = [*map(repr, usual), repr(symbol)]  # so that True is not 1
    return texts.index(repr(symbol))


def marks_for(pair: FloorAndWall, clues: Clues, usual: list[Symbol]) -> list[Symbol]:
    """A mark is rare in the example, which may have several exits; or is tested in the code."""
    counts = [item for example in clues.examples for item in example.counts.items()]
    rare = [symbol for symbol, count in counts if count <= MAX_EXITS]
    alike = [s for s in clues.symbols if isinstance(s, str) == isinstance(pair[0], str)]
    marks = [symbol for symbol in dict.fromkeys(rare + alike) if symbol not in pair]
    return sorted(marks, key=lambda mark: (mark not in rare, rank(mark, usual)))[:MAX_MARKS]
