"""What the user says of a file, which overrides what its content suggests."""

from dataclasses import dataclass

from dedale.worlds.maze import Cell


@dataclass(frozen=True)
class Hints:
    format: str | None = None
    wall: str | None = None  # the symbols that are walls
    start: Cell | None = None
    goal: Cell | None = None
    start_name: str | None = None  # the ends of a graph; `3,4` may be either, and is then both
    goal_name: str | None = None
    directed: bool | None = None
    can_ask: bool = False  # the page asks for ends that are in doubt, instead of refusing

    @property
    def suggests_graph(self) -> bool:
        """Only a graph has a direction, or an end that is no cell."""
        ends = (self.start_name, self.start), (self.goal_name, self.goal)
        named = any(name is not None and cell is None for name, cell in ends)
        return named or self.directed is not None
