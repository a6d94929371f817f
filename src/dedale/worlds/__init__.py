"""What a search runs on. From here down a node is a number; its name and place are the world's."""

from collections.abc import Hashable
from typing import Any, Protocol

from dedale.language import Sentence

NONE = -1  # no node, no row, no line


class Estimates(Protocol):
    def __getitem__(self, node: int, /) -> int:
        """It tells what the rest of the way to the goal is thought to cost."""


class World(Hashable, Protocol):
    """It reads like Python's own {node: {neighbour: cost}}. Costs are whole numbers of a unit."""

    size: int  # the nodes are 0 to size - 1
    start: int
    goal: int  # NONE if the search is to visit all that it can reach
    unit: int  # what a cost of 1 counts as
    even: bool  # whether every move costs the same
    unweighted: bool  # whether every move costs 1
    estimates: Estimates
    estimates_hold: bool  # whether they are known never to mislead A*

    def __getitem__(self, node: int, /) -> dict[int, int]:
        """The node's neighbours, in the order they are tried, and what reaching each costs."""

    @property
    def incoming(self) -> Any:
        """It reads like {node: those that lead to it}, which are in the order of their numbers."""

    def name(self, node: int) -> str: ...

    def say(self, key: str, /, **values: object) -> Sentence:
        """It speaks in this world's own words: cells, or vertices."""

    def order(self) -> Sentence:
        """It tells how its neighbours are ordered."""

    def unestimated(self) -> list[str]:
        """The names of the nodes that have no estimate."""

    def negative_arc(self) -> dict[str, object] | None:
        """It gives the ends and the weight of the first, as `one`, `other` and `weight`."""

    def path_cost(self, path: list[int]) -> float: ...

    def to_plain(self) -> dict[str, Any]:
        """The page makes its own world from this."""
