"""What a search found, and what it took."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dedale.solver.run import SearchRun

FIELDS = (
    "algorithm",
    "found",
    "path",
    "steps",
    "cost",
    "visited",
    "discovered",
    "backtracks",
    "max_frontier",
)


@dataclass(frozen=True)
class Result:
    """A node is a maze's cell, a graph's vertex, or a puzzle's state."""

    algorithm: str
    found: bool
    # The path's numbers: making a million tuples would take longer than the search.
    route: bytes = field(repr=False)
    steps: int | None
    cost: float | None
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int
    run: SearchRun = field(repr=False, compare=False, kw_only=True)

    @cached_property
    def path(self) -> list[Any]:
        """The path has its nodes, both ends included. It is empty if none was found."""
        return self.run.labels(memoryview(self.route).cast("i"))

    @cached_property
    def visits(self) -> list[Any]:
        return self.run.visits()

    @cached_property
    def parents(self) -> dict[Any, Any]:
        """Each node that was visited has one. The start's is None."""
        return dict(zip(self.visits, self.run.parents(), strict=True))

    @cached_property
    def distances(self) -> dict[Any, float]:
        """Each follows the parents: it is a cost if the search minimises that, else steps."""
        return dict(zip(self.visits, self.run.distances(), strict=True))

    def to_dict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in FIELDS}
