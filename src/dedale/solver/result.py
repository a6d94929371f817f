"""What a search found, and what it took."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import NamedTuple

from dedale.maze import Path


class Route(NamedTuple):
    """A path as its cells' indexes, in 32 bits each: a million tuples take longer than a search."""

    indexes: bytes
    cols: int


@dataclass(frozen=True)
class Result:
    algorithm: str
    found: bool
    route: Route = field(repr=False)
    steps: int | None
    cost: float | None
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int

    @cached_property
    def path(self) -> Path:
        """Its cells, both ends included; empty if none was found."""
        indexes, cols = self.route
        return [divmod(index, cols) for index in memoryview(indexes).cast("i")]

    def to_dict(self) -> dict[str, object]:
        names = ("path" if field.name == "route" else field.name for field in fields(self))
        return {name: getattr(self, name) for name in names}
