"""The topics that only exist on paper. Each is set as a puzzle is: `gcd:96:66`."""

import re
from typing import ClassVar

from dedale.language import DedaleError
from dedale.worlds.puzzles import Puzzle


class Fibonacci(Puzzle):
    name = "fibonacci"
    usual: ClassVar = {"n": "5", "u0": "0", "u1": "1"}

    def constants(self) -> dict[str, object]:
        first, second = self.whole("u0", 0, 99), self.whole("u1", 0, 99)
        return {"N": self.whole("n", 2, 6), "U0": first, "U1": second}


class Binomial(Puzzle):
    name = "binomial"
    usual: ClassVar = {"n": "4", "k": "2", "left": "1", "right": "1"}

    def constants(self) -> dict[str, object]:
        n = self.whole("n", 2, 6)
        left, right = self.whole("left", 0, 99), self.whole("right", 0, 99)
        return {"N": n, "K": self.whole("k", 1, n - 1), "LEFT": left, "RIGHT": right}


class Gcd(Puzzle):
    name = "gcd"
    usual: ClassVar = {"a": "96", "b": "66"}

    def constants(self) -> dict[str, object]:
        return {"A": self.whole("a", 1, 9999), "B": self.whole("b", 1, 9999)}


class Power(Puzzle):
    name = "power"
    usual: ClassVar = {"x": "2", "n": "13"}

    def constants(self) -> dict[str, object]:
        return {"X": self.whole("x", 2, 20), "N": self.whole("n", 1, 31)}


class Hanoi(Puzzle):
    name = "hanoi"
    usual: ClassVar = {"discs": "3", "pegs": "ABC"}

    def constants(self) -> dict[str, object]:
        pegs = self.settings[1]
        if not re.fullmatch("[A-Za-z]{3}", pegs) or len(set(pegs)) < len(pegs):
            raise DedaleError("error.pegs", value=pegs)
        return {"DISCS": self.whole("discs", 2, 4), "PEGS": pegs}


class BinaryTree(Puzzle):
    name = "binary-tree"
    usual: ClassVar = {"size": "10"}

    @property
    def size(self) -> int:
        return self.whole("size", 4, 20)

    def constants(self) -> dict[str, object]:
        return {"SIZE": self.size}
