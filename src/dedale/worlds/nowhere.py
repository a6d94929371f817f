"""The world of a run in which no search was recognised."""

from typing import Any

from dedale.language import Sentence
from dedale.worlds import NONE, Estimates


class Nowhere:
    size, start, goal, unit = 0, NONE, NONE, 1
    even = unweighted = estimates_hold = True
    estimates: Estimates = ()
    incoming = ()

    def __getitem__(self, node: int) -> dict[int, int]:
        raise LookupError(node)

    def name(self, node: int) -> str:
        return ""

    def say(self, key: str, /, **values: object) -> Sentence:
        return Sentence(key, values)

    def order(self) -> Sentence:
        return Sentence("convention.listed")

    def unestimated(self) -> list[str]:
        return []

    def negative_arc(self) -> dict[str, object] | None:
        return None

    def path_cost(self, path: list[int]) -> float:
        return 0

    def to_plain(self) -> dict[str, Any]:
        return {}
