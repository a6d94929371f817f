"""Chance that is the same on every Python version."""

from random import Random


class Dice:
    """Python promises a stable sequence for `random()` alone, so the rest is built on it."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def take(self, items: list[int]) -> int:
        """Removes one of the items and returns it."""
        index = self.below(len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()
