"""A puzzle as a world. Its states are numbered as they are met."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

from dedale.language import Sentence
from dedale.worlds import NONE, Estimates
from dedale.worlds.puzzles.of_states import StatePuzzle


class Lookup:
    """It reads like a table, and works each value out."""

    def __init__(self, function: Callable[[int], Any]) -> None:
        self.function = function

    def __getitem__(self, node: int) -> Any:
        return self.function(node)


class States:
    unit = 1
    even = unweighted = estimates_hold = True

    def __init__(self, puzzle: StatePuzzle) -> None:
        self.puzzle, self.rules, self.size = puzzle, puzzle.rules, puzzle.max_states
        self.states: list[Hashable] = []
        self.numbers: dict[Hashable, int] = {}
        self.start, self.goal = self.number(self.rules["START"]), self.number(puzzle.goal)
        self.estimates: Estimates = self.estimates_named("estimates")

    def number(self, state: Hashable) -> int:
        number = self.numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number

    def __getitem__(self, node: int) -> dict[int, int]:
        return {self.number(near): 1 for near in self.rules["puzzle"][self.states[node]]}

    def estimates_named(self, name: str) -> Estimates:
        return Lookup(lambda node: self.rules[name][self.states[node]])

    @cached_property
    def incoming(self) -> Lookup:
        """A file that has its own `arcs_into` says there that every move can be taken back."""
        table = self.rules["puzzle"]
        if "arcs_into" in self.rules:
            return Lookup(self.__getitem__)
        return Lookup(lambda n: [self.number(s) for s in table if self.states[n] in table[s]])

    def state(self, node: int, before: int) -> Any:
        """Several states may count as the goal. The one before it tells which was reached."""
        if node != self.goal or before == NONE:
            return self.states[node]
        solved = filter(self.puzzle.is_solved, self.rules["moves"](self.states[before]))
        return next(solved, self.states[node])

    def name(self, node: int) -> str:
        return "" if node == NONE else self.puzzle.written(self.states[node])

    def say(self, key: str, /, **values: object) -> Sentence:
        return self.puzzle.say(key, **values)

    def order(self) -> Sentence:
        return Sentence("convention.moves")

    def unestimated(self) -> list[str]:
        return []

    def negative_arc(self) -> dict[str, object] | None:
        return None

    def path_cost(self, path: list[int]) -> float:
        return len(path) - 1

    def to_plain(self) -> dict[str, Any]:
        names = [self.puzzle.written(state) for state in self.states]
        return {"puzzle": self.puzzle.to_text(), "names": names, "goal": self.goal}
