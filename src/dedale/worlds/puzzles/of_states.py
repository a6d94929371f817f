"""The puzzles that our searches solve: how each is set, and how its states are written."""

import re
from collections.abc import Hashable
from functools import cached_property
from itertools import combinations
from math import factorial, gcd
from typing import Any, ClassVar

from dedale.language import DedaleError, Sentence, say
from dedale.worlds.puzzles.puzzle import Puzzle

MAX_LITRES = 12


class StatePuzzle(Puzzle):
    """Its file defines START, GOAL, `moves`, `puzzle` and `estimates`."""

    max_states: ClassVar[int]
    is_small: ClassVar[bool] = True  # whether a search that finds nothing is quick to replay

    @cached_property
    def rules(self) -> dict[str, Any]:
        rules: dict[str, Any] = {}
        exec(self.source(), rules)
        return rules

    @property
    def goal(self) -> Hashable:
        goal: Hashable = self.rules["GOAL"]
        return goal

    def count_nodes(self) -> int:
        return self.max_states

    def is_solved(self, state: Any) -> bool:
        return bool(state == self.goal)

    def written(self, state: Any) -> str:
        return str(state)

    def move_between(self, state: Any, near: Any) -> Sentence:
        raise NotImplementedError

    def picture(self) -> list[str]:
        """It gives what the drawing of a state needs, beside that state."""
        return [self.name]

    def statement(self) -> Sentence:
        return Sentence(f"{self.name}.statement")

    def obstacle(self) -> Sentence | None:
        """It says why there is no solution, if there is none."""
        return None


class Jugs(StatePuzzle):
    name = "jugs"
    usual: ClassVar = {"first_jug": "5", "second_jug": "3", "wanted": "4"}
    max_states = (MAX_LITRES + 1) ** 2

    def constants(self) -> dict[str, Any]:
        first, second, wanted = (self.whole(setting, 1, MAX_LITRES) for setting in self.usual)
        return {"SIZES": (first, second), "WANTED": wanted}

    def is_solved(self, state: Any) -> bool:
        return self.rules["WANTED"] in state

    def move_between(self, state: Any, near: Any) -> Sentence:
        gains = dict(zip("AB", (near[0] - state[0], near[1] - state[1]), strict=True))
        giver, taker = sorted(gains, key=lambda jug: gains[jug])
        if gains[giver] == 0:
            return Sentence("jugs.fill", {"jug": taker})
        if gains[taker] == 0:
            return Sentence("jugs.empty", {"jug": giver})
        return Sentence("jugs.pour", {"jug": giver, "other": taker})

    def picture(self) -> list[str]:
        return [self.name, *map(str, self.rules["SIZES"]), str(self.rules["WANTED"])]

    def statement(self) -> Sentence:
        (first, second), wanted = self.rules["SIZES"], self.rules["WANTED"]
        return Sentence("jugs.statement", {"first": first, "second": second, "wanted": wanted})

    def obstacle(self) -> Sentence | None:
        sizes, wanted = self.rules["SIZES"], self.rules["WANTED"]
        if wanted > max(sizes):
            return Sentence("jugs.too_much", {"wanted": wanted})
        if wanted % gcd(*sizes):
            return Sentence("jugs.no_multiple", {"wanted": wanted, "divisor": gcd(*sizes)})
        return None


class River(StatePuzzle):
    name = "river"
    usual: ClassVar = {}
    max_states = 16

    @cached_property
    def words(self) -> dict[str, str]:
        """Each of the four goes by its initial."""
        return {word[0]: word for word in say(self.language, "river.four").split()}

    def constants(self) -> dict[str, object]:
        return {"LETTERS": "".join(self.words)}

    def move_between(self, state: Any, near: Any) -> Sentence:
        boat = set(state.split("~")[0]) ^ set(near.split("~")[0])
        place = max(map(list(self.words).index, boat))
        return Sentence(("river.alone", "river.wolf", "river.goat", "river.cabbage")[place])

    def picture(self) -> list[str]:
        return [self.name, *self.words.values()]


class Tiles(StatePuzzle):
    name = "tiles"
    usual: ClassVar = {"tiles": "542703816"}
    max_states = factorial(9)  # a search from both ends of a lost position meets either half
    is_small = False

    def constants(self) -> dict[str, object]:
        digits = re.sub(r"[\s,/]", "", self.settings[0])
        if sorted(digits) != list("012345678"):
            raise DedaleError("error.tiles", value=self.settings[0])
        return {"START": digits}

    def written(self, state: Any) -> str:
        return f"{state[:3]}/{state[3:6]}/{state[6:]}"

    def move_between(self, state: Any, near: Any) -> Sentence:
        return Sentence("tiles.slide", {"tile": near[state.index("0")]})

    def obstacle(self) -> Sentence | None:
        tiles = self.rules["START"].replace("0", "")
        pairs = sum(earlier > later for earlier, later in combinations(tiles, 2))
        return Sentence("tiles.odd", {"pairs": pairs}) if pairs % 2 else None
