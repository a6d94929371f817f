"""What a search found, and what it took."""

from dataclasses import dataclass, field

from dedale.maze import Path


@dataclass(frozen=True)
class Result:
    algorithm: str
    found: bool
    path: Path = field(repr=False)  # both ends included; empty if none was found
    steps: int | None
    cost: float | None
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int

    def to_dict(self) -> dict[str, object]:
        return dict(vars(self))
