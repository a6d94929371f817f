"""What the user says of a file, which overrides what its content suggests."""

from dataclasses import dataclass

from dedale.maze import Cell


@dataclass(frozen=True)
class Hints:
    format: str | None = None
    wall: str | None = None  # the symbols that are walls
    start: Cell | None = None
    goal: Cell | None = None
    can_ask: bool = False  # the page asks for ends that are in doubt, instead of refusing
